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

/// A type whose values can be animated.
package protocol Animatable: Sendable {
  var animatedValue: AnimatedValue { get }

  /// Takes back an `animatedValue` of this type, or a blend of several.
  init(_ value: AnimatedValue)
}

/// An animatable type that is a fixed count of numbers, and so can also be animated in a list.
package protocol NumberTuple: Animatable {
  static var count: Int { get }
  var numbers: [Double] { get }
  init(numbers: [Double])
}

extension NumberTuple {
  package var animatedValue: AnimatedValue { .numbers(numbers) }

  package init(_ value: AnimatedValue) { self.init(numbers: value.numbers) }
}

extension Double: NumberTuple {
  package static var count: Int { 1 }
  package var numbers: [Double] { [self] }
  package init(numbers: [Double]) { self = numbers[0] }
}

extension Point: NumberTuple {
  package static var count: Int { 2 }
  package var numbers: [Double] { [x, y] }
  package init(numbers: [Double]) { self.init(numbers[0], numbers[1]) }
}

extension Size: NumberTuple {
  package static var count: Int { 2 }
  package var numbers: [Double] { [width, height] }
  package init(numbers: [Double]) { self.init(numbers[0], numbers[1]) }
}

extension Rect: NumberTuple {
  package static var count: Int { 4 }
  package var numbers: [Double] { [minX, minY, width, height] }
  package init(numbers: [Double]) { self.init(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3]) }
}

extension Color: NumberTuple {
  package static var count: Int { 4 }
  package var numbers: [Double] { [red, green, blue, alpha] }
  package init(numbers: [Double]) { self.init(red: numbers[0], green: numbers[1], blue: numbers[2], alpha: numbers[3]) }
}

extension Array: Animatable where Element: NumberTuple {
  package var animatedValue: AnimatedValue { .numbers(flatMap(\.numbers)) }

  package init(_ value: AnimatedValue) {
    let numbers: [Double] = value.numbers
    self = stride(from: 0, to: numbers.count, by: Element.count).map {
      Element(numbers: [Double](numbers[$0..<$0 + Element.count]))
    }
  }
}

extension Path: Animatable {
  package var animatedValue: AnimatedValue { .path(self) }

  package init(_ value: AnimatedValue) {
    if case .path(let path) = value { self = path } else { self.init() }
  }
}

/// It switches halfway.
extension Bool: Animatable {
  package var animatedValue: AnimatedValue { .numbers([self ? 1 : 0]) }

  package init(_ value: AnimatedValue) { self = value.numbers.first ?? 0 >= 0.5 }
}
