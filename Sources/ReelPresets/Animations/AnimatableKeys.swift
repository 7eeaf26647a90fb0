import ReelScene
import ReelSchema

/// What the animations of one type of layer can change.
final class AnimatableKeys: Sendable {
  let all: [AnimatableKey]
  private let byName: Vocabulary<AnimatableKey>

  /// Finds a key path that has an index in it, such as `cells.0.velocity`.
  private let indexed: @Sendable (String) -> AnimatableKey?

  init(_ all: [AnimatableKey], indexed: @escaping @Sendable (String) -> AnimatableKey?) {
    self.indexed = indexed
    self.all = all
    byName = Vocabulary(all.flatMap { key in key.names.map { ($0, key) } })
  }

  var names: [String] { byName.names }

  func key(namedBy node: Node) throws -> AnimatableKey {
    try node.text.flatMap(indexed) ?? byName.value(named: node, noun: "key path")
  }

  func key(for target: Reel.Animation.Target, _ context: Lowering) throws -> AnimatableKey {
    switch target.storage {
    case .key(let key):
      return key
    case .name(let name):
      guard let key = byName[name] ?? indexed(name) else {
        throw context.problem(Spelling.unknown("key path", name, among: names))
      }
      return key
    case .property(let property):
      guard let key = all.last(where: { $0.swiftProperty == property }) else {
        throw context.problem("\(property) cannot be animated on this layer")
      }
      return key
    }
  }
}

/// A layer whose own values have been lowered, for its animations to be checked against.
final class AnimatedLayer {
  let layer: Layer
  let keys: AnimatableKeys

  init(_ layer: Layer, keys: AnimatableKeys) {
    self.layer = layer
    self.keys = keys
  }
}
