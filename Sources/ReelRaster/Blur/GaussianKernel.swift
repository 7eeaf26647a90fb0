import ReelGraphics
import ReelKernels

/// A Gaussian blur by direct convolution, across and then down.
struct GaussianKernel {
  let radius: Int
  let weights: Plane<Float>
  private let kernels: any PixelKernels.Type

  static func radius(sigma: Double) -> Int { Int(saturating: (sigma * Shadow.reachInSigmas).rounded(.up)) }

  /// The input already holds each cell's mean, so the curve is sampled and not integrated.
  init(sigma: Double, kernels: any PixelKernels.Type) {
    self.kernels = kernels
    radius = Self.radius(sigma: sigma)
    let curve: [Double] = (-radius...radius).map {
      $0 == 0 ? 1 : Maths.exponential(-Double($0 * $0) / (2 * sigma * sigma))
    }
    let total: Double = curve.reduce(0, +)
    weights = Plane(unfilled: PixelRect(width: curve.count, height: 1))
    for tap in curve.indices { weights.elements[tap] = Float(curve[tap] / total) }
  }

  /// The part `area` of the blurred source, which is 0 outside its bounds.
  func blur(_ source: Plane<Float>, into area: PixelRect) -> Plane<Float> {
    let across: Plane<Float> = blurredRows(of: source, columns: area.columns)
    let result = Plane<Float>(area, filledWith: 0)
    for y in area.rows {
      let rows: Range<Int> = (y - radius..<y + radius + 1).clamped(to: across.bounds.rows)
      guard !rows.isEmpty else { continue }
      let start: Int = (rows.lowerBound - across.bounds.minY) * area.width
      let taps: Range<Int> = rows.lowerBound - y + radius..<rows.upperBound - y + radius
      let input: Row<Float> = across.elements.part(start..<start + rows.count * area.width)
      kernels.convolve(input, step: area.width, weights: weights.elements.part(taps), into: result.row(y))
    }
    return result
  }

  private func blurredRows(of source: Plane<Float>, columns: Range<Int>) -> Plane<Float> {
    let result = Plane<Float>(unfilled: PixelRect(columns: columns, rows: source.bounds.rows))
    let padded = Plane<Float>(
      PixelRect(columns: columns.lowerBound - radius..<columns.upperBound + radius, rows: 0..<1), filledWith: 0)
    let shared: Range<Int> = source.bounds.columns.clamped(to: padded.bounds.columns)
    for y in result.bounds.rows {
      if y > source.bounds.minY, source.row(y).rangeOfDifference(from: source.row(y - 1)).isEmpty {
        result.row(y).copy(from: result.row(y - 1))
      } else {
        padded.row(0, shared).copy(from: source.row(y, shared))
        kernels.convolve(padded.elements, step: 1, weights: weights.elements, into: result.row(y))
      }
    }
    return result
  }
}
