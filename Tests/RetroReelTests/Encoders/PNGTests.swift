import CDeflate
import ReelGraphics
import Testing

@testable import ReelEncoders

@Suite(.timeLimit(.minutes(10))) struct PNGTests {
  @Test(arguments: 300..<306) func aSequenceAndRawHoldEveryFrameExactly(seed: Int) async throws {
    var scenes = RandomScene(seed: seed)
    let text = scenes.text()
    let (sandbox, truth) = try (Sandbox(["p.yaml": text]), load(text).pictures)
    let raw = try await sandbox.run("retroreel render p.yaml -o f/; retroreel render p.yaml -o - --format raw").output
    #expect(try (0..<8).map { try DecodedPNG(sandbox.read("f/frame_000\($0).png")).pixels } == truth)
    #expect(raw == truth.flatMap { $0 }.withUnsafeBytes(Array.init))
  }

  @Test func aFilterSubtractsEveryByteAndStaysInsideItsRows() async {
    await #expect(processExitsWith: .success) {
      var random = SeededRandom(0)
      for (length, size) in (0...20).flatMap({ [($0, 3), ($0, 4)] }) {
        let rows = FencedRows(at: .end)
        let pair = (0..<2).map { _ in (0..<length).map { _ in Pixel(bits: UInt32(truncatingIfNeeded: random.next())) } }
        let output = rows.row([UInt8](repeating: 0, count: length * size))
        PNGCompressor.subtract(rows.row(pair[1]), from: rows.row(pair[0]), into: output, pixelSize: size)
        let expected = zip(pair[0], pair[1]).flatMap { own, other in
          [own.red - other.red, own.green - other.green, own.blue - other.blue, own.alpha - other.alpha].prefix(size)
        }
        withExtendedLifetime(rows) { precondition(Array(output) == expected.map(UInt8.init(truncatingIfNeeded:))) }
      }
    }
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

  @Test(arguments: 0..<60) func sparseBytesInflateAgain(seed: Int) throws {
    var random = SeededRandom(seed)
    var bytes = [UInt8(seed)]
    for _ in 0..<random.pick([0, 3, 40, 3000]) {
      switch random.integer(0..<4) {
      case 0:
        bytes += Array(repeating: random.pick([0, 0, 7]), count: random.integer(1..<random.pick([9, 300, 2000])))
      case 1: bytes += bytes[random.integer(bytes.indices)...].prefix(random.integer(1..<600))
      // Some bytes are far rarer than others, so that the longest code has to be cut.
      default: bytes += (0..<random.integer(1..<90)).map { _ in UInt8(random.next().trailingZeroBitCount * 3) }
      }
    }
    let plane = Plane<UInt8>(count: bytes.count, filledWith: 0)
    plane.elements.withUnsafeMutableBytes { $0.copyBytes(from: bytes) }
    let stream = withExtendedLifetime(plane) { SparseDeflater().compress(plane.elements) }
    let inflater = libdeflate_alloc_decompressor()
    defer { libdeflate_free_decompressor(inflater) }
    var inflated = [UInt8](repeating: 0, count: bytes.count)
    #expect(
      libdeflate_zlib_decompress(inflater, stream, stream.count, &inflated, bytes.count, nil) == LIBDEFLATE_SUCCESS)
    #expect(inflated == bytes)
  }
}
