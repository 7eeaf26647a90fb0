import ReelGraphics

/// A paint placed on the canvas. A pixel's colour depends on its position alone.
protocol Shader: AnyObject {
  var isOpaque: Bool { get }

  /// Writes the colours of the pixels from (x, y) rightwards.
  func shade(_ row: Row<Pixel>, x: Int, y: Int)

  /// Draws those colours over `row`, with `scratch` to work in.
  func blend(into row: Row<Pixel>, x: Int, y: Int, coverage: Row<UInt8>?, scratch: Row<Pixel>)
}

extension Shader {
  func blend(into row: Row<Pixel>, x: Int, y: Int, coverage: Row<UInt8>?, scratch: Row<Pixel>) {
    if coverage == nil && isOpaque { return shade(row, x: x, y: y) }
    shade(scratch.part(0..<row.count), x: x, y: y)
    row.blend(scratch, coverage: coverage)
  }
}
