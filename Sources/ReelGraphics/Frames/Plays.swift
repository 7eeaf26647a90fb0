/// How often a viewer plays an animation.
package enum Plays: Hashable, Sendable {
  case forever
  case times(Int)

  /// Nil for ever.
  package var count: Int? {
    if case .times(let count) = self { count } else { nil }
  }
}
