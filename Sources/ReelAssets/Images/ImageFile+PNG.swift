import CPNG
import ReelGraphics

extension ImageFile {
  /// By libpng's simplified interface, which keeps its `longjmp` to itself.
  static func png(_ bytes: [UInt8]) throws(AssetError) -> ImageFile {
    let image: UnsafeMutablePointer<png_image> = .allocate(capacity: 1)
    let input: UnsafeMutableBufferPointer<UInt8> = .allocate(capacity: bytes.count)
    image.initialize(to: png_image())
    _ = input.initialize(from: bytes)
    defer {
      png_image_free(image)
      image.deallocate()
      input.deallocate()
    }
    var failure: AssetError {
      AssetError(
        "is a broken PNG: "
          + withUnsafeBytes(of: image.pointee.message) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) })
    }
    image.pointee.version = png_uint_32(PNG_IMAGE_VERSION)
    guard png_image_begin_read_from_memory(image, input.baseAddress, input.count) != 0 else { throw failure }
    let bitmap: Bitmap = try bitmap(width: image.pointee.width, height: image.pointee.height)
    image.pointee.format = PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA
    // Otherwise 16-bit files are taken for linear light.
    image.pointee.flags |= png_uint_32(PNG_IMAGE_FLAG_16BIT_sRGB)
    guard bitmap.elements.withUnsafeMutableBytes({ png_image_finish_read(image, nil, $0.baseAddress, 0, nil) }) != 0
    else { throw failure }

    let header: ArraySlice<UInt8> = bytes[..<(bytes.firstRange(of: "IDAT".utf8)?.lowerBound ?? 0)]
    return ImageFile(straight: bitmap, hasMoreFrames: header.firstRange(of: "acTL".utf8) != nil)
  }
}
