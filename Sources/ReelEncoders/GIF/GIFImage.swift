import CGIF
import ReelGraphics

/// One compressed image of a GIF.
struct GIFImage {
  let area: PixelRect
  let palette: Palette

  /// LZW codes, packed.
  let data: [UInt8]

  /// Whether a viewer clears the area before it draws the next image.
  var isErasedAfterwards: Bool
}
