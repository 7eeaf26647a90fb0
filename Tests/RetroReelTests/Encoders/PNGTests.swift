import ReelGraphics
import Testing

@Suite struct PNGTests {
  @Test(arguments: 300..<306) func aSequenceAndRawHoldEveryFrameExactly(seed: Int) async throws {
    var scenes = RandomScene(seed: seed)
    let text = scenes.text()
    let (sandbox, truth) = try (Sandbox(["p.yaml": text]), load(text).pictures)
    let raw = try await sandbox.run("retroreel render p.yaml -o f/; retroreel render p.yaml -o - --format raw").output
    #expect(try (0..<8).map { try DecodedPNG(sandbox.read("f/frame_000\($0).png")).pixels } == truth)
    #expect(raw == truth.flatMap { $0 }.withUnsafeBytes(Array.init))
  }

  @Test func alphaIsStraight() async throws {
    let still = try await DecodedPNG(export(preset("", size: (1, 1), "background: '#FF000080'"), as: "png", "--at 0"))
    #expect(still.pixels == [Pixel(red: 255, green: 0, blue: 0, alpha: 128)])
  }

  @Test func aRangeKeepsItsNumbers() async throws {
    let sandbox = try Sandbox(["p.yaml": slidingDot()])
    try await sandbox.run(
      "retroreel render p.yaml -o f_%03d.png --frames 9..10; retroreel render p.yaml -o still.png --at 1")
    #expect(sandbox.files.keys.sorted() == ["f_009.png", "f_010.png", "p.yaml", "still.png"])
    #expect(try sandbox.read("f_010.png") == sandbox.read("still.png"))
  }

  @Test func aSinglePlayRestsOnTheEndState() async throws {
    let last = try await export(slidingDot(), as: "raw", "--plays 1").suffix(120 * 10 * 4)
    #expect(try await Array(last) == export(slidingDot(), as: "raw", "--at 2"))
  }
}
