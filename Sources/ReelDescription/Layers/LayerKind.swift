import ReelKeys
import ReelLayout
import ReelScene
import ReelSchema

extension Reel {
  /// What a layer draws or holds, such as a ``Shape``, a ``Text`` or a ``Pager``. Only the library's own types conform.
  public protocol LayerContent: Configurable {
    /// Seals the protocol: no other module can make one.
    static var _seal: _Seal<Self> { get }
  }

  /// The library's record of how one kind of content is read and drawn.
  public struct _Seal<Content>: Sendable {
    let type: LayerType
  }
}

/// The content of one value of a layer's `type`, with its keys and the last step of its lowering.
protocol LayerKind: Reel.LayerContent {
  /// What its `keys` are lowered into.
  associatedtype Settings: Sendable = Void

  /// A stored constant, so that its tables are built once, and only when it is first used.
  static var type: LayerType { get }

  /// The keys that set a property of the lowered layer, and can be animated if their values can.
  static var layerKeys: [LayerKey<Self>] { get }

  /// Further key paths for animations, such as the parts of a key.
  static var keyPaths: [AnimatableKey] { get }
  static var indexedKeyPaths: AnimatableKeys.Indexed? { get }

  /// The keys that `finish` needs, and what they start from.
  static var keys: [Field<Self, Settings>] { get }
  static var settings: Settings { get }

  /// These take the place of the common keys of their names.
  static var overrides: [LayerKey<Reel.Layer>] { get }

  /// Gives a new layer of this kind other defaults for its common keys.
  static func prepare(_ layer: inout Reel.Layer)

  /// Remarks on what a file says and the description cannot hold.
  static func check(_ node: Node, _ context: Decoding)

  /// Turns the settings into content or into plain layers, once all keys are lowered. The context is the layer's.
  func finish(_ layer: inout Layer, _ settings: Settings, of written: Reel.Layer, _ context: Lowering) throws
}

/// A kind whose content has a size of its own.
protocol SizedLayerKind: LayerKind {
  /// Only its own keys have been lowered, into `layer` and `settings`.
  func sizing(_ layer: Layer, _ settings: Settings, of written: Reel.Layer, _ context: Lowering) throws -> any Sizing
}

extension LayerKind {
  /// Seals the protocol.
  public static var _seal: Reel._Seal<Self> { Reel._Seal(type: type) }

  static var layerKeys: [LayerKey<Self>] { [] }
  static var keyPaths: [AnimatableKey] { [] }
  static var indexedKeyPaths: AnimatableKeys.Indexed? { nil }
  static var overrides: [LayerKey<Reel.Layer>] { [] }

  static func prepare(_ layer: inout Reel.Layer) {}

  static func check(_ node: Node, _ context: Decoding) {}

  func finish(_ layer: inout Layer, _ settings: Settings, of written: Reel.Layer, _ context: Lowering) throws {}
}

extension LayerKind where Settings == Void {
  static var keys: [Field<Self, Void>] { [] }
  static var settings: Void { () }
}
