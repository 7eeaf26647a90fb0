#if WebP
  import CWebP
  import ReelGraphics
  import Testing

  /// A WebP as libwebp's own player shows it.
  struct DecodedWebP {
    var pictures: [[Pixel]] = []

    /// When each picture ends, in milliseconds.
    var ends: [Int] = []
    var loop = 0

    init(_ bytes: [UInt8]) throws {
      try bytes.withUnsafeBufferPointer { bytes in
        var (data, info) = (WebPData(bytes: bytes.baseAddress, size: bytes.count), WebPAnimInfo())
        let decoder = try #require(WebPAnimDecoderNew(&data, nil))
        defer { WebPAnimDecoderDelete(decoder) }
        WebPAnimDecoderGetInfo(decoder, &info)
        loop = Int(info.loop_count)
        var (pixels, end): (UnsafeMutablePointer<UInt8>?, Int32) = (nil, 0)
        while WebPAnimDecoderGetNext(decoder, &pixels, &end) != 0 {
          let picture = UnsafeRawBufferPointer(start: pixels, count: Int(4 * info.canvas_width * info.canvas_height))
            .bindMemory(to: Pixel.self)
          pictures.append(picture.map { $0.alpha == 0 ? .clear : $0 })
          ends.append(Int(end))
        }
      }
    }
  }
#endif
