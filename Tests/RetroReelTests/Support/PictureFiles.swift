import CDeflate
import CLittleCMS
import ReelAssets
import ReelGraphics

#if JPEG
  import CJPEG
#endif

/// The highest byte first.
func bigEndian(_ numbers: Int..., size: Int = 4) -> [UInt8] {
  numbers.flatMap { number in (0..<size).reversed().map { UInt8(truncatingIfNeeded: number >> (8 * $0)) } }
}

func deflated(_ bytes: [UInt8]) -> [UInt8] {
  let compressor = libdeflate_alloc_compressor(1)
  defer { libdeflate_free_compressor(compressor) }
  var output = [UInt8](repeating: 0, count: libdeflate_zlib_compress_bound(compressor, bytes.count))
  let count = libdeflate_zlib_compress(compressor, bytes, bytes.count, &output, output.count)
  return Array(output.prefix(count))
}

func pngChunk(_ name: String, _ data: [UInt8] = []) -> [UInt8] {
  let body = Array(name.utf8) + data
  return bigEndian(data.count) + body + bigEndian(Int(libdeflate_crc32(0, body, body.count)))
}

/// A picture with straight alpha, and the files of many kinds that can hold it.
struct TestPicture {
  let width: Int
  let height: Int
  let color: (Int, Int) -> Pixel

  init(_ width: Int, _ height: Int, color: @escaping (Int, Int) -> Pixel) {
    (self.width, self.height, self.color) = (width, height, color)
  }

  init(flat hex: UInt32, side: Int = 16) { self.init(side, side) { _, _ in Pixel(Color(hex: hex)) } }

  static func ramp(_ width: Int = 16, _ height: Int = 12) -> TestPicture {
    TestPicture(width, height) { Pixel(red: $0 * 255 / width, green: $1 * 255 / height, blue: 90) }
  }

  var pixels: [Pixel] { (0..<width * height).map { color($0 % width, $0 / width) } }

  /// What an `IDAT` chunk holds.
  func pngData(depth: Int = 8, isInterlaced: Bool = false) -> [UInt8] {
    let adam7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]
    var rows: [UInt8] = []
    for (left, top, across, down) in isInterlaced ? adam7 : [(0, 0, 1, 1)] where left < width {
      for y in stride(from: top, to: height, by: down) {
        rows.append(0)
        for pixel in stride(from: left, to: width, by: across).map({ color($0, y) }) {
          for level in [pixel.red, pixel.green, pixel.blue, pixel.alpha] {
            rows += repeatElement(UInt8(level), count: depth / 8)
          }
        }
      }
    }
    return deflated(rows)
  }

  func png(depth: Int = 8, isInterlaced: Bool = false, before: [UInt8] = [], after: [UInt8] = []) -> [UInt8] {
    let header = pngChunk("IHDR", bigEndian(width, height) + [UInt8(depth), 6, 0, 0, isInterlaced ? 1 : 0])
    let data = pngChunk("IDAT", pngData(depth: depth, isInterlaced: isInterlaced))
    return Array([[0x89], Array("PNG\r\n\u{1A}\n".utf8), header, before, data, after, pngChunk("IEND")].joined())
  }

  #if JPEG
    /// With `isInk`, the four channels are inverted inks. `sampling` is that of the luma.
    func jpeg(isInk: Bool = false, sampling: (Int32, Int32) = (1, 1), markers: [(Int32, [UInt8])] = []) -> [UInt8] {
      let encoder = UnsafeMutablePointer<jpeg_compress_struct>.allocate(capacity: 1)
      let errors = UnsafeMutablePointer<jpeg_error_mgr>.allocate(capacity: 1)
      let file = UnsafeMutablePointer<UnsafeMutablePointer<UInt8>?>.allocate(capacity: 1)
      let count = UnsafeMutablePointer<UInt>.allocate(capacity: 1)
      defer {
        jpeg_destroy_compress(encoder)
        free(file.pointee)
        for pointer in [UnsafeRawPointer(encoder), .init(errors), .init(file), .init(count)] { pointer.deallocate() }
      }
      encoder.initialize(to: jpeg_compress_struct())
      (file.pointee, count.pointee, encoder.pointee.err) = (nil, 0, jpeg_std_error(errors))
      jpeg_CreateCompress(encoder, JPEG_LIB_VERSION, MemoryLayout<jpeg_compress_struct>.size)
      jpeg_mem_dest(encoder, file, count)
      (encoder.pointee.image_width, encoder.pointee.image_height) = (UInt32(width), UInt32(height))
      (encoder.pointee.input_components, encoder.pointee.in_color_space) = (4, isInk ? JCS_CMYK : JCS_EXT_RGBA)
      jpeg_set_defaults(encoder)
      jpeg_set_quality(encoder, 100, 1)
      (encoder.pointee.comp_info.pointee.h_samp_factor, encoder.pointee.comp_info.pointee.v_samp_factor) = sampling
      jpeg_start_compress(encoder, 1)
      for (number, data) in markers { jpeg_write_marker(encoder, JPEG_APP0 + number, data, UInt32(data.count)) }
      for y in 0..<height {
        var row = (0..<width).map { color($0, y) }
        row.withUnsafeMutableBytes {
          var start = $0.baseAddress?.assumingMemoryBound(to: UInt8.self)
          jpeg_write_scanlines(encoder, &start, 1)
        }
      }
      jpeg_finish_compress(encoder)
      return Array(UnsafeBufferPointer(start: file.pointee, count: Int(count.pointee)))
    }
  #endif
}

/// A TIFF structure that holds only an orientation.
func exif(orientation: Int) -> [UInt8] {
  Array("MM".utf8) + bigEndian(42, 0, 8, 1, 0x112, 3, 0, 1, orientation, 0, 0, 0, size: 2)
}

/// An ICC profile with sRGB's curve, and the primaries of Display P3 or of sRGB.
func iccProfile(isDisplayP3: Bool = true) -> [UInt8] {
  let curve = cmsBuildParametricToneCurve(nil, 4, [2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045])
  var white = cmsCIExyY(x: 0.3127, y: 0.3290, Y: 1)
  var primaries = cmsCIExyYTRIPLE(
    Red: isDisplayP3 ? cmsCIExyY(x: 0.68, y: 0.32, Y: 1) : cmsCIExyY(x: 0.64, y: 0.33, Y: 1),
    Green: isDisplayP3 ? cmsCIExyY(x: 0.265, y: 0.69, Y: 1) : cmsCIExyY(x: 0.3, y: 0.6, Y: 1),
    Blue: cmsCIExyY(x: 0.15, y: 0.06, Y: 1))
  let profile = cmsCreateRGBProfile(&white, &primaries, [curve, curve, curve])
  defer {
    cmsCloseProfile(profile)
    cmsFreeToneCurve(curve)
  }
  var (bytes, count) = ([UInt8](repeating: 0, count: 9999), UInt32(9999))
  cmsSaveProfileToMem(profile, &bytes, &count)
  return Array(bytes.prefix(Int(count)))
}

func pictureSource(_ bytes: [UInt8], library: AssetLibrary = AssetLibrary()) throws -> PictureSource {
  try PictureSource(bytes, contents: FileContents(bytes, name: "a", isKept: true), library: library)
}

/// A file as an image layer shows it on black.
func show(_ file: [UInt8], size: (Int, Int) = (16, 12), _ keys: String = "") throws -> [Pixel] {
  let sandbox = try Sandbox()
  try sandbox.write("a", file)
  let layer = "{type: image, file: '\(sandbox.path("a"))', \(keys)}"
  return try load(preset(layer, size: size, "background: black")).picture(at: 0).pixels
}
