import ReelSchema

extension PresetContext {
  /// Names from UIKit and Core Animation that are too far from ours to be found by their spelling.
  package static let synonyms: Vocabulary<[String]> = Vocabulary([
    ("alpha", ["opacity"]), ("position", ["frame"]), ("center", ["frame"]), ("bounds", ["frame"]),
    ("size", ["fontSize", "frame"]),
    ("name", ["id"]), ("clipsToBounds", ["masksToBounds"]), ("subviews", ["sublayers"]), ("children", ["sublayers"]),
    ("layers", ["sublayers"]), ("sublayers", ["layers"]), ("contents", ["file"]), ("string", ["text"]),
    ("textColor", ["foregroundColor", "color"]), ("rotation", ["rotate"]), ("translation", ["translate"]),
    ("fromValue", ["from"]), ("toValue", ["to"]), ("byValue", ["by"]), ("beginTime", ["at"]), ("delay", ["at"]),
    ("timingFunction", ["timing"]), ("timingFunctions", ["timings"]), ("easing", ["timing"]), ("animations", ["group"]),
    ("startAngle", ["start"]), ("endAngle", ["end"]),
  ])
}
