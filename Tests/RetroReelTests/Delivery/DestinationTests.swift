import ReelGraphics
import RetroReel
import Testing

@Suite(.timeLimit(.minutes(10))) struct DestinationTests {
  private let half = "{frame: [0, 0, '${width / 2}', 100%], backgroundColor: black}"

  private func size(_ bytes: [UInt8]) throws -> [Int] {
    let png = try DecodedPNG(bytes)
    return [png.width, png.height]
  }

  @Test func everyRowIsRead() {
    #expect(Venue.all.count == 12)
    #expect(Venue.all.allSatisfy { $0.summary.count > 1 })
  }

  @Test(arguments: [("false", 10..<20), ("true", 0..<20)])
  func otherProportionsAreLaidOutOrPadded(isResizable: String, black: Range<Int>) async throws {
    let text = preset(half, "background: white\nresizable: \(isResizable)")
    let bytes = try await export(text, as: "png", "--at 0 --pixels 40x20")
    let png = try DecodedPNG(bytes)
    #expect((0..<40).filter { png.pixels[$0].green == 0 } == Array(black))
    let options = Reel.ExportOptions(at: 0).with { $0.pixels = .init(width: 40, height: 20) }
    #expect(try await Reel(text: text).bytes(as: .png, options: options) == bytes)
  }

  @Test func aScreenshotIsOpaqueAndTurnsWithItsScene() async throws {
    let bytes = try await export(preset(half, size: (200, 100), ""), as: "png", "--for play-phone")
    #expect(try size(bytes) == [1920, 1080])
    #expect(bytes[25] == 2)
  }

  @Test func anEmojiKeepsItsLengthInFewerFrames() async throws {
    let sandbox = try Sandbox(["p.yaml": slidingDot("background: white\nduration: 2")])
    let log = try await sandbox.run("retroreel render p.yaml --for slack-emoji -o a.gif; retroreel inspect a.gif").text
    #expect(log.hasPrefix("128 x 128 pixels, 2 s, 50 frames"))
  }

  @Test(arguments: [
    ("app-store-mac -o a.mp4", "15 to 30 s"), ("app-store-mac -o a.gif", "takes png, mp4"),
    ("slack-emoji -o a.gif --max-bytes 1MB", "128.0 KB"),
    ("slack-emoji -o a.gif --width 64", "128 x 128"), ("slack-emoji -o a.gif --fps 40", "50 frames"),
    ("github -o a.gif --scale 20", "1280"),
    ("telegram-sticker -o a.webm --set audio=silent", "no sound"), ("telegram-sticker -o a.webm --speed 0.5", "--trim"),
    ("play-phone -o a.png", "--at"), ("slak-emoji -o a.gif", "did you mean 'slack-emoji'"),
    ("x -o {device}.gif", "has no {device}"),
  ])
  func whatWouldBeRefusedIsNamed(words: String, cause: String) async throws {
    let sandbox = try Sandbox(["p.yaml": slidingDot()])
    #expect(try await sandbox.run("retroreel render p.yaml --for \(words)", status: 2).log.contains(cause))
    #expect(Array(sandbox.files.keys) == ["p.yaml"])
  }

  @Test func aFinishedFileThatMissesLeavesTheOldOne() async throws {
    let sandbox = try Sandbox([
      "p.yaml": preset("{size: [9, 9], backgroundColor: red, blendMode: destinationOut}", size: (1024, 500)),
      "a.png": "old",
    ])
    #expect(
      try await sandbox.run("retroreel render p.yaml --for play-feature -o a.png", status: 1).log.contains(
        "no alpha channel"))
    #expect(try sandbox.text("a.png") == "old")
  }

  @Test(arguments: [
    ("app-store-mac", "en", "en-US"), ("app-store-mac", "nb", "no"), ("app-store-mac", "es-419", "es-MX"),
    ("play-feature", "he", "iw-IL"), ("play-feature", "zh-Hant", "zh-TW"),
  ])
  func aLocaleIsTheStoresOwn(destination: String, language: String, locale: String) async throws {
    let sandbox = try Sandbox([
      "p.yaml": preset(""),
      "m.yaml": "jobs: [{preset: p.yaml, for: \(destination), language: \(language), output: '{locale}/{for}.png'}]",
    ])
    try await sandbox.run("retroreel batch m.yaml; test -f \(locale)/\(destination).png")
  }

  @Test(
    arguments: ["hero", "store-screenshot", "store-preview"], ["320x180", "200x200", "180x320", "147x320", "150x200"])
  func aTemplateFitsAnyShape(name: String, pixels: String) async throws {
    let bytes = try await Sandbox().run("retroreel render \(name) --pixels \(pixels) --at 1 --strict --format png -o -")
      .output
    #expect(try size(bytes).map(String.init).joined(separator: "x") == pixels)
  }
}
