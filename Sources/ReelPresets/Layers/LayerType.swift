import ReelScene
import ReelSchema

/// One value of a layer's `type`.
package struct LayerType: Sendable {
  private struct Draft<Settings> {
    var layer: Layer
    var settings: Settings
  }

  package let name: String
  package let summary: String

  /// The keys that it adds to those of every layer, or gives another meaning.
  package let ownKeys: [KeyDescription]
  package let form: Form
  let animatableKeys: Vocabulary<AnimatableKey>

  /// Those of its keys that can be animated.
  let properties: [LayerProperty]

  /// A layer with mistakes is still returned, as far as it was read, so that those around it can be checked too.
  let read: @Sendable (Node, PresetContext) throws -> Layer

  /// A type with settings of its own, which `finish` turns into content or into plain layers once all is read.
  init<Settings: Sendable>(
    _ name: String, _ summary: String, layerKeys: [LayerKey] = [], keyPaths: [AnimatableKey] = [], settings: Settings,
    keys: [Key<Settings>], finish: @escaping @Sendable (inout Layer, Settings, Node, PresetContext) throws -> Void
  ) {
    let replaced: Set<String> = Set(keys.map(\.name) + layerKeys.map(\.field.name))
    let shared: [LayerKey] = LayerKey.common.filter { !replaced.contains($0.field.name) } + layerKeys
    let fields: [Key<Draft<Settings>>] =
      shared.map { $0.field.inside(\.layer) } + keys.map { $0.inside(\.settings) }
      + LayerKey.nested.map { $0.inside(\.layer) }
    let article: String = "aeiou".contains(name.prefix(1)) ? "an" : "a"
    let table = Keys(name == "layer" ? "a layer" : "\(article) \(name) layer", fields)
    let animatable: [AnimatableKey] = shared.compactMap(\.animatable) + AnimatableKey.common + keyPaths
    let animatableKeys = Vocabulary(animatable.flatMap { key in key.names.map { ($0, key) } })
    self.name = name
    self.summary = summary
    self.animatableKeys = animatableKeys
    form = table.form
    properties = shared.compactMap(\.animatable?.property)
    ownKeys = layerKeys.map(\.field.description) + keys.map(\.description)
    read = { node, outer in
      var context: PresetContext = outer.with {
        $0.parentSize = outer.layer.size
        $0.animatableKeys = animatableKeys
      }
      var draft = Draft(layer: Layer(frame: outer.layer.bounds), settings: settings)
      let failed: [String] = try table.read(node, into: &draft, log: outer.log) { draft in
        context.with { $0.layer = draft.layer }
      }
      guard failed.allSatisfy({ $0 == "animations" }) else { return draft.layer }
      context.layer = draft.layer
      outer.log.attempt { try finish(&draft.layer, draft.settings, node, context) }
      return draft.layer
    }
  }

  /// A type whose keys are all properties of the layer.
  init(
    _ name: String, _ summary: String, layerKeys: [LayerKey], keyPaths: [AnimatableKey] = [],
    finish: @escaping @Sendable (inout Layer, Node, PresetContext) throws -> Void = { _, _, _ in }
  ) {
    self.init(name, summary, layerKeys: layerKeys, keyPaths: keyPaths, settings: (), keys: []) {
      layer, _, node, context in
      try finish(&layer, node, context)
    }
  }
}
