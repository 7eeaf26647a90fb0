import ReelGraphics
import ReelScene
import ReelSchema

/// One value of a layer's `type`: its keys, and how a layer of it is decoded and lowered.
package final class LayerType: Sendable {
  /// A layer's description, with its content under its own type.
  struct Written<Content: Sendable>: Sendable {
    var layer: Reel.Layer
    var content: Content
  }

  private struct Draft<Settings> {
    var layer: Layer
    var settings: Settings
  }

  private static let overlays: FieldTable<Reel.Layer, Layer> = FieldTable("a layer", LayerKey.overlays)

  package let name: String
  package let summary: String

  /// The keys that it adds to those of every layer, or gives another meaning.
  package let ownKeys: [KeyDescription]
  package let form: Form
  let animatableKeys: AnimatableKeys

  /// Those of its keys whose numbers can be animated.
  private let properties: [LayerProperty]

  let hasOwnSize: Bool
  let arrangesSublayers: Bool

  /// Lowers only as much of a layer as its size depends on. Nil for a type with no size of its own.
  let sizing: @Sendable (Reel.Layer, Lowering) throws -> (any Sizing)?
  private let noun: String

  /// Both return a layer with mistakes as far as they got, so that those around it can be checked too.
  let decode: @Sendable (Node, Decoding) throws -> Reel.Layer
  private let lowerKeys: @Sendable (Reel.Layer, Layer, Lowering) throws -> Layer

  /// A type with settings of its own, which `finish` turns into content or into plain layers once all keys are lowered.
  ///
  /// `blank` is the content with no key given. `overrides` take the place of the common keys of their names.
  init<Content: Reel.LayerContent, Settings: Sendable>(
    _ name: String, _ summary: String, blank: Content, overrides: [LayerKey<Reel.Layer>] = [],
    layerKeys: [LayerKey<Content>] = [], keyPaths: [AnimatableKey] = [],
    indexedKeyPath: @escaping @Sendable (String) -> AnimatableKey? = { _ in nil }, settings: Settings,
    keys: [Field<Content, Settings>], arrangesSublayers: Bool = false,
    sizing: (@Sendable (Layer, Settings, Written<Content>, Lowering) throws -> any Sizing)? = nil,
    finish: @escaping @Sendable (inout Layer, Settings, Written<Content>, Lowering) throws -> Void
  ) {
    let replaced: Set<String> = Set(overrides.map(\.field.name))
    let shared: [LayerKey<Reel.Layer>] = LayerKey.common.filter { !replaced.contains($0.field.name) } + overrides
    let ownAnimatable: [AnimatableKey] = shared.compactMap(\.animatable) + layerKeys.compactMap(\.animatable)
    let animatable = AnimatableKeys(ownAnimatable + AnimatableKey.common + keyPaths, indexed: indexedKeyPath)
    var fields: [Field<Written<Content>, Draft<Settings>>] = shared.map {
      (replaced.contains($0.field.name) ? $0.field : $0.field.idleByDefault).inside(\.layer, into: \.layer)
    }
    let own: [Field<Written<Content>, Draft<Settings>>] =
      layerKeys.map { $0.field.inside(\.content, into: \.layer) } + keys.map { $0.inside(\.content, into: \.settings) }
    fields += own + LayerKey.nested(animating: animatable).map { $0.idleByDefault.inside(\.layer, into: \.layer) }
    fields += LayerKey.overlays.map { $0.loweredElsewhere().inside(\.layer, into: \.layer) }
    let noun: String = name == "layer" ? name : "\(name) layer"
    let untouched = Written(layer: Reel.Layer(blank), content: blank)
    let table: FieldTable<Written<Content>, Draft<Settings>> = FieldTable(
      "\("aeiouh".contains(name.prefix(1)) ? "an" : "a") \(noun)", fields,
      distinctive: layerKeys.map(\.field.name) + keys.map(\.name)
    ).skippingUnchanged(from: untouched)

    self.name = name
    self.summary = summary
    self.noun = noun
    self.arrangesSublayers = arrangesSublayers
    hasOwnSize = sizing != nil
    form = table.form
    ownKeys = overrides.map(\.field.description) + layerKeys.map(\.field.description) + keys.map(\.description)
    animatableKeys = animatable
    properties = ownAnimatable.filter { !$0.isSwitch }.map(\.property)
    decode = { node, outer in
      let context: Decoding = outer.with { $0.animatableKeys = animatable }
      var written: Written<Content> = untouched
      let origin: Origin = try table.decode(node, into: &written, log: outer.log) { _ in context }
      written.layer.origin = origin
      written.layer.content = written.content
      return written.layer
    }
    let ownTable = FieldTable(noun, own)
    self.sizing = { description, outer in
      guard let sizing else { return nil }
      let written = Written(layer: description, content: description.content as? Content ?? blank)
      var draft = Draft(layer: Layer(frame: Rect(size: .zero)), settings: settings)
      let failed: [String] = try ownTable.lower(written, into: &draft, skipping: [], outer)
      let context: Lowering = outer.with { $0.animatedLayer = AnimatedLayer(draft.layer, keys: animatable) }
      return failed.isEmpty ? try sizing(draft.layer, draft.settings, written, context) : nil
    }
    lowerKeys = { description, placed, inner in
      let written = Written(layer: description, content: description.content as? Content ?? blank)
      var context: Lowering = inner
      var draft = Draft(layer: placed, settings: settings)
      let failed: [String] = try table.lower(written, into: &draft, skipping: description.origin.failedKeys, context) {
        $0.size = $1.layer.size
      }
      guard failed.allSatisfy({ $0 == "animations" }) else { return draft.layer }
      context.size = draft.layer.size
      context.log.attempt { try finish(&draft.layer, draft.settings, written, context) }
      return draft.layer
    }
  }

  /// A type whose keys are all properties of the lowered layer.
  convenience init<Content: Reel.LayerContent>(
    _ name: String, _ summary: String, blank: Content, layerKeys: [LayerKey<Content>], keyPaths: [AnimatableKey] = [],
    naturalSize: (KeyPath<Layer, Size> & Sendable)? = nil,
    finish: @escaping @Sendable (inout Layer, Content, Lowering) throws -> Void = { _, _, _ in }
  ) {
    self.init(
      name, summary, blank: blank, layerKeys: layerKeys, keyPaths: keyPaths, settings: (), keys: [],
      sizing: naturalSize.map { size in { @Sendable layer, _, _, _ in NaturalSize(layer[keyPath: size]) } },
      finish: { layer, _, written, context in try finish(&layer, written.content, context) })
  }

  /// The context of a layer of this type, from that of the key or item that holds it.
  func context(of description: Reel.Layer, in outer: Lowering) -> Lowering {
    outer.with {
      $0.parentSize = outer.size
      $0.place = outer.place.anchored(at: description.origin.node) { [noun, id = description.id] in
        "the \(noun)\(id.map { " \($0.quoted)" } ?? "")"
      }
    }
  }

  func lower(_ description: Reel.Layer, _ outer: Lowering) throws -> Layer {
    var context: Lowering = context(of: description, in: outer)
    var layer = Layer(frame: Rect(size: outer.size))
    var slot: Slot? = outer.slot
    context.slot = nil
    context.log.attempt {
      let placement = try Placement(of: description, context)
      layer.scrollOffset = placement.scrollOffset
      if slot != nil, placement.position != nil || placement.origin ?? .zero != .zero {
        context[placement.position == nil ? "frame" : "position"].report(
          .note, "its stack places this layer; give only a 'size', and move it by 'transform.translate'")
      }
      slot = try slot ?? LayoutItem(description, of: self, context).slot(placement, in: outer.size)
      // A frame that is written out stays where its author put it.
      if outer.slot != nil || placement.origin == nil { context.layoutDrop += slot?.frame.minY ?? 0 }
    }
    layer.frame = slot?.frame ?? layer.frame
    context.sublayerSlots = slot?.sublayers ?? []
    layer.provenance = Provenance(
      type: name, place: description.origin.node.map { ($0.location.source.name, $0.location.line) })
    layer = try lowerKeys(description, layer, context)
    guard !description.touches.isEmpty || description.zoom != nil, context.log.errorCount == 0 else { return layer }
    try context.count(layers: description.touches.count)
    return try Self.overlays.lower(description, onto: layer, context.with { $0.size = layer.size })
  }

  /// One spelling of each key path that its animations can have.
  package var keyPaths: [String] { animatableKeys.all.map { $0.names[0] } }

  /// The keys of every layer.
  package static var commonKeys: [KeyDescription] {
    (LayerKey.common.map(\.field) + LayerKey.nested(animating: plain.animatableKeys) + LayerKey.overlays).map(
      \.description)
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
