import ReelGraphics

/// All that the image of a shadow depends on.
struct ShadowPicture: Hashable {
  let grid: BlurGrid
  let color: Color

  /// From the grid's levels.
  func image(of levels: Plane<Float>) -> StillImage {
    let shades: [Pixel] = (0...255).map { Pixel(color.withAlpha(color.alpha * Double($0) / 255)) }
    let bitmap = Bitmap(unfilled: PixelRect(width: grid.area.width, height: grid.area.height))
    let input: Row<Float> = levels.elements
    let output: Row<Pixel> = bitmap.elements
    for index in input.indices { output[index] = shades[Int((input[index] + 0.5).clamped(to: 0...255))] }
    return StillImage(bitmap)
  }
}
