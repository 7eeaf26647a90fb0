import ReelSchema

extension Reel {
  /// A change to one of a layer's properties over time.
  public struct Animation: Sendable {
    /// A value that a property takes: a number, a pair of numbers, or a color or path as a string.
    public struct Value: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, ExpressibleByStringLiteral, Sendable {
      fileprivate let json: JSON

      /// Creates a number. An angle is in degrees.
      public init(_ number: Double) { json = number.json }

      /// Creates a point or a size.
      public init(_ first: Double, _ second: Double) { json = [first, second].json }

      /// Creates a color.
      public init(_ color: Color) { json = color.json }

      /// Creates a number.
      public init(floatLiteral number: Double) { self.init(number) }

      /// Creates a number.
      public init(integerLiteral number: Int) { self.init(Double(number)) }

      /// Creates a color, or a path from SVG path data.
      public init(stringLiteral text: String) { json = text.json }
    }

    /// When it begins, in seconds.
    public var beginTime: Double = 0

    /// How many cycles it runs; `.infinity` for ever.
    public var repeatCount: Double = 1

    /// Whether each pass runs forwards and then backwards.
    public var autoreverses: Bool = false

    private let keys: [String: JSON?]

    /// Animates a key path such as `"position.x"` to a value. Without `from`, it starts at the value then shown.
    public init(_ keyPath: String, from: Value? = nil, to: Value, duration: Double, timing: Timing = .linear) {
      keys = [
        "keyPath": keyPath.json, "from": from?.json, "to": to.json, "duration": duration.json, "timing": timing.json,
      ]
    }

    /// Animates a key path through keyframes, at even steps.
    public init(_ keyPath: String, values: [Value], duration: Double, timing: Timing = .linear) {
      keys = [
        "keyPath": keyPath.json, "values": .list(values.map(\.json)), "duration": duration.json, "timing": timing.json,
      ]
    }

    var json: JSON {
      let timing: [String: JSON?] = [
        "at": beginTime.json, "repeatCount": repeatCount == .infinity ? "forever" : repeatCount.json,
        "autoreverses": .boolean(autoreverses),
      ]
      return JSON(merging: keys, timing)
    }
  }
}
