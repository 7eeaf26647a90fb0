import ReelGraphics
import ReelScene
import ReelSchema

extension LayerType {
  static let gradient: LayerType = LayerType(
    "gradient", "Colors blended over the rounded bounds.",
    layerKeys: [
      LayerKey(
        "kind", \.gradient.kind, .choice("gradient kind"), default: "axial",
        "Along a line, outwards from a point, or around it."),
      LayerKey("colors", \.gradient.colors, Kind.color.list(count: 1...Int.max), "The color at each stop."),
      LayerKey(
        "locations", \.gradientLocations, Kind.factor.list(),
        "Where each color lies; may be outside 0 to 1. By default, at even steps."),
      LayerKey(
        "startPoint", \.gradient.startPoint, .unitPoint, default: "[0.5, 0]",
        "Location 0, or the centre, in unit space."),
      LayerKey(
        "endPoint", \.gradient.endPoint, .unitPoint, default: "[0.5, 1]",
        "Location 1, the ellipse's corner, or the direction of location 0."),
    ]
  ) { layer, node, context in
    let gradient: Gradient = layer.gradient
    layer.content = gradient
    if gradient.kind == .radial, node["startPoint"] == nil, node["endPoint"] == nil {
      let mend: String = "give 'startPoint: [0.5, 0.5]' and 'endPoint: [1, 1]'"
      context.log.report((node["kind"] ?? node).note("between the default points the ellipse has no width; \(mend)"))
    }
    guard let locations = node["locations"], !gradient.colors.isEmpty else { return }
    guard gradient.locations.count == gradient.colors.count else {
      let colors: String = gradient.colors.count.counting("color")
      throw locations.problem(
        "there are \(colors) but \(gradient.locations.count.counting("location")); give one for each")
    }
    guard gradient.locations == gradient.stops else { throw locations.problem("locations must not fall") }
  }
}
