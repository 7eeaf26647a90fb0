extension Reel {
  /// A part of a description whose properties can be set in passing, as a SwiftUI view's are by modifiers.
  public protocol Configurable: Equatable, Sendable {}

  /// One entry of a map whose order matters.
  public struct Keyed<Key: Equatable & Sendable, Value: Equatable & Sendable>: Equatable, Sendable {
    /// What it applies to.
    public var key: Key
    /// What that is given.
    public var value: Value

    /// Creates an entry.
    public init(_ key: Key, _ value: Value) { (self.key, self.value) = (key, value) }
  }

  /// Gathers layers from back to front, with `if` and `for` among them.
  @resultBuilder
  public enum LayerBuilder {
    /// Takes a layer.
    public static func buildExpression(_ layer: Layer) -> [Layer] { [layer] }

    /// Takes several layers.
    public static func buildExpression(_ layers: [Layer]) -> [Layer] { layers }

    /// Joins the statements of a block.
    public static func buildBlock(_ parts: [Layer]...) -> [Layer] { buildArray(parts) }

    /// Joins the passes of a loop.
    public static func buildArray(_ parts: [[Layer]]) -> [Layer] { parts.flatMap { $0 } }

    /// Takes an `if` that has no `else`.
    public static func buildOptional(_ layers: [Layer]?) -> [Layer] { layers ?? [] }

    /// Takes the first branch.
    public static func buildEither(first layers: [Layer]) -> [Layer] { layers }

    /// Takes the second branch.
    public static func buildEither(second layers: [Layer]) -> [Layer] { layers }
  }
}

extension Reel.Configurable {
  /// Returns a copy with some properties changed.
  public func with(_ change: (inout Self) -> Void) -> Self {
    var changed: Self = self
    change(&changed)
    return changed
  }
}
