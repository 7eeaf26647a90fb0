import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// Colors blended over a layer's rounded bounds, as by `CAGradientLayer`.
  public struct Gradient: LayerContent {
    /// Along a line, outwards from a point, or around it.
    public enum Geometry: String, CaseIterable, Sendable {
      case axial, radial, conic
    }

    /// Along a line, outwards from a point, or around it.
    public var kind: Geometry
    /// The color at each stop.
    public var colors: [Color]
    /// Where each color lies; may be outside 0 to 1. By default, at even steps.
    public var locations: [Double]
    /// Location 0, or the centre, in unit space.
    public var startPoint: Vector
    /// Location 1, the ellipse's corner, or the direction of location 0.
    public var endPoint: Vector

    /// Creates a gradient, by default from the top to the bottom.
    public init(
      _ kind: Geometry = .axial, colors: [Color], locations: [Double] = [], startPoint: Vector = Vector(x: 0.5, y: 0),
      endPoint: Vector = Vector(x: 0.5, y: 1)
    ) {
      self.kind = kind
      self.colors = colors
      self.locations = locations
      self.startPoint = startPoint
      self.endPoint = endPoint
    }
  }
}

extension Reel.Gradient: LayerKind {
  static let type: LayerType = LayerType(blank: Self(colors: []))

  static let layerKeys: [LayerKey<Self>] = [
    LayerKey("kind", \.kind, .choice("gradient kind"), into: \.gradient.kind),
    LayerKey("colors", \.colors, ValueType.color.list(count: 1...Int.max), into: \.gradient.colors),
    LayerKey("locations", \.locations, ValueType.factor.list(), into: \.gradient.statedLocations),
    LayerKey("startPoint", \.startPoint, .unitPoint, into: \.gradient.startPoint),
    LayerKey("endPoint", \.endPoint, .unitPoint, into: \.gradient.endPoint),
  ]

  static let keyPaths: [AnimatableKey] =
    AnimatableKey.coordinates(of: "startPoint", \Reel.Gradient.startPoint, into: \.gradient.startPoint)
    + AnimatableKey.coordinates(of: "endPoint", \Reel.Gradient.endPoint, into: \.gradient.endPoint)

  func finish(_ layer: inout Layer, _: Void, of written: Reel.Layer, _ context: Lowering) throws {
    try Self.check(layer.gradient, context)
  }

  /// A gradient as the value of a key, with the keys of its layer.
  static let value: ValueType<Self, Gradient> = FieldTable(
    "a gradient", blank: Self(colors: []), layerKeys.map(\.field)
  )
  .type(onto: Layer(frame: Rect(size: .zero)))
  .then { layer, context in
    guard !layer.gradient.colors.isEmpty else { throw context.problem("a gradient needs the key 'colors'") }
    try check(layer.gradient, context)
    return layer.gradient
  }

  private static func check(_ gradient: Gradient, _ context: Lowering) throws {
    if gradient.kind == .radial, gradient.startPoint == Gradient().startPoint, gradient.endPoint == Gradient().endPoint
    {
      let fixIt: String = "give 'startPoint: [0.5, 0.5]' and 'endPoint: [1, 1]'"
      context["kind"].report(.note, "between the default points the ellipse has no width; \(fixIt)")
    }
    guard !gradient.locations.isEmpty, !gradient.colors.isEmpty else { return }
    guard gradient.locations.count == gradient.colors.count else {
      let colors: String = gradient.colors.count.counting("color")
      throw context["locations"].problem(
        "there are \(colors) but \(gradient.locations.count.counting("location")); give one for each")
    }
    guard gradient.locations == gradient.stops else { throw context["locations"].problem("locations must not fall") }
  }
}
