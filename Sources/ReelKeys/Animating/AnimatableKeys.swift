import ReelScene
import ReelSchema

/// What the animations of one type of layer can change.
package final class AnimatableKeys: Sendable {
  /// Keys that have an index in them, such as `cells.0.velocity`.
  package typealias Indexed = (count: Int, keys: @Sendable (Int) -> [AnimatableKey])

  package let all: [AnimatableKey]
  private let byName: Vocabulary<AnimatableKey>
  private let indexed: Indexed?

  package init(_ all: [AnimatableKey], indexed: Indexed?) {
    self.indexed = indexed
    self.all = all
    byName = Vocabulary(all.flatMap { key in key.names.map { ($0, key) } })
  }

  package var names: [String] { byName.names }

  package func key(namedBy node: Node) throws -> AnimatableKey {
    let name: String = node.text ?? ""
    guard let indexed, let index = name.split(separator: ".").lazy.compactMap({ Int($0) }).first, index >= 0,
      let key = indexed.keys(index).first(where: { Spelling.key($0.names[0]) == Spelling.key(name) })
    else { return try byName.value(named: node, noun: "key path") }
    return key
  }

  package func key(named name: String) -> AnimatableKey? { byName[name] }

  /// The key for a property of the description.
  package func key(for property: AnyKeyPath) -> AnimatableKey? {
    all.last { $0.swiftProperty == property }
      ?? indexed.flatMap { (0..<$0.count).lazy.flatMap($0.keys).first { $0.swiftProperty == property } }
  }
}

/// A layer whose own values have been lowered, for its animations to be checked against.
package final class AnimatedLayer {
  package let layer: Layer
  package let keys: AnimatableKeys

  package init(_ layer: Layer, keys: AnimatableKeys) {
    self.layer = layer
    self.keys = keys
  }
}
