import ReelSchema

/// What decoding a node needs besides the node.
package struct Decoding {
  package let log: ProblemLog

  /// What an animation of the layer being decoded can change.
  var animatableKeys: AnimatableKeys?

  /// What the animation being decoded does change.
  var animatedKey: AnimatedKey?

  package init(log: ProblemLog) {
    self.log = log
  }

  func with(_ change: (inout Decoding) -> Void) -> Decoding {
    var changed: Decoding = self
    change(&changed)
    return changed
  }
}

/// Where a part of a description was decoded from, and how that went. What Swift code builds has no node.
package struct Origin: Sendable {
  package var node: Node?

  /// The keys that could not be decoded, or are missing though required. Their problems have been reported.
  package internal(set) var failedKeys: [String] = []
  var hasUnknownKeys: Bool = false

  package init() {}

  var isFaultless: Bool { failedKeys.isEmpty && !hasUnknownKeys }
}

/// A part of a description that outlives its own mistakes, so that the rest of it can be checked in the same run.
package protocol Traceable: Sendable {
  var origin: Origin { get set }
}
