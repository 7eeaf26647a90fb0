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
