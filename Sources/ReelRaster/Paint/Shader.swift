import ReelGraphics
import ReelKernels

/// A paint placed on the canvas. A pixel's colour depends on its position alone.
protocol Shader: AnyObject {
  var isOpaque: Bool { get }

  /// Writes the colours of the pixels from (x, y) rightwards.
  func shade(_ row: Row<Pixel>, x: Int, y: Int)

  /// Draws those colours over `row`, weighted by `coverage` if there is one, with `scratch` to work in.
  func blend(
    into row: Row<Pixel>, x: Int, y: Int, coverage: Row<UInt8>?, scratch: Row<Pixel>, kernels: any PixelKernels.Type)
}

extension Shader {
  func blend(
    into row: Row<Pixel>, x: Int, y: Int, coverage: Row<UInt8>?, scratch: Row<Pixel>, kernels: any PixelKernels.Type
  ) {
    if coverage == nil && isOpaque { return shade(row, x: x, y: y) }
    shade(scratch.part(0..<row.count), x: x, y: y)
    guard let coverage else { return kernels.blend(scratch, over: row) }
    kernels.blend(scratch, coverage: coverage, over: row)
  }
}

extension Paint {
  /// A shader that is valid inside `bounds`.
  func shader(placement: Placement, bounds: PixelRect, kernels: any PixelKernels.Type) throws -> any Shader {
    switch self {
    case .color(let color):
      return StripeShader(Pixel(color.multiplied(by: placement.tint)))
    case .gradient(let gradient, let rect):
      return gradient.shader(toUnit: placement.toUnit(of: rect), tint: placement.tint, bounds: bounds)
    case .image(let image, let rect):
      return try ImageShader(
        image, toUnit: placement.toUnit(of: rect), tint: placement.tint, bounds: bounds, kernels: kernels)
    }
  }
}

/// One colour for each row: a plain colour, or an upright gradient.
final class StripeShader: Shader {
  let isOpaque: Bool
  private let colors: [Pixel]
  private let top: Int

  /// The last colour serves all later rows.
  init(colors: [Pixel], top: Int) {
    self.colors = colors
    self.top = top
    isOpaque = colors.allSatisfy(\.isOpaque)
  }

  convenience init(_ color: Pixel) { self.init(colors: [color], top: 0) }

  func shade(_ row: Row<Pixel>, x: Int, y: Int) { row.fill(with: color(ofRow: y)) }

  func blend(
    into row: Row<Pixel>, x: Int, y: Int, coverage: Row<UInt8>?, scratch: Row<Pixel>, kernels: any PixelKernels.Type
  ) {
    let color: Pixel = color(ofRow: y)
    guard let coverage else { return kernels.blend(color, over: row) }
    kernels.blend(color, coverage: coverage, over: row)
  }

  private func color(ofRow y: Int) -> Pixel { colors[(y - top).clamped(to: 0...colors.count - 1)] }
}
