import ReelGraphics

/// A gradient's colour at any location.
struct ColorRamp {
  private let stops: [Double]
  private let colors: [Color]

  init(_ gradient: Gradient, tint: Color) {
    (stops, colors) =
      gradient.colors.isEmpty ? ([0], [.clear]) : (gradient.stops, gradient.colors.map { $0.multiplied(by: tint) })
  }

  var isOpaque: Bool { colors.allSatisfy { $0.alpha >= 1 } }

  /// Outside these locations, the colour no longer changes.
  var extent: ClosedRange<Double> { stops[0]...stops[stops.count - 1] }

  func pixel(at location: Double) -> Pixel {
    let next: Int = stops.partitionPoint { $0 > location }
    guard next > 0, next < stops.count else { return Pixel(colors[max(0, next - 1)]) }
    let share: Double = (location - stops[next - 1]) / (stops[next] - stops[next - 1])
    return Pixel(colors[next - 1].blended(with: colors[next], by: share))
  }
}

/// A ramp sampled at even steps, finely enough that neighbouring pixels skip several.
struct RampTable {
  let colors: Bitmap
  private let start: Double
  private let stepsPerUnit: Double

  init(_ ramp: ColorRamp, over range: ClosedRange<Double>, for bounds: PixelRect) {
    let steps: Int = (2 * (bounds.width + bounds.height)).clamped(to: 1024...32768)
    let length: Double = max(range.upperBound - range.lowerBound, 1e-9)
    start = range.lowerBound
    stepsPerUnit = Double(steps) / length
    // One entry before the range and one after it stand for all that lies outside.
    colors = Bitmap(unfilled: PixelRect(width: steps + 2, height: 1))
    let row: Row<Pixel> = colors.elements
    for index in row.indices { row[index] = ramp.pixel(at: start + (Double(index) - 0.5) / stepsPerUnit) }
  }

  /// The index for a location, before it is rounded down and kept inside the table.
  @inline(__always) func position(of location: Double) -> Double { (location - start) * stepsPerUnit + 1 }
}
