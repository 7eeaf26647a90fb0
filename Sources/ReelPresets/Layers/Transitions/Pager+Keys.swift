import ReelScene
import ReelSchema

extension Pager {
  static func keys(effect: Effect) -> [Key<Pager>] {
    [
      Key(
        "pages", \.pages, Kind.layer.list(count: 1...Int.max), isRequired: true,
        "From left to right, each the size of this layer."),
      Key("value", form: .index, default: "0", "The page before the first step."),
      Key("effect", \.effect, .choice("effect"), default: effect.rawValue, "How the pages move."),
      Key(
        "parallax", \.parallax, .fraction, default: "0.5",
        "The share of its page's motion that the content does not follow."),
      Key("shade", \.shade, .fraction, default: "0.6", "How dark a face of the cube is when it has turned away."),
    ]
  }

  func page(namedBy node: Node?, isWhole: Bool) throws -> Double? {
    try node?.index(among: pages.map(\.name), noun: "page", isWhole: isWhole)
  }
}
