import CDeflate
import ReelGraphics
import ReelSystem

/// Filters and compresses pictures that have straight alpha. It serves one task at a time.
final class PNGCompressor {
  private enum Filter: UInt8 {
    case sub = 1
    case up = 2
  }

  /// zlib's and libdeflate's default.
  private static let compressionLevel: Int32 = 6

  /// Sub is the usual filter. Up is taken where this many times fewer pixels differ from above than from the left.
  private static let advantageForUp: Int = 2

  private let deflater: Deflater
  private let sparse: SparseDeflater = SparseDeflater()
  private let filtered: Plane<UInt8> = Plane(unfilled: .empty)

  init() throws {
    deflater = try Deflater(level: Self.compressionLevel)
  }

  /// A whole file.
  func file(of picture: Bitmap) throws -> [UInt8] {
    let hasAlpha: Bool = !picture.isOpaque
    return try PNGChunks.opening(size: picture.bounds, hasAlpha: hasAlpha)
      + PNGChunks.chunk("IDAT", imageData(of: picture, hasAlpha: hasAlpha)) + PNGChunks.chunk("IEND")
  }

  /// What an `IDAT` chunk holds.
  func imageData(of picture: Bitmap, hasAlpha: Bool) -> [UInt8] {
    let bounds: PixelRect = picture.bounds
    let pixelSize: Int = hasAlpha ? 4 : 3
    filtered.reuse(for: PixelRect(columns: 0..<1 + bounds.width * pixelSize, rows: bounds.rows))
    for y in bounds.rows {
      let row: Row<Pixel> = picture.row(y)
      let output: Row<UInt8> = filtered.row(y)
      if y > bounds.minY, row.rangeOfDifference(from: picture.row(y - 1)).isEmpty {
        output.fill(with: 0)
        output[0] = Filter.up.rawValue
        continue
      }
      let left: Row<Pixel> = row.part(0..<row.count - 1)
      let rest: Row<Pixel> = row.part(1..<row.count)
      let isLikeRowAbove: Bool =
        y > bounds.minY
        && Self.advantageForUp * Self.changes(in: row, against: picture.row(y - 1))
          < Self.changes(in: rest, against: left)
      if isLikeRowAbove {
        output[0] = Filter.up.rawValue
        Self.subtract(picture.row(y - 1), from: row, into: output.part(1..<output.count), pixelSize: pixelSize)
      } else {
        output[0] = Filter.sub.rawValue
        Self.store(row.vector(at: 0), at: 1, of: output, size: pixelSize)
        Self.subtract(left, from: rest, into: output.part(1 + pixelSize..<output.count), pixelSize: pixelSize)
      }
    }
    return SparseDeflater.suits(filtered.elements)
      ? sparse.compress(filtered.elements) : deflater.compress(filtered.elements)
  }

  private static func changes(in row: Row<Pixel>, against other: Row<Pixel>) -> Int {
    var count: Int32 = 0
    for x in 0..<row.count { count &+= row[x] == other[x] ? 0 : 1 }
    return Int(count)
  }

  /// Packs the differences, byte by byte, at `pixelSize` bytes a pixel. It touches nothing outside the rows.
  static func subtract(_ other: Row<Pixel>, from row: Row<Pixel>, into output: Row<UInt8>, pixelSize: Int) {
    typealias Four = SIMD4<UInt32>
    var x: Int = 0
    // Without alpha, each store spills a byte into the next pixel's place, so the last pixel is never among these.
    while x &+ Four.scalarCount < row.count {
      let difference: SIMD16<UInt8> = (row.vector(at: x) as SIMD16<UInt8>) &- other.vector(at: x)
      let pixels: Four = unsafeBitCast(difference, to: Four.self)
      for lane in 0..<Four.scalarCount { output.store(pixels[lane], at: (x &+ lane) &* pixelSize) }
      x &+= Four.scalarCount
    }
    for x in x..<row.count {
      store((row.vector(at: x) as SIMD4<UInt8>) &- other.vector(at: x), at: x &* pixelSize, of: output, size: pixelSize)
    }
  }

  @inline(__always) private static func store(_ pixel: SIMD4<UInt8>, at index: Int, of output: Row<UInt8>, size: Int) {
    output.store(pixel.lowHalf, at: index)
    output[index &+ 2] = pixel.z
    if size == pixel.scalarCount { output[index &+ 3] = pixel.w }
  }
}

extension Plane where Element == Pixel {
  /// A PNG file of a premultiplied bitmap.
  package func pngFile() throws -> [UInt8] { try PNGCompressor().file(of: straightened) }
}

/// libdeflate's zlib compressor.
final class Deflater {
  private let compressor: OpaquePointer

  init(level: Int32) throws {
    guard let compressor = libdeflate_alloc_compressor(level) else { throw OperationError("out of memory") }
    self.compressor = compressor
  }

  deinit { libdeflate_free_compressor(compressor) }

  func compress(_ bytes: Row<UInt8>) -> [UInt8] {
    let room: Int = libdeflate_zlib_compress_bound(compressor, bytes.count)
    let roomy: [UInt8] = Array(unsafeUninitializedCapacity: room) { output, count in
      count = bytes.withUnsafeMutableBytes {
        libdeflate_zlib_compress(compressor, $0.baseAddress, $0.count, output.baseAddress, room)
      }
    }
    // A copy gives the spare room back.
    return roomy.withUnsafeBufferPointer(Array.init)
  }
}
