import ReelGraphics

#if Lottie && os(Linux)
  import CLottie
  import ReelSystem

  /// A Lottie file's frames, drawn by rlottie at whatever size is wanted.
  private final class LottieSource: ImageSource {
    /// One worker's handle.
    private final class Player {
      let animation: OpaquePointer

      init(json: String) throws(AssetError) {
        // rlottie shares parsed files by this key, so it must tell any two apart.
        guard let animation = lottie_animation_from_data(json, json, "") else {
          throw AssetError("is a Lottie animation that rlottie cannot read")
        }
        self.animation = animation
      }

      deinit { lottie_animation_destroy(animation) }
    }

    /// A frame that would be larger is drawn at this size and stretched.
    private static let longestSide: Double = 4096

    let size: Size
    private let firstFrame: Int
    private let players: Pool<Player>

    init(_ bytes: [UInt8], outline: LottieOutline) throws {
      let json = String(decoding: bytes.drop { $0 != UInt8(ascii: "{") }, as: UTF8.self)
      size = outline.size
      firstFrame = outline.frames.lowerBound
      players = Pool { try Player(json: json) }
      try players.withTool { _ in }
    }

    func pixels(for request: ImageRequest) throws -> ImagePixels {
      let (frame, wanted): (Int, Size) = (request.frame, request.size)
      let largest: Double = Self.longestSide / max(size.width, size.height)
      let scale: Double = max(wanted.width / size.width, wanted.height / size.height).clamped(to: 0...largest)
      let bounds = PixelRect(
        width: max(1, Int((size.width * scale).rounded())), height: max(1, Int((size.height * scale).rounded())))
      let bitmap = Bitmap(bounds, filledWith: .clear)
      let pixels: Row<Pixel> = bitmap.elements
      try players.withTool { player in
        pixels.withUnsafeMutableBytes { bytes in
          let output: UnsafeMutablePointer<UInt32>? = bytes.baseAddress?.assumingMemoryBound(to: UInt32.self)
          lottie_animation_render(
            player.animation, frame - firstFrame, output, bounds.width, bounds.height,
            MemoryLayout<Pixel>.stride * bounds.width)
        }
      }
      for index in pixels.indices { pixels[index] = Pixel(bgra: pixels[index]) }
      return ImagePixels(bitmap, isOpaque: false)
    }
  }
#endif

extension LottieOutline {
  /// The frames of the file that this outline was read from.
  package func source(_ bytes: [UInt8]) throws -> any ImageSource {
    #if Lottie && os(Linux)
      try LottieSource(bytes, outline: self)
    #else
      throw AssetError(missingTrait: "Lottie")
    #endif
  }
}
