import ReelKeys

extension Reel {
  /// A type whose values an animation can pass through.
  public protocol Animatable: Equatable, Sendable {}
}

extension Bool: Reel.Animatable {}
extension Double: Reel.Animatable {}
extension Array: Reel.Animatable where Element: Reel.Animatable {}
extension Optional: Reel.Animatable where Wrapped: Reel.Animatable {}
extension Reel.Color: Reel.Animatable {}
extension Reel.Extent: Reel.Animatable {}
extension Reel.Frame: Reel.Animatable {}
extension Reel.Length: Reel.Animatable {}
extension Reel.Path: Reel.Animatable {}
extension Reel.Point: Reel.Animatable {}
extension Reel.Scale: Reel.Animatable {}
extension Reel.Size: Reel.Animatable {}
extension Reel.Transform: Reel.Animatable {}
extension Reel.UnitRect: Reel.Animatable {}
extension Reel.Vector: Reel.Animatable {}

extension Reel.Animation {
  /// What an animation changes, whatever its type.
  enum Target: Equatable, Sendable {
    case name(String)
    case property(AnyKeyPath & Sendable)
    case key(AnimatableKey)

    static func == (a: Target, b: Target) -> Bool {
      switch (a, b) {
      case (.name(let a), .name(let b)): a == b
      case (.property(let a), .property(let b)): a == b
      case (.key(let a), .key(let b)): a == b
      default: false
      }
    }
  }

  /// A part of a layer's geometry that can be animated, and whose values are `Written`.
  public struct Property<Written: Reel.Animatable>: Sendable {
    let target: Target

    init(_ keyPath: AnyKeyPath & Sendable) { target = .property(keyPath) }

    fileprivate init(named name: String) { target = .name(name) }
  }

  /// A value that a property takes, of that property's own type.
  public struct Value: Equatable, Sendable {
    let box: AnyEquatable

    init(box: AnyEquatable) { self.box = box }

    /// Creates a value, such as a `Double` for an opacity or a ``Reel/Color`` for a color.
    public init(_ value: some Reel.Animatable) { box = AnyEquatable(value) }

    /// The value, if it is of this type.
    public func `as`<Written: Reel.Animatable>(_ type: Written.Type) -> Written? { box.value as? Written }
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
