import ReelGraphics
import ReelSystem

/// Footage of any kind, whose size and times are known. The layers that show it share it.
package protocol Recording: Sendable {
  /// Upright, in square pixels.
  var size: Size { get }
  var times: FrameTimes { get }

  /// How often the file asks to be played.
  var plays: Plays { get }

  /// The whole of its own sound, from time 0.
  var sound: Soundtrack? { get }

  /// Where its picture is not what the file says, each as the rest of a sentence that begins with its name.
  var notes: [String] { get }

  /// Whether a frame costs the same wherever it lies, so that workers can each decode their own.
  var hasRandomAccess: Bool { get }

  /// Whether a lossy codec has made its still areas flicker.
  var isNoisy: Bool { get }

  /// How it decodes frames that are shown at this size.
  func layout(for wanted: Size) -> FrameLayout

  /// The frame at which decoding must begin to reach this one.
  func entryPoint(for frame: Int) -> Int

  /// A decoder of these frames, which rise. It throws `UnreadableInput`, as the decoder does.
  func decoder(of frames: [Int], in layout: FrameLayout) throws -> FrameDecoder
}

extension Recording {
  package var plays: Plays { .forever }
  package var sound: Soundtrack? { nil }
  package var notes: [String] { [] }
}

/// Gives the next frame that was asked for.
package typealias FrameDecoder = () throws -> Bitmap

/// The bitmaps that a recording's frames are decoded to.
package struct FrameLayout: Hashable, Sendable {
  let bounds: PixelRect

  /// The share of the bounds that the picture fills.
  var share: Size = Size(1, 1)
  var halvings: Int = 0
  var orientation: Orientation = Orientation()

  package init(bounds: PixelRect) {
    self.bounds = bounds
  }
}

extension FrameLayout {
  /// A decoded frame, with the place of the upright picture in it.
  package func placed(_ decoded: ImagePixels) -> ImagePixels {
    var pixels: ImagePixels = decoded
    pixels.placement = Transform(unitSquareTo: Rect(size: share)).followed(by: pixels.placement)
    return orientation.upright(pixels)
  }

  /// For pictures, which are halved as they are decoded.
  init(of header: PictureHeader, for wanted: Size) {
    let level = MipLevel(halvings: MipLevel(of: header.bounds.rect.size, for: header.orientation.turned(wanted)).shared)
    let extent: Size = level.extent(of: header.bounds.rect.size)
    bounds = level.bounds(of: header.bounds)
    share = Size(extent.width / Double(bounds.width), extent.height / Double(bounds.height))
    halvings = level.shared
    orientation = header.orientation
  }
}
