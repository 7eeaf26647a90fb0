import ReelGraphics

/// A gradient as the file has it: a location with red, green and blue for each colour, and then locations with alphas.
struct GradientStops: Keyable {
  /// Enough for hundreds of stops. Merging them takes the square of their number.
  private static let maxNumbers: Int = 4096

  private var numbers: [Double]

  init(_ json: JSONValue) throws { numbers = Array(try json.numbers().prefix(Self.maxNumbers)) }

  func blended(with other: GradientStops, by shares: SIMD4<Double>) -> GradientStops {
    guard numbers.count == other.numbers.count else { return self }
    var mixed: GradientStops = self
    mixed.numbers = zip(numbers, other.numbers).map { $0.blended(with: $1, by: shares.x) }
    return mixed
  }

  func recolored(colorCount: Int, by change: (Color) -> Color) -> GradientStops {
    var changed: GradientStops = self
    for start in starts(colorCount) {
      let color: Color = change(color(at: start))
      changed.numbers.replaceSubrange(start + 1...start + 3, with: [color.red, color.green, color.blue])
    }
    return changed
  }

  /// With a stop wherever a colour or an alpha has one.
  func gradient(colorCount: Int, opacity: Double) -> Gradient {
    let colors: [(location: Double, color: Color)] = starts(colorCount).map { (numbers[$0], color(at: $0)) }
    let alphas: [(location: Double, color: Color)] = stride(from: 4 * colors.count, to: numbers.count - 1, by: 2).map {
      (numbers[$0], Color(white: 0, alpha: numbers[$0 + 1]))
    }
    func value(of stops: [(location: Double, color: Color)], at location: Double) -> Color {
      guard let next = stops.firstIndex(where: { $0.location > location }), next > 0 else {
        return (stops.first?.location ?? 0 > location ? stops.first : stops.last)?.color ?? .black
      }
      let (before, after): (Double, Double) = (stops[next - 1].location, stops[next].location)
      return stops[next - 1].color.blended(with: stops[next].color, by: (location - before) / (after - before))
    }
    let merged: [(location: Double, color: Color)] =
      colors.map { ($0, $1.withAlpha(value(of: alphas, at: $0).alpha)) }
      + alphas.filter { stop in !colors.contains { $0.location == stop.location } }.map {
        ($0, value(of: colors, at: $0).withAlpha($1.alpha))
      }
    let sorted: [(location: Double, color: Color)] = merged.sorted { $0.location < $1.location }
    var gradient = Gradient(colors: sorted.map { $0.color.withAlpha($0.color.alpha * opacity) })
    gradient.locations = sorted.map(\.location)
    return gradient
  }

  private func starts(_ colorCount: Int) -> StrideTo<Int> {
    stride(from: 0, to: 4 * min(colorCount, numbers.count / 4), by: 4)
  }

  private func color(at start: Int) -> Color {
    Color(red: numbers[start + 1], green: numbers[start + 2], blue: numbers[start + 3])
  }
}
