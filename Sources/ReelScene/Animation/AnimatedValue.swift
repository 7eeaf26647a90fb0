import ReelGraphics

/// Any value that an animation can change, in the form in which it is blended.
package enum AnimatedValue: Hashable, Sendable {
  case numbers([Double])
  case path(Path)

  /// Empty for a path.
  package var numbers: [Double] {
    if case .numbers(let numbers) = self { numbers } else { [] }
  }

  /// Values that cannot be blended, such as lists of different lengths, switch halfway.
  func blended(with other: AnimatedValue, by t: Double) -> AnimatedValue {
    if t == 0 || t == 1 { return t == 0 ? self : other }
    switch (self, other) {
    case (.numbers(let start), .numbers(let end)) where start.count == end.count:
      return .numbers(zip(start, end).map { $0.blended(with: $1, by: t) })
    case (.path(let start), .path(let end)):
      return .path(start.blended(with: end, by: t))
    default:
      return t < 0.5 ? self : other
    }
  }

  /// This value plus `factor` times the other. Paths do not add.
  func adding(_ other: AnimatedValue, times factor: Double = 1) -> AnimatedValue {
    guard case .numbers(let own) = self, own.count == other.numbers.count else { return self }
    return .numbers(zip(own, other.numbers).map { $0 + $1 * factor })
  }

  func distance(to other: AnimatedValue) -> Double {
    zip(numbers, other.numbers).reduce(0) { $0 + ($1.0 - $1.1) * ($1.0 - $1.1) }.squareRoot()
  }
}
