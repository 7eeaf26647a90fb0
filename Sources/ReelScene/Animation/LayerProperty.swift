import ReelGraphics

/// One animatable property of a layer.
package final class LayerProperty: Sendable {
  /// What a change to a property does to the picture. The sampler's shortcuts rest on these.
  package struct Traits: OptionSet, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) { self.rawValue = rawValue }

    /// It moves or fades the layer as a whole, so what the layer draws need not be drawn again.
    static let rigid: Traits = Traits(rawValue: 1 << 0)

    /// It may take the layer out of its parent's plane.
    static let leavesPlane: Traits = Traits(rawValue: 1 << 1)

    /// It keeps the layer inside what that covers at rest, or if it `spins`, inside the circle in which that turns.
    static let staysInPlace: Traits = Traits(rawValue: 1 << 2)
    static let spins: Traits = Traits(rawValue: 1 << 3)

    /// It decides where or when an emitter's particles are born, or what they are like.
    static let emits: Traits = Traits(rawValue: 1 << 4)
    package static let resizes: Traits = Traits(rawValue: 1 << 5)

    /// At 0 the layer cannot be seen.
    package static let vanishes: Traits = Traits(rawValue: 1 << 6)

    /// It only moves the layer along its plane.
    static let shifts: Traits = Traits(rawValue: 1 << 7)
  }

  /// A property that is not here has no traits, and so takes no shortcut. One that can leave the plane must be here.
  nonisolated(unsafe) private static let knownTraits: [PartialKeyPath<Layer>: Traits] = {
    let groups: [(Traits, [PartialKeyPath<Layer>])] = [
      ([.rigid, .shifts], [\.position, \.position.x, \.position.y]),
      ([.rigid, .shifts], [\.transform.translation, \.transform.translation.x, \.transform.translation.y]),
      (.rigid, [\.transform.scale.x, \.transform.scale.y, \.transform.skew, \.transform.skew.x, \.transform.skew.y]),
      ([.rigid, .vanishes], [\.transform.scale]),
      ([.rigid, .staysInPlace, .spins], [\.transform.rotation]),
      ([.rigid, .leavesPlane], [\.zPosition, \.transform, \.transform.depth, \.transform.perspective]),
      ([.rigid, .leavesPlane], [\.transform.rotationX, \.transform.rotationY]),
      (.leavesPlane, [\.isDoubleSided]),
      ([.rigid, .staysInPlace, .vanishes], [\.opacity]),
      ([.rigid, .staysInPlace], [\.isHidden]),
      (.staysInPlace, [\.backgroundColor, \.borderColor]),
      (.vanishes, [\.shape.stroke.end]),
      (.resizes, [\.frame, \.scrolledBounds, \.size, \.size.width, \.size.height]),
      (.emits, [\.emitter.birthRate, \.emitter.size, \.emitter.position, \.emitter.position.x, \.emitter.position.y]),
    ]
    return Dictionary(uniqueKeysWithValues: groups.flatMap { traits, paths in paths.map { ($0, traits) } })
  }()

  /// A key path is immutable, but only a literal one is known to be `Sendable`.
  nonisolated(unsafe) package let keyPath: PartialKeyPath<Layer>
  package let traits: Traits

  /// The index of the emitter's cell that it belongs to.
  package let cell: Int?
  package let read: @Sendable (Layer) -> AnimatedValue
  let write: @Sendable (inout Layer, AnimatedValue) -> Void

  package init<Value: Animatable>(_ keyPath: WritableKeyPath<Layer, Value>, ofCell cell: Int? = nil) {
    nonisolated(unsafe) let path: WritableKeyPath<Layer, Value> = keyPath
    self.keyPath = keyPath
    self.cell = cell
    traits = cell == nil ? Self.knownTraits[keyPath] ?? [] : .emits
    read = { $0[keyPath: path].animatedValue }
    write = { $0[keyPath: path] = Value($1) }
  }

  package static let rotation: LayerProperty = LayerProperty(\.transform.rotation)
  static let translationX: LayerProperty = LayerProperty(\.transform.translation.x)
}
