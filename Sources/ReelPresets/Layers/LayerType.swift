import ReelGraphics
import ReelScene
import ReelSchema

/// One value of a layer's `type`: its keys, and how a layer of it is decoded and lowered.
package final class LayerType: Sendable {
  /// A layer's description, with its content under its own type.
  struct Written<Content> {
    var layer: Reel.Layer
    var content: Content
  }

  private struct Draft<Settings> {
    var layer: Layer
    var settings: Settings
  }

  package let name: String
  package let summary: String

  /// The keys that it adds to those of every layer, or gives another meaning.
  package let ownKeys: [KeyDescription]
  package let form: Form
  let animatableKeys: AnimatableKeys

  /// Those of its keys whose numbers can be animated.
  private let properties: [LayerProperty]

  /// Both return a layer with mistakes as far as they got, so that those around it can be checked too.
  let decode: @Sendable (Node, Decoding) throws -> Reel.Layer
  let lower: @Sendable (Reel.Layer, Lowering) throws -> Layer

  /// A type with settings of its own, which `finish` turns into content or into plain layers once all keys are lowered.
  ///
  /// `blank` is the content with no key given. `overrides` take the place of the common keys of their names.
  init<Content: Reel.LayerContent, Settings: Sendable>(
    _ name: String, _ summary: String, blank: Content, overrides: [LayerKey<Reel.Layer>] = [],
    layerKeys: [LayerKey<Content>] = [], keyPaths: [AnimatableKey] = [], settings: Settings,
    keys: [Field<Content, Settings>],
    finish: @escaping @Sendable (inout Layer, Settings, Written<Content>, Lowering) throws -> Void
  ) {
    let replaced: Set<String> = Set(overrides.map(\.field.name))
    let shared: [LayerKey<Reel.Layer>] = LayerKey.common.filter { !replaced.contains($0.field.name) } + overrides
    let ownAnimatable: [AnimatableKey] = shared.compactMap(\.animatable) + layerKeys.compactMap(\.animatable)
    let animatable = AnimatableKeys(ownAnimatable + AnimatableKey.common + keyPaths)
    var fields: [Field<Written<Content>, Draft<Settings>>] = shared.map { $0.field.inside(\.layer, into: \.layer) }
    fields += layerKeys.map { $0.field.inside(\.content, into: \.layer) }
    fields += keys.map { $0.inside(\.content, into: \.settings) }
    fields += LayerKey.nested(animating: animatable).map { $0.inside(\.layer, into: \.layer) }
    let noun: String = name == "layer" ? name : "\(name) layer"
    let table = FieldTable(
      "\("aeiou".contains(name.prefix(1)) ? "an" : "a") \(noun)", fields,
      distinctive: layerKeys.map(\.field.name) + keys.map(\.name))

    self.name = name
    self.summary = summary
    form = table.form
    ownKeys = overrides.map(\.field.description) + layerKeys.map(\.field.description) + keys.map(\.description)
    animatableKeys = animatable
    properties = ownAnimatable.filter { !$0.isSwitch }.map(\.property)
    decode = { node, outer in
      let context: Decoding = outer.with { $0.animatableKeys = animatable }
      var written = Written(layer: Reel.Layer(blank), content: blank)
      let origin: Origin = try table.decode(node, into: &written, log: outer.log) { _ in context }
      written.layer.origin = origin
      written.layer.content = written.content
      return written.layer
    }
    lower = { description, outer in
      let written = Written(layer: description, content: description.content as? Content ?? blank)
      var context: Lowering = outer
      context.parentSize = outer.size
      context.place = outer.place.anchored(at: description.origin.node) { [id = description.id] in
        "the \(noun)\(id.map { " \($0.quoted)" } ?? "")"
      }
      var draft = Draft(layer: Layer(frame: Rect(size: outer.size)), settings: settings)
      let failed: [String] = try table.lower(written, into: &draft, skipping: description.origin.failedKeys, context) {
        $0.size = $1.layer.size
      }
      guard failed.allSatisfy({ $0 == "animations" }) else { return draft.layer }
      context.size = draft.layer.size
      outer.log.attempt { try finish(&draft.layer, draft.settings, written, context) }
      return draft.layer
    }
  }

  /// A type whose keys are all properties of the lowered layer.
  convenience init<Content: Reel.LayerContent>(
    _ name: String, _ summary: String, blank: Content, layerKeys: [LayerKey<Content>], keyPaths: [AnimatableKey] = [],
    finish: @escaping @Sendable (inout Layer, Content, Lowering) throws -> Void = { _, _, _ in }
  ) {
    self.init(name, summary, blank: blank, layerKeys: layerKeys, keyPaths: keyPaths, settings: (), keys: []) {
      layer, _, written, context in
      try finish(&layer, written.content, context)
    }
  }

  /// One spelling of each key path that its animations can have.
  package var keyPaths: [String] { animatableKeys.all.map { $0.names[0] } }

  /// The keys of every layer.
  package static var commonKeys: [KeyDescription] {
    (LayerKey.common.map(\.field) + LayerKey.nested(animating: plain.animatableKeys)).map(\.description)
  }

  /// The numbers of each key in which a lowered layer differs from a new one.
  package static func changedValues(of layer: Layer) -> [(name: String, numbers: [Double])] {
    let fresh = Layer(frame: layer.frame)
    return named(layer.content?.typeName).properties.compactMap { property in
      let numbers: [Double] = property.read(layer).numbers
      return numbers == property.read(fresh).numbers ? nil : (property.name, numbers)
    }
  }
}

extension Layer {
  /// Takes the plain layers that a component has lowered to, behind the layer's own sublayers.
  mutating func adopt(_ lowered: Layer, alreadyCounted: Int = 0, _ context: Lowering) throws {
    try context.count(layers: lowered.treeCount - alreadyCounted)
    if animations.flatMap(\.propertyNames).contains(where: { $0 == "frame" || $0.hasPrefix("bounds.size") }) {
      context["animations"].report(
        .note, "its parts are laid out once, and do not follow its size; animate 'transform.scale'")
    }
    sublayers.insert(lowered, at: 0)
  }
}
