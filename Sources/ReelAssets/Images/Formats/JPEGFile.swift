#if JPEG
  import CJPEG
  import ReelGraphics

  /// A JPEG, by libjpeg-turbo. Its classic interface is the one that tells of every warning.
  struct JPEGFile: PictureFile {
    /// What the headers hold.
    private final class Findings {
      var size: (width: JDIMENSION, height: JDIMENSION) = (0, 0)
      var isInk: Bool = false
      var exif: ArraySlice<UInt8>?
      var colorSpace: ColorSpace = .sRGB
      var unreadByteCount: Int = 0
    }

    /// libjpeg can leave out up to three halvings' detail as it decodes.
    private static let maxFreeHalvings: Int = 3
    private static let endOfImage: [UInt8] = [0xFF, 0xD9]

    let header: PictureHeader
    private let bytes: [UInt8]

    init(_ bytes: [UInt8]) throws(AssetError) {
      let found = Findings()
      try Self.read(bytes, context: Unmanaged.passUnretained(found).toOpaque(), header: Self.takeHeader)
      // Compressed data never holds a marker, so this finds a file that was cut without decoding it.
      let last: Int? = (bytes.count - found.unreadByteCount..<bytes.count).last {
        bytes[$0] == Self.endOfImage[1] && bytes[$0 - 1] == Self.endOfImage[0]
      }
      guard last != nil else { throw AssetError("is a JPEG that cannot be read: it ends early") }
      var header = try PictureHeader(width: found.size.width, height: found.size.height)
      header.orientation = found.exif.map(Orientation.init) ?? Orientation()
      header.colorSpace = found.colorSpace
      header.layout = found.isInk ? .inks : .rgba8
      self.header = header
      self.bytes = bytes
    }

    /// The last halving is ours, which hides how libjpeg's differ from a plain mean.
    func decode(halvings: Int, colors: ColorConversion) throws -> Bitmap {
      let free: Int = (halvings - 1).clamped(to: 0...Self.maxFreeHalvings)
      let builder = PictureBuilder(
        bounds: MipLevel(halvings: free).bounds(of: header.bounds), halvings: halvings - free, colors: colors)
      try Self.read(bytes, divisor: 1 << free, context: builder.context, rows: PictureBuilder.rowHandler)
      return try builder.finish()
    }

    func animation() -> (any AnimationDecoder)? { nil }

    private static func read(
      _ bytes: [UInt8], divisor: UInt32 = 1, context: UnsafeMutableRawPointer, header: reel_jpeg_header_handler? = nil,
      rows: reel_jpeg_row_handler? = nil
    ) throws(AssetError) {
      var message: [UInt8] = Array(repeating: 0, count: Int(JMSG_LENGTH_MAX))
      guard !reel_jpeg_read(bytes, bytes.count, divisor, context, header, rows, &message) else { return }
      throw AssetError("is a JPEG that cannot be read: \(String(decoding: message.prefix { $0 != 0 }, as: UTF8.self))")
    }

    private static var takeHeader: reel_jpeg_header_handler {
      { context, decoder, profile, length in
        guard let context, let decoder = decoder?.pointee else { return }
        let found: Findings = Unmanaged.fromOpaque(context).takeUnretainedValue()
        found.size = (decoder.image_width, decoder.image_height)
        found.isInk = decoder.out_color_space == JCS_CMYK
        found.unreadByteCount = decoder.src.pointee.bytes_in_buffer
        var next: jpeg_saved_marker_ptr? = decoder.marker_list
        while let marker = next?.pointee {
          let content = UnsafeBufferPointer(start: marker.data, count: Int(marker.data_length))
          if found.exif == nil, content.starts(with: Orientation.exifPrefix) { found.exif = ArraySlice(content) }
          if content.starts(with: "ICC_PROFILE".utf8) { found.colorSpace = .damaged }
          next = marker.next
        }
        if length > 0 { found.colorSpace = .profile(Array(UnsafeBufferPointer(start: profile, count: length))) }
      }
    }
  }
#endif
