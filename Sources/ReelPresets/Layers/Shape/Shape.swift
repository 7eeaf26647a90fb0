import ReelGraphics
import ReelScene
import ReelSchema

extension Reel {
  /// A path that is filled and stroked, as by `CAShapeLayer`. It is not clipped to the layer's bounds.
  public struct Shape: LayerContent {
    /// Which parts of a path are inside it.
    public enum FillRule: String, CaseIterable, Sendable {
      case nonZero, evenOdd
    }

    /// The outline.
    public var path: Path
    /// Inside the path.
    public var fillColor: Color
    /// Over the layer's bounds, in place of the fill's color.
    public var fillGradient: Gradient?
    /// Over the layer's bounds, in place of the stroke's color.
    public var strokeGradient: Gradient?
    /// Which parts are inside.
    public var fillRule: FillRule = .nonZero
    /// Along the path.
    public var strokeColor: Color
    /// Of the stroke, which is centred on the path.
    public var lineWidth: Double
    /// The ends of the stroke and of its dashes.
    public var lineCap: LineCap = .butt
    /// The corners of the stroke.
    public var lineJoin: LineJoin = .miter
    /// A mitre longer than this many widths is bevelled.
    public var miterLimit: Double = 10
    /// Lengths that are drawn and skipped in turn.
    public var lineDashPattern: [Double] = []
    /// How far into the pattern the stroke begins.
    public var lineDashPhase: Double = 0
    /// Where the stroke begins, as a share of the path's length.
    public var strokeStart: Double = 0
    /// Where the stroke ends, as a share of the path's length.
    public var strokeEnd: Double = 1

    /// Creates a shape.
    public init(_ path: Path, fillColor: Color = .black, strokeColor: Color = .clear, lineWidth: Double = 1) {
      self.path = path
      self.fillColor = fillColor
      self.strokeColor = strokeColor
      self.lineWidth = lineWidth
    }
  }
}

extension Reel.Layer {
  /// A shape from SVG path data.
  public static func shape(
    frame: Reel.Frame? = nil, path: String, fillColor: Reel.Color = "black", strokeColor: Reel.Color? = nil,
    lineWidth: Double = 1
  ) -> Reel.Layer {
    let shape = Reel.Shape(
      Reel.Path(svg: path), fillColor: fillColor, strokeColor: strokeColor ?? .clear, lineWidth: lineWidth)
    return Reel.Layer(shape, frame: frame)
  }
}

extension LayerType {
  private static let shapeKeys: [LayerKey<Reel.Shape>] = [
    LayerKey("path", \.path, .path, into: \.shape.path, "SVG path data, or a list of pieces."),
    LayerKey("fillColor", \.fillColor, .color, into: \.shape.fillColor, default: "black", "Inside the path."),
    LayerKey(
      "fillRule", \.fillRule, .choice("fill rule"), into: \.shape.fillRule, default: "nonZero",
      "Which parts are inside."),
    LayerKey(
      "strokeColor", \.strokeColor, .color, into: \.shape.strokeColor, default: "transparent", "Along the path."),
    LayerKey(
      Field(
        "fillGradient", \.fillGradient, gradientValue, into: \.shape.fillGradient,
        "In place of `fillColor`: a gradient layer's keys, over the bounds.")),
    LayerKey(
      Field(
        "strokeGradient", \.strokeGradient, gradientValue, into: \.shape.strokeGradient, "The same, for the stroke.")),
    LayerKey(
      "lineWidth", \.lineWidth, .length, into: \.shape.stroke.width, default: "1",
      "Of the stroke, which is centred on the path."),
    LayerKey(
      "lineCap", \.lineCap, .choice("line cap"), into: \.shape.stroke.cap, default: "butt",
      "The ends of the stroke and of its dashes."),
    LayerKey("lineJoin", \.lineJoin, .choice("line join"), into: \.shape.stroke.join, default: "miter", "Its corners."),
    LayerKey(
      "miterLimit", \.miterLimit, .number(0...10_000), into: \.shape.stroke.miterLimit, default: "10",
      "A mitre longer than this many widths is bevelled."),
    LayerKey(
      "lineDashPattern", \.lineDashPattern, ValueType.length.list(count: 0...1000), into: \.shape.stroke.dashPattern,
      "Lengths that are drawn and skipped in turn."),
    LayerKey(
      "lineDashPhase", \.lineDashPhase, .coordinate, into: \.shape.stroke.dashPhase, default: "0",
      "How far into the pattern the stroke begins."),
    LayerKey(
      "strokeStart", \.strokeStart, .fraction, into: \.shape.stroke.start, default: "0",
      "Where the stroke begins, as a share of the path's length."),
    LayerKey("strokeEnd", \.strokeEnd, .fraction, into: \.shape.stroke.end, default: "1", "Where it ends."),
  ]

  static let shape: LayerType = LayerType(
    "shape", "A path that is filled and stroked. It is not clipped to the bounds.", blank: Reel.Shape([]),
    layerKeys: shapeKeys,
    keyPaths: AnimatableKey.gradient("fillGradient", into: \.shape.fillGradient)
      + AnimatableKey.gradient("strokeGradient", into: \.shape.strokeGradient)
  ) { _, _, context in
    guard let fill = context.place.node?.entry(named: "fillColor")?.value, fill.isNull else { return }
    context.log.report(fill.note("null leaves the key out, so the fill is black; for no fill, write none"))
  }
}
