import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// A path that is filled and stroked, as by `CAShapeLayer`. It is not clipped to the layer's bounds.
  public struct Shape: LayerContent {
    /// Which parts of a path are inside it.
    public enum FillRule: String, CaseIterable, Sendable {
      case nonZero, evenOdd
    }

    /// SVG path data, or a list of pieces.
    public var path: Path
    /// Inside the path.
    public var fillColor: Color
    /// In place of `fillColor`: a gradient layer's keys, over the bounds.
    public var fillGradient: Gradient?
    /// In place of `strokeColor`: a gradient layer's keys, over the bounds.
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

extension Reel.Shape: LayerKind {
  static let type: LayerType = LayerType(blank: Self([]))

  static let layerKeys: [LayerKey<Self>] = [
    LayerKey("path", \.path, .path, into: \.shape.path),
    LayerKey("fillColor", \.fillColor, .color, into: \.shape.fillColor),
    LayerKey("fillRule", \.fillRule, .choice("fill rule"), into: \.shape.fillRule),
    LayerKey("strokeColor", \.strokeColor, .color, into: \.shape.strokeColor),
    LayerKey(
      Field("fillGradient", \.fillGradient, Reel.Gradient.value, into: \.shape.fillGradient)),
    LayerKey(
      Field("strokeGradient", \.strokeGradient, Reel.Gradient.value, into: \.shape.strokeGradient)),
    LayerKey("lineWidth", \.lineWidth, .length, into: \.shape.stroke.width),
    LayerKey("lineCap", \.lineCap, .choice("line cap"), into: \.shape.stroke.cap),
    LayerKey("lineJoin", \.lineJoin, .choice("line join"), into: \.shape.stroke.join),
    LayerKey("miterLimit", \.miterLimit, .number(0...10_000), into: \.shape.stroke.miterLimit),
    LayerKey(
      "lineDashPattern", \.lineDashPattern, ValueType.length.list(count: 0...1000), into: \.shape.stroke.dashPattern),
    LayerKey("lineDashPhase", \.lineDashPhase, .coordinate, into: \.shape.stroke.dashPhase),
    LayerKey("strokeStart", \.strokeStart, .fraction, into: \.shape.stroke.start),
    LayerKey("strokeEnd", \.strokeEnd, .fraction, into: \.shape.stroke.end),
  ]

  static let keyPaths: [AnimatableKey] =
    AnimatableKey.gradient("fillGradient", \.fillGradient, into: \.shape.fillGradient)
    + AnimatableKey.gradient("strokeGradient", \.strokeGradient, into: \.shape.strokeGradient)

  static func check(_ node: Node, _ context: Decoding) {
    guard let fill = node.entry(named: "fillColor")?.value, fill.isNull else { return }
    context.log.report(fill.note("null leaves the key out, so the fill is black; for no fill, write none"))
  }
}
