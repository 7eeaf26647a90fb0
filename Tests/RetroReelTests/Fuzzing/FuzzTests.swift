import Foundation
import ReelDescription
import ReelGraphics
import ReelInputs
import ReelLottieWriter
import ReelMotion
import ReelRaster
import ReelSVGWriter
import ReelScene
import ReelSchema
import RetroReel
import Testing

@testable import ReelPreview

/// Whatever the input, loading either gives a preset that draws, or an error. `scripts/fuzz` runs this for longer.
@Suite struct FuzzTests {
  private static let environment = ProcessInfo.processInfo.environment

  /// Returns whether the input was accepted.
  @discardableResult
  static func exercise(seed: Int, in folder: URL) throws -> Bool {
    var mutator = Mutator(seed: seed)
    guard seed % 10 != 0 else { return try exercise(range: mutator.range(), in: folder) }
    guard seed % 10 != 1 else { return try exercise(requests: (0..<4).map { _ in mutator.request() }, in: folder) }
    let input = mutator.input()
    try Data(input.preset).write(to: folder.appending(path: "p.yaml"))
    if let file = input.file { try Data(file.bytes).write(to: folder.appending(path: file.name)) }
    let (loaded, problems) = attemptLoad(input.preset, path: folder.path + "/p.yaml")
    #expect((loaded == nil) == problems.contains { $0.severity == .error })
    // An excerpt is one line of source and one of marks, whatever the source holds.
    for problem in problems {
      #expect(problem.description.count { $0 == "\n" } <= problem.message.count { $0 == "\n" } + 2)
    }
    guard let loaded else { return false }

    // A small picture of the scene, so that the time goes into many inputs.
    let size = loaded.settings.size
    let scene = Scene(root: loaded.scene.root, scale: min(loaded.settings.scale, 64 / max(size.width, size.height)))
    let compositor = Compositor(canvas: scene.canvas)
    for frame in [0, 1, 3, 5, 8].map({ (loaded.clock.frameCount - 1) * $0 / 8 }) {
      let list = scene.displayList(at: loaded.clock.time(of: frame))
      guard let patch = try? compositor.patch(to: list) else { return false }
      #expect(patch.pixels.allSatisfy { max($0.red, $0.green, $0.blue) <= $0.alpha })
    }
    let clock = FrameClock(
      rate: loaded.clock.rate, start: loaded.clock.start, duration: loaded.clock.duration, frameCount: 6)
    let samples = SampleClock(clock, frames: 0..<6, plays: .times(2))
    _ = try? SVGDocument(scene, background: .clear, summary: nil, clock: samples)
    _ = try? LottieDocument(scene, background: .clear, clock: SampleClock(clock, frames: 2..<3, plays: .forever))
    return true
  }

  private static func exercise(range: String, in folder: URL) throws -> Bool {
    let text =
      "jobs: [{preset: spinner, output: a.gif, trim: '\(range)'}, {preset: ring, output: b.gif, frames: '\(range)'}]"
    try Data(text.utf8).write(to: folder.appending(path: "p.yaml"))
    let log = DiagnosticLog()
    log.attempt { try Source(name: "p.yaml", text: text).validate(overrides: [], files: InputFiles(), log: log) }
    return log.errorCount < 2
  }

  private static func exercise(requests: [String], in folder: URL) throws -> Bool {
    let text = preset(
      "{forEach: $rows, backgroundColor: $tint, cornerRadius: $item.n}", size: (8, 8),
      "vars: {tint: red, rows: [{n: 1}]}")
    try Data(text.utf8).write(to: folder.appending(path: "p.yaml"))
    try Data(requests.joined(separator: "\n\n").utf8).write(to: folder.appending(path: "requests"))
    let page = try PreviewClient(folder.path + "/p.yaml")
    let statuses = requests.map { request in
      let parts =
        request.split(separator: " ", maxSplits: 2, omittingEmptySubsequences: false).map(String.init) + ["", ""]
      let pairs = parts[2].split(separator: "&").map {
        $0.split(separator: "=", maxSplits: 1).map(String.init) + ["", ""]
      }
      return page.ask(parts[1], Dictionary(pairs.map { ($0[0], $0[1]) }) { $1 }, method: parts[0]).status
    }
    #expect(Set(statuses).isSubset(of: [200, 204, 404, 422]) && page.ask("state").status == 200)
    return statuses.contains(200)
  }

  @Test(.timeLimit(.minutes(10))) func aShortSeededRun() throws {
    let sandbox = try Sandbox()
    let accepted = try (0..<300).count { try Self.exercise(seed: $0, in: sandbox.folder) }
    #expect((20..<280).contains(accepted), "the mutations should be neither harmless nor always fatal")
  }

  /// Each input is saved before it is tried, so that a crash or the alarm leaves it behind.
  @Test(.enabled(if: environment["FUZZ_SECONDS"] != nil)) func aLongRun() throws {
    let deadline = ContinuousClock.now + .seconds(try #require(Self.environment["FUZZ_SECONDS"].flatMap { Int($0) }))
    let first = try #require(Self.environment["FUZZ_SEED"].flatMap { Int($0) })
    let current = URL(fileURLWithPath: try #require(Self.environment["FUZZ_INPUT"]))
    var (count, accepted) = (0, 0)
    while ContinuousClock.now < deadline {
      alarm(20)
      accepted += try Self.exercise(seed: first + count, in: current) ? 1 : 0
      count += 1
    }
    alarm(0)
    print("Fuzzed \(count) inputs, of which \(accepted) were accepted and drawn.")
  }
}
