import Foundation
import RetroReel
import Testing

/// What the manual of release 1.0.0 shows, which every later release must compile and run.
///
/// Add to it for a new release. An edit that is needed to keep it passing is a break for somebody else.
@Suite(.timeLimit(.minutes(10))) final class ReleasedInterfaceTests {
  private let folder = FileManager.default.temporaryDirectory.appending(path: "retroreel-client-\(UUID())").path + "/"

  init() throws { try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true) }

  deinit { try? FileManager.default.removeItem(atPath: folder) }

  @Test func aBar() async throws {
    let frame = Reel.Frame(x: 20, y: 14, width: 360, height: 20)
    let bar = Reel.Layer.bar(frame: frame, cornerRadius: 10, steps: [Reel.Step(to: 1, duration: 3)])
    let reel = try Reel(width: 400, height: 48, background: "white", layers: [bar])
    try await reel.export(to: folder + "bar.gif", progress: { _ in })
    #expect(FileManager.default.contents(atPath: folder + "bar.gif")?.starts(with: "GIF89a".utf8) == true)
  }

  @Test func aLoadedPreset() async throws {
    let reel = try Reel(builtIn: "spinner", overrides: ["spoke.backgroundColor=systemPink"])
    let tenth: Reel.Picture = reel.frames[9]
    let emoji: [UInt8] = try await reel.bytes(as: .gif, options: Reel.ExportOptions(maxBytes: 64_000))
    #expect(try tenth == reel.picture(at: 0.88 + 0.18))
    #expect(emoji.count <= 64_000)
  }

  @Test func batches() async throws {
    try "size: [8, 8]".write(toFile: folder + "p.yaml", atomically: true, encoding: .utf8)
    try "jobs: [{preset: p.yaml, output: a.gif}]".write(toFile: folder + "m.yaml", atomically: true, encoding: .utf8)
    let check = Reel.RunOptions().with { $0.onlyChecks = true }
    #expect(
      try await Reel.exportBatch(manifestAt: folder + "m.yaml", options: check).outputs.map(\.status) == [.missing])
    let report = try await Reel(contentsOfFile: folder + "p.yaml").export(toAll: [folder + "a.gif"])
    #expect(report.outputs.map(\.status) == [.written])
  }

  @Test func aDescription() throws {
    let circle = Reel.Path.arc(center: (.percent(50), .percent(50)), radius: .percent(40), start: -90, end: 270)
    let sweep = Reel.Animation(\Reel.Shape.strokeEnd, from: 0, to: 1, duration: 1, timing: .easeOut)
    var box = Reel.Layer(frame: Reel.Frame(x: 0, y: 0, width: .percent(100) - 40, height: 20), backgroundColor: "red")
    box.isHidden = false
    box.animations = [
      Reel.Animation(\.transform.scale, from: 0, to: 1, duration: Reel.Time(1, over: 30), timing: .spring(bounce: 0.4)),
      Reel.Animation(.positionX, from: 10, to: 50, duration: 1).with { $0.repeats = .forever },
    ]
    let badge = Reel.Description(width: 120, height: 120) {
      Reel.Layer(Reel.Shape(circle, fillColor: .clear, strokeColor: .systemGreen, lineWidth: 8)).animated(sweep)
      box
    }
    #expect(try Reel(badge.with { $0.appearance = .dark }).frames.count == 50)
  }

  /// The `catch` compiles only while `ReelError` is all that the call throws.
  @Test func anError() {
    do {
      _ = try Reel(text: "size: [8, 8]\nlayers: [{opacty: 1}]")
      Issue.record("A misspelt key was accepted.")
    } catch {
      #expect(error.diagnostics[0].message.contains("opacty"))
    }
  }
}
