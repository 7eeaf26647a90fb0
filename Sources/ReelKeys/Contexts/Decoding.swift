import ReelSchema

/// What decoding a node needs besides the node.
package struct Decoding {
  package let log: DiagnosticLog

  /// What an animation of the layer being decoded can change.
  package var animatableKeys: AnimatableKeys?

  /// What the animation being decoded does change.
  package var animatedKey: AnimatedKey?

  package init(log: DiagnosticLog) {
    self.log = log
  }

  package func with(_ change: (inout Decoding) -> Void) -> Decoding {
    var changed: Decoding = self
    change(&changed)
    return changed
  }
}

/// Where a part of a description was decoded from, and how that went. What Swift code builds has no node.
///
/// It has no part in whether two descriptions are equal.
package struct Origin: Equatable, Sendable {
  package let node: Node?

  /// The keys that could not be decoded, or are missing though required. Their problems have been reported.
  package internal(set) var failedKeys: [String] = []
  var hasUnknownKeys: Bool = false

  package init(node: Node? = nil) {
    self.node = node
  }

  package static func == (a: Origin, b: Origin) -> Bool { true }

  var isFaultless: Bool { failedKeys.isEmpty && !hasUnknownKeys }
}

/// A part of a description that outlives its own mistakes, so that the rest of it can be checked in the same run.
package protocol Traceable: Sendable {
  var origin: Origin { get set }
}
