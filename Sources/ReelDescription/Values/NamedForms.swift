import ReelKeys
import ReelScene
import ReelSchema

extension Form {
  /// What each `named` form is, but for "layer", which `LayerType.all` describes.
  package static var definitions: KeyValuePairs<String, Form> {
    let keyPaths: Set<String> = Set(LayerType.all.flatMap(\.animatableKeys.names))
    return [
      "color": .oneOf([.choice(NamedColors.all.names), .text, Reel.Color.pairForm]),
      "time": .number(.coordinates), "angle": .oneOf([.number(.coordinates), .text]),
      "language": .text, "measure": .number(.coordinates),
      "share": .number(.coordinates), "rate": .number(0.001...1000), "size": .number(1...1e11),
      "bits": .number(1e3...1e9),
      "range": .oneOf([.integer(0...Int(Int32.max)), .list(.integer(0...Int(Int32.max)), count: 2...2)]),
      "timeRange": .oneOf([.text, .list(.named("time"), count: 2...2)]),
      "keyPath": .choice(keyPaths.sorted()),
      "transform": Reel.Transform.fields.form,
      "animation": AnimationDraft.fields.form,
      "timing": .oneOf(Reel.Timing.forms),
      "path": .oneOf([.text, .list(.named("path"), count: 0...Int.max)] + PathShape.all.map(\.fields.form)),
    ]
  }
}
