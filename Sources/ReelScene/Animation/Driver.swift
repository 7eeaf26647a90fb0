/// Sets some of a layer's properties from a progress value, in the way that a paused animation is scrubbed.
///
/// Components use drivers where a property is no straight blend of two values, such as a label's text.
package struct Driver: Sendable {
  let progress: Progress
  let apply: @Sendable (inout Layer, Double) -> Void
}

extension Layer {
  /// The layer with `apply` run on it in each frame, before its own animations.
  package func driven(by progress: Progress, _ apply: @escaping @Sendable (inout Layer, Double) -> Void) -> Layer {
    with { $0.drivers.append(Driver(progress: progress, apply: apply)) }
  }
}
