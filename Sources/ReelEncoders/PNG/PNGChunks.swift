import CPNGShim
import ReelGraphics
import ReelSystem

/// The parts of a PNG file.
enum PNGChunks {
  private enum ColorType: UInt8 {
    case rgb = 2
    case rgba = 6
  }

  private static let bitDepth: UInt8 = 8

  /// The length, the name and the checksum.
  private static let framingSize: Int = 12

  /// The signature and the header, for 8-bit RGB or RGBA.
  static func opening(size: PixelRect, hasAlpha: Bool) throws -> [UInt8] {
    let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
    let colorType: ColorType = hasAlpha ? .rgba : .rgb
    // Deflate, adaptive filtering and no interlacing.
    let methods: [UInt8] = [0, 0, 0]
    return try signature + chunk("IHDR", words(size.width, size.height) + [bitDepth, colorType.rawValue] + methods)
  }

  static func chunk(_ name: String, _ data: [UInt8] = []) throws -> [UInt8] {
    var framed: [UInt8] = Array(repeating: 0, count: data.count + framingSize)
    guard reel_png_write_chunk(name, data, data.count, &framed) else {
      throw OperationError("libpng could not write a chunk")
    }
    return framed
  }

  /// Four bytes each, the highest first.
  static func words(_ numbers: Int...) -> [UInt8] {
    numbers.flatMap { number in [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: number >> $0) } }
  }
}
