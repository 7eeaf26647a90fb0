import ReelGraphics

extension Reel {
  /// A place whose coordinates may be shares.
  public struct Point: Hashable, Sendable {
    /// To the right.
    public var x: Length
    /// Downwards.
    public var y: Length

    /// Creates a point.
    @_disfavoredOverload
    public init(x: Length, y: Length) { (self.x, self.y) = (x, y) }

    /// Creates a point in points.
    public init(x: Double, y: Double) {
      self.init(x: .points(x), y: .points(y))
    }
  }

  /// An offset in points, or a place in unit space, where (1, 1) is the layer's bottom right corner.
  public struct Vector: Hashable, Sendable {
    /// To the right.
    public var x: Double
    /// Downwards.
    public var y: Double

    /// No offset.
    public static let zero: Vector = Vector(x: 0, y: 0)

    /// Creates a vector.
    public init(x: Double, y: Double) { (self.x, self.y) = (x, y) }
  }

  /// A size in points.
  public struct Size: Hashable, Sendable {
    /// Across.
    public var width: Double
    /// Down.
    public var height: Double

    /// Creates a size.
    public init(width: Double, height: Double) { (self.width, self.height) = (width, height) }
  }

  /// A size whose sides may be shares, or `auto`.
  public struct Extent: Hashable, Sendable {
    /// Across.
    public var width: Length
    /// Down.
    public var height: Length

    /// The size that the layer's content has.
    public static let auto: Extent = Extent(width: .auto, height: .auto)

    /// Creates an extent.
    @_disfavoredOverload
    public init(width: Length, height: Length) { (self.width, self.height) = (width, height) }

    /// Creates an extent in points.
    public init(width: Double, height: Double) {
      self.init(width: .points(width), height: .points(height))
    }
  }

  /// A rectangle from the parent's top left corner. Its parts may be shares, and its sides `auto`.
  public struct Frame: Hashable, Sendable {
    /// Of its left edge.
    public var x: Length
    /// Of its top edge.
    public var y: Length
    /// Across.
    public var width: Length
    /// Down.
    public var height: Length

    var sides: [Length] { [x, y, width, height] }

    /// Creates a frame.
    @_disfavoredOverload
    public init(x: Length, y: Length, width: Length, height: Length) {
      (self.x, self.y, self.width, self.height) = (x, y, width, height)
    }

    /// Creates a frame in points.
    public init(x: Double, y: Double, width: Double, height: Double) {
      self.init(x: .points(x), y: .points(y), width: .points(width), height: .points(height))
    }

    package init(_ rect: Rect) { self.init(x: rect.minX, y: rect.minY, width: rect.width, height: rect.height) }
  }

  /// A rectangle in unit space.
  public struct UnitRect: Hashable, Sendable {
    /// Of its left edge.
    public var x: Double
    /// Of its top edge.
    public var y: Double
    /// Across.
    public var width: Double
    /// Down.
    public var height: Double

    /// All of it.
    public static let whole: UnitRect = UnitRect(x: 0, y: 0, width: 1, height: 1)

    /// Creates a rectangle.
    public init(x: Double, y: Double, width: Double, height: Double) {
      (self.x, self.y, self.width, self.height) = (x, y, width, height)
    }
  }
}
