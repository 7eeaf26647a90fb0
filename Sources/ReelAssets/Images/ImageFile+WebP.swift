import ReelGraphics

#if WebP
  import CWebP
#endif

extension ImageFile {
  static func webP(_ bytes: [UInt8]) throws(AssetError) -> ImageFile {
    #if WebP
      let broken = AssetError("is a broken WebP")
      var features = WebPBitstreamFeatures()
      guard WebPGetFeatures(bytes, bytes.count, &features) == VP8_STATUS_OK else { throw broken }
      let bitmap: Bitmap = try bitmap(width: features.width, height: features.height)
      // The decoder of animations reads stills too.
      let hasMoreFrames: Bool? = bytes.withUnsafeBufferPointer { input in
        var data = WebPData(bytes: input.baseAddress, size: input.count)
        guard let decoder = WebPAnimDecoderNew(&data, nil) else { return nil }
        defer { WebPAnimDecoderDelete(decoder) }
        var pixels: UnsafeMutablePointer<UInt8>? = nil
        var timestamp: Int32 = 0
        guard WebPAnimDecoderGetNext(decoder, &pixels, &timestamp) != 0 else { return nil }
        bitmap.elements.withUnsafeMutableBytes {
          $0.copyMemory(from: UnsafeRawBufferPointer(start: pixels, count: $0.count))
        }
        return WebPAnimDecoderHasMoreFrames(decoder) != 0
      }
      guard let hasMoreFrames else { throw broken }
      return ImageFile(straight: bitmap, hasMoreFrames: hasMoreFrames)
    #else
      throw AssetError(missingTrait: "WebP")
    #endif
  }
}
