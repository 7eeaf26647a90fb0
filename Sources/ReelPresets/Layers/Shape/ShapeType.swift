import ReelGraphics
import ReelScene
import ReelSchema

extension LayerType {
  static let shape: LayerType = LayerType(
    "shape", "A path that is filled and stroked. It is not clipped to the bounds.",
    layerKeys: [
      LayerKey("path", \.shape.path, .path, "SVG path data, or a list of pieces."),
      LayerKey("fillColor", \.shape.fillColor, .color, default: "black", "Inside the path."),
      LayerKey("fillRule", \.shape.fillRule, .choice("fill rule"), default: "nonZero", "Which parts are inside."),
      LayerKey("strokeColor", \.shape.strokeColor, .color, default: "transparent", "Along the path."),
      LayerKey(
        "lineWidth", \.shape.stroke.width, .length, default: "1", "Of the stroke, which is centred on the path."),
      LayerKey(
        "lineCap", \.shape.stroke.cap, .choice("line cap"), default: "butt",
        "The ends of the stroke and of its dashes."),
      LayerKey("lineJoin", \.shape.stroke.join, .choice("line join"), default: "miter", "Its corners."),
      LayerKey(
        "miterLimit", \.shape.stroke.miterLimit, .number(0...10_000), default: "10",
        "A mitre longer than this many widths is bevelled."),
      LayerKey(
        "lineDashPattern", \.shape.stroke.dashPattern, Kind.length.list(count: 0...1000),
        "Lengths that are drawn and skipped in turn."),
      LayerKey(
        "lineDashPhase", \.shape.stroke.dashPhase, .coordinate, default: "0",
        "How far into the pattern the stroke begins."),
      LayerKey(
        "strokeStart", \.shape.stroke.start, .fraction, default: "0",
        "Where the stroke begins, as a share of the path's length."),
      LayerKey("strokeEnd", \.shape.stroke.end, .fraction, default: "1", "Where it ends."),
    ]
  ) { layer, node, context in
    layer.content = layer.shape
    guard let fill = node.entry(named: "fillColor")?.value, fill.isNull else { return }
    context.log.report(fill.note("null leaves the key out, so the fill is black; for no fill, write none"))
  }
}
