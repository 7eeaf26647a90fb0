extension Reel.Animation {
  /// What an animation changes, whatever its type. As a string literal it is a preset's key path.
  public struct Target: ExpressibleByStringLiteral, Sendable {
    enum Storage: Sendable {
      case name(String)
      case property(AnyKeyPath & Sendable)
      case key(AnimatableKey)
    }

    let storage: Storage

    init(_ storage: Storage) { self.storage = storage }

    /// Creates a target from a key path such as `"position.x"`.
    public init(stringLiteral name: String) { storage = .name(name) }
  }

  /// A part of a layer's geometry that can be animated, and whose values are `Written`.
  public struct Property<Written: Sendable>: Sendable {
    let target: Target

    init(_ keyPath: AnyKeyPath & Sendable) { target = Target(.property(keyPath)) }

    fileprivate init(named name: String) { target = Target(.name(name)) }
  }

  /// A value that a property takes: a number, a pair of numbers, or a color or path as a string.
  public struct Value: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, ExpressibleByStringLiteral, Sendable {
    enum Storage: Sendable {
      /// The value, as each type that it can stand for.
      case typed([any Sendable])
      case literal(String)
    }

    let storage: Storage

    init(typed value: some Sendable) { storage = .typed([value]) }

    /// Creates a number. An angle is in degrees.
    public init(_ number: Double) {
      storage = .typed([number, Reel.Length.points(number), Reel.Scale(floatLiteral: number)])
    }

    /// Creates a point or a size.
    public init(_ first: Double, _ second: Double) {
      let point: Reel.Point = (.points(first), .points(second))
      storage = .typed([(first, second), point, Reel.Scale(x: first, y: second), [first, second]])
    }

    /// Creates a color.
    public init(_ color: Reel.Color) { self.init(typed: color) }

    /// Creates a number.
    public init(floatLiteral number: Double) { self.init(number) }

    /// Creates a number.
    public init(integerLiteral number: Int) { self.init(Double(number)) }

    /// Creates a color, or a path from SVG path data.
    public init(stringLiteral text: String) { storage = .literal(text) }
  }
}

extension Reel.Animation.Property<Reel.Point> {
  /// Where the anchor point lies in the parent.
  public static let position: Self = Self(named: "position")
}

extension Reel.Animation.Property<Reel.Length> {
  /// How far from the parent's left edge the anchor point lies.
  public static let positionX: Self = Self(named: "position.x")
  /// How far from the parent's top edge the anchor point lies.
  public static let positionY: Self = Self(named: "position.y")
}

extension Reel.Animation.Property<Reel.Size> {
  /// The size of the bounds.
  public static let size: Self = Self(named: "bounds.size")
}

extension Reel.Animation.Property<Reel.Vector> {
  /// The origin of the bounds, which scrolls the content.
  public static let boundsOrigin: Self = Self(named: "bounds.origin")
}

extension Reel.Animation.Property<Double> {
  /// How far the content is scrolled to the left.
  public static let boundsOriginX: Self = Self(named: "bounds.origin.x")
  /// How far the content is scrolled up.
  public static let boundsOriginY: Self = Self(named: "bounds.origin.y")
  /// The width of the bounds.
  public static let width: Self = Self(named: "bounds.size.width")
  /// The height of the bounds.
  public static let height: Self = Self(named: "bounds.size.height")
}
