import ReelGraphics
import ReelKeys
import ReelLayout
import ReelScene
import ReelSchema

/// The tables of one `LayerKind`, and how a layer of it is decoded and lowered.
package final class LayerType: Sendable {
  /// The steps that know the content's type.
  private struct Content: Sendable {
    let type: any LayerKind.Type

    /// Lowers the kind's own keys. Gives those that failed, and the step that follows once the others are lowered too.
    let lower: @Sendable (Reel.Layer, inout Layer, Lowering) throws -> (failed: [String], finish: Finish)
    let sizing: (@Sendable (Reel.Layer, Lowering) throws -> (any Sizing)?)?
  }

  private typealias Finish = (inout Layer) throws -> Void

  package let name: String
  let animatableKeys: AnimatableKeys
  private let content: Content

  /// Decodes all its keys.
  private let table: FieldTable<Reel.Layer, Layer>
  private let ownNames: [String]
  private let common: [Field<Reel.Layer, Layer>]

  /// Those of its keys that can be animated.
  private let animatable: [AnimatableKey]

  /// `blank` is the content with no key given.
  convenience init<Kind: LayerKind>(blank: Kind) { self.init(blank: blank, sizing: nil) }

  convenience init<Kind: SizedLayerKind>(blank: Kind) { self.init(blank: blank) { try $0.sizing($1, $2, of: $3, $4) } }

  private convenience init<Kind: LayerKind>(
    blank: Kind, sizing: (@Sendable (Kind, Layer, Kind.Settings, Reel.Layer, Lowering) throws -> any Sizing)?
  ) {
    let layerKeys: [LayerKey<Kind>] = Kind.layerKeys
    let (direct, keys): ([Field<Kind, Layer>], [Field<Kind, Kind.Settings>]) = (layerKeys.map(\.field), Kind.keys)
    @Sendable func lower(_ written: Reel.Layer, into layer: inout Layer, _ context: Lowering) throws -> (
      content: Kind, settings: Kind.Settings, failed: [String]
    ) {
      let (content, skipped): (Kind, [String]) = (written.content as? Kind ?? blank, written.origin.failedKeys)
      var settings: Kind.Settings = Kind.settings
      let failed: [String] =
        try context.lower(direct, of: content, into: &layer, skipping: skipped)
        + context.lower(keys, of: content, into: &settings, skipping: skipped)
      return (content, settings, failed)
    }
    let steps = Content(
      type: Kind.self,
      lower: { written, layer, context in
        let own: (content: Kind, settings: Kind.Settings, failed: [String]) = try lower(written, into: &layer, context)
        return (own.failed, { try own.content.finish(&$0, own.settings, of: written, context) })
      },
      sizing: sizing.map { sizing in
        { @Sendable written, context in
          var layer = Layer(frame: Rect(size: .zero))
          let own: (content: Kind, settings: Kind.Settings, failed: [String]) = try lower(
            written, into: &layer, context)
          let inner: Lowering = context.with {
            $0.animating.layer = AnimatedLayer(layer, keys: Kind.type.animatableKeys)
          }
          return own.failed.isEmpty ? try sizing(own.content, layer, own.settings, written, inner) : nil
        }
      })
    let part: WritableKeyPath<Reel.Layer, Kind> & Sendable = \.[Reel.Layer.Part<Kind>()]
    self.init(
      steps, blank: Reel.Layer(blank), own: direct.map { $0.decoded(into: part) } + keys.map { $0.decoded(into: part) },
      animatable: layerKeys.compactMap(\.animatable))
  }

  private init(_ content: Content, blank: Reel.Layer, own: [Field<Reel.Layer, Layer>], animatable: [AnimatableKey]) {
    let overrides: [LayerKey<Reel.Layer>] = content.type.overrides
    let shared: [LayerKey<Reel.Layer>] =
      LayerKey.common.filter { key in !overrides.contains { $0.field.name == key.field.name } } + overrides
    self.content = content
    self.animatable = shared.compactMap(\.animatable) + animatable
    name = Self.name(of: content.type)
    ownNames = overrides.map(\.field.name) + own.map(\.name)
    common = shared.map(\.field)
    animatableKeys = AnimatableKeys(
      self.animatable + AnimatableKey.common + content.type.keyPaths, indexed: content.type.indexedKeyPaths)
    table = FieldTable(
      "\("aeiouh".contains(name.prefix(1)) ? "an" : "a") \(Self.noun(for: name))",
      blank: name == "layer" ? Reel.Layer() : blank, common + own + LayerKey.nested + LayerKey.overlays,
      distinctive: own.map(\.name))
  }

  package var summary: String { Help.text(of: content.type) }
  package var form: Form { table.form }

  /// The keys that it adds to those of every layer, or gives another meaning.
  package var ownKeys: [KeyDescription] { table.keys.filter { ownNames.contains($0.name) } }

  /// One spelling of each key path that its animations can have.
  package var keyPaths: [String] { animatableKeys.all.map { $0.names[0] } }

  var hasOwnSize: Bool { content.sizing != nil }
  var arrangesSublayers: Bool { content.type is any StackKind.Type }

  /// Lowers only as much of a layer as its size depends on. Nil for a type with no size of its own.
  func sizing(_ written: Reel.Layer, _ context: Lowering) throws -> (any Sizing)? {
    try content.sizing?(written, context)
  }

  /// A layer with mistakes is decoded, and later lowered, as far as it can be, so that those around it are checked too.
  func decode(_ node: Node, _ context: Decoding) throws -> Reel.Layer {
    content.type.check(node, context)
    return try table.decodeLeniently(node, context.with { $0.animatableKeys = animatableKeys })
  }

  /// The context of a layer of this type, from that of the key or item that holds it.
  func context(of written: Reel.Layer, in outer: Lowering) -> Lowering {
    outer.with {
      $0.layout.parentSize = outer.size
      $0.place = outer.place.anchored(at: written.origin.node) { [name, id = written.id] in
        "the \(Self.noun(for: name))\(id.map { " \($0.quoted)" } ?? "")"
      }
    }
  }

  func lower(_ written: Reel.Layer, _ outer: Lowering) throws -> Layer {
    var context: Lowering = context(of: written, in: outer)
    var layer: Layer = Placement.place(written, in: outer, &context)
    layer.provenance = Provenance(
      type: name, place: written.origin.node.map { ($0.location.source.name, $0.location.line) })
    context.size = layer.size
    let stage: Stage? = Stage.enter(written, &context)
    let skipped: [String] = written.origin.failedKeys
    var failed: [String] = try skipped + context.lower(common, of: written, into: &layer, skipping: skipped)
    let own: (failed: [String], finish: Finish) = try content.lower(written, &layer, context)
    failed += try own.failed + context.lower(LayerKey.nested, of: written, into: &layer, skipping: skipped)
    if failed.allSatisfy({ $0 == "animations" }) { context.log.attempt { try own.finish(&layer) } }
    if let stage, context.log.errorCount == 0 { try stage.direct(&layer, context) }
    guard !written.touches.isEmpty || written.zoom != nil, context.log.errorCount == 0 else { return layer }
    try context.count(layers: written.touches.count)
    _ = try context.lower(LayerKey.overlays, of: written, into: &layer)
    return layer
  }

  /// The numbers of each key in which a lowered layer differs from a new one.
  package static func changedValues(of layer: Layer) -> [(name: String, numbers: [Double])] {
    let fresh = Layer(frame: layer.frame)
    return named(layer.content?.typeName).animatable.filter { !$0.isSwitch }.compactMap { key in
      let numbers: [Double] = key.property.read(layer).numbers
      return numbers == key.property.read(fresh).numbers ? nil : (key.names[0], numbers)
    }
  }

  private static func noun(for name: String) -> String { name == "layer" ? name : "\(name) layer" }
}

extension Reel.Layer {
  /// Names the type of its content in a key path.
  fileprivate struct Part<Kind: LayerKind>: Hashable {}

  /// Decoding starts from a layer that has such content.
  fileprivate subscript<Kind>(_: Part<Kind>) -> Kind {
    get {
      guard let content = content as? Kind else { preconditionFailure("a \(Kind.self) layer has lost its content") }
      return content
    }
    set { content = newValue }
  }
}
