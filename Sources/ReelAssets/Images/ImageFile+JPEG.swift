import ReelGraphics

#if JPEG
  import CTurboJPEG
#endif

extension ImageFile {
  /// Turned upright, as the camera asked.
  static func jpeg(_ bytes: [UInt8]) throws(AssetError) -> ImageFile {
    #if JPEG
      let decoder: tjhandle? = tjInitDecompress()
      defer { tjDestroy(decoder) }
      func check(_ status: Int32) throws(AssetError) {
        guard status != 0 else { return }
        let cause = String(cString: tjGetErrorStr2(decoder))
        // Stray bytes, which cameras write, are only a warning. So is an early end, but that has lost pixels.
        guard tjGetErrorCode(decoder) == TJERR_FATAL.rawValue || cause.lowercased().contains("premature end") else {
          return
        }
        throw AssetError("is a JPEG that cannot be read: \(cause)")
      }
      var width: Int32 = 0
      var height: Int32 = 0
      var sampling: Int32 = 0
      var space: Int32 = 0
      try check(tjDecompressHeader3(decoder, bytes, UInt(bytes.count), &width, &height, &sampling, &space))
      let bitmap: Bitmap = try bitmap(width: width, height: height)
      let isInk: Bool = [TJCS_CMYK, TJCS_YCCK].contains { $0.rawValue == space }
      let layout: TJPF = isInk ? TJPF_CMYK : TJPF_RGBA
      try check(
        bitmap.elements.withUnsafeMutableBytes { output in
          let pixels: UnsafeMutablePointer<UInt8>? = output.baseAddress?.assumingMemoryBound(to: UInt8.self)
          return tjDecompress2(
            decoder, bytes, UInt(bytes.count), pixels, width, 0, height, layout.rawValue, TJFLAG_ACCURATEDCT)
        })
      if isInk {
        // Each ink is stored inverted, so black darkens the others as alpha does.
        let pixels: Row<Pixel> = bitmap.elements
        let opaqueAlpha: UInt32 = 0xFF00_0000
        for index in pixels.indices { pixels[index].bits = pixels[index].premultiplied.bits | opaqueAlpha }
      }
      return ImageFile(straight: Orientation(ofJPEG: bytes).upright(bitmap))
    #else
      throw AssetError(missingTrait: "JPEG")
    #endif
  }
}
