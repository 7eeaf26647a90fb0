#if WebP
  import CWebP
  import ReelGraphics

  /// A WebP, by libwebp.
  struct WebPFile: PictureFile {
    fileprivate static let broken: AssetError = AssetError("is a broken WebP")

    /// What browsers give a frame that has no duration, in milliseconds.
    private static let defaultDuration: Int32 = 100

    let header: PictureHeader
    private let contents: WebPContents

    init(_ bytes: [UInt8]) throws(AssetError) {
      contents = WebPContents(bytes)
      guard let demuxer = WebPDemux([contents.data]) else { throw Self.broken }
      defer { WebPDemuxDelete(demuxer) }
      func chunk(_ name: String) -> [UInt8]? {
        var found = WebPChunkIterator()
        guard WebPDemuxGetChunk(demuxer, name, 1, &found) != 0 else { return nil }
        return Array(UnsafeBufferPointer(start: found.chunk.bytes, count: found.chunk.size))
      }
      var header = try PictureHeader(
        width: WebPDemuxGetI(demuxer, WEBP_FF_CANVAS_WIDTH), height: WebPDemuxGetI(demuxer, WEBP_FF_CANVAS_HEIGHT))
      header.colorSpace = chunk("ICCP").map(ColorSpace.profile) ?? .sRGB
      header.orientation = chunk("EXIF").map { Orientation(exif: $0[...]) } ?? Orientation()
      header.plays = Plays(stored: Int(WebPDemuxGetI(demuxer, WEBP_FF_LOOP_COUNT)))
      var frame = WebPIterator()
      var hasFrame: Bool = WebPDemuxGetFrame(demuxer, 1, &frame) != 0
      while hasFrame {
        header.delays.append(Double(frame.duration > 0 ? frame.duration : Self.defaultDuration) / 1000)
        hasFrame = WebPDemuxNextFrame(&frame) != 0
      }
      self.header = header
    }

    /// The decoder of animations reads stills too.
    func decode(halvings: Int, colors: ColorConversion) throws -> Bitmap {
      try decodeFirst(of: WebPDecoder(contents, bounds: header.bounds), halvings: halvings, colors: colors)
    }

    func animation() throws -> (any AnimationDecoder)? { try WebPDecoder(contents, bounds: header.bounds) }
  }

  /// A file's bytes at an address that stays, since libwebp keeps pointing into them.
  private final class WebPContents {
    let data: WebPData

    init(_ bytes: [UInt8]) {
      let copy: UnsafeMutableBufferPointer<UInt8> = .allocate(capacity: bytes.count)
      _ = copy.initialize(from: bytes)
      data = WebPData(bytes: copy.baseAddress, size: copy.count)
    }

    deinit { data.bytes.deallocate() }
  }

  private final class WebPDecoder: AnimationDecoder {
    private let contents: WebPContents
    private let decoder: OpaquePointer
    private let canvas: Bitmap

    init(_ contents: WebPContents, bounds: PixelRect) throws(AssetError) {
      guard let decoder = WebPAnimDecoderNew([contents.data], nil) else { throw WebPFile.broken }
      self.contents = contents
      self.decoder = decoder
      canvas = Bitmap(unfilled: bounds)
    }

    deinit { WebPAnimDecoderDelete(decoder) }

    func nextFrame() throws -> Bitmap {
      var pixels: UnsafeMutablePointer<UInt8>? = nil
      var timestamp: Int32 = 0
      guard WebPAnimDecoderGetNext(decoder, &pixels, &timestamp) != 0 else { throw WebPFile.broken }
      canvas.elements.withUnsafeMutableBytes {
        $0.copyMemory(from: UnsafeRawBufferPointer(start: pixels, count: $0.count))
      }
      return canvas
    }
  }
#endif
