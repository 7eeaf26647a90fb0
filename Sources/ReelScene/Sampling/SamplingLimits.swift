import ReelGraphics

/// What is certain about a layer at every time, and so lets a sampler skip it. Each default promises nothing.
struct SamplingLimits: Sendable {
  /// Whether something in it reads the time, and so may move though its activity says otherwise.
  private(set) var followsTime: Bool = false

  /// Whether something in it states an activity of its own choosing.
  private var statesActivity: Bool = false

  /// Whether something in it may have a blend mode, which changes how its siblings are isolated.
  private(set) var blends: Bool = false

  /// Whether it always lies in its parent's plane, at depth 0.
  private(set) var isFlat: Bool = false

  /// It draws nothing outside this, in its parent's coordinates.
  var reach: Rect = .everything
  private(set) var hiddenUntil: Time?
  private(set) var restsAfter: Time?

  init(of layer: Layer, parts: LayerParts, takesShortcuts: Bool) {
    let below: [SamplingLimits] = (parts.sublayers + (parts.mask.map { [$0] } ?? [])).map(\.limits)
    followsTime = layer.drivers.contains(where: \.followsTime) || below.contains(where: \.followsTime)
    guard takesShortcuts else { return }
    statesActivity = layer.statedActivity != nil || below.contains(where: \.statesActivity)
    blends = layer.effects.blendMode != .normal || !layer.drivers.isEmpty || below.contains(where: \.blends)

    isFlat =
      layer.drivers.isEmpty && layer.isDoubleSided && !parts.animated.contains { $0.contains(.leavesPlane) }
      && layer.zPosition == 0 && layer.transform.isFlat
    hiddenUntil = layer.presence?.entrance?.begin
    restsAfter = layer.presence?.exit == nil && (followsTime || statesActivity) ? nil : parts.activity.finalEnd
    if isFlat, !parts.activity.isStill { reach = Self.reach(of: parts) ?? .everything }
  }

  /// Of siblings that lie flat.
  init(around members: [LayerSampler]) {
    let all: [SamplingLimits] = members.map(\.limits)
    followsTime = all.contains(where: \.followsTime)
    statesActivity = all.contains(where: \.statesActivity)
    blends = all.contains(where: \.blends)
    isFlat = true
    reach = all.reduce(.null) { $0.union($1.reach) }
    let (starts, ends): ([Time], [Time?]) = (
      all.compactMap(\.hiddenUntil), members.filter { !$0.isStill }.map(\.limits.restsAfter)
    )
    hiddenUntil = starts.count == all.count ? starts.min() : nil
    restsAfter = ends.contains(nil) ? nil : ends.compactMap { $0 }.max()
  }

  private static func reach(of parts: LayerParts) -> Rect? {
    let layer: Layer = parts.layer
    guard parts.animated.allSatisfy({ $0.contains(.staysInPlace) }),
      Set(layer.presence?.effects ?? []).isSubset(of: [.none, .fade])
    else { return nil }
    let isKnown: Bool = !parts.isReplicator && !layer.hasDepth && layer.content?.activity.isStill != false
    guard isKnown || layer.masksToBounds else { return nil }

    // The layer is drawn once, with all its colours on and a block in place of what is inside.
    let inside: Rect = isKnown ? parts.sublayers.reduce(.null) { $0.union($1.limits.reach) } : .everything
    let block: DisplayNode = DisplayNode.fill(.box(RoundedRect(inside)), with: .color(.black)).transformed(
      by: layer.view)
    let solid: Layer = layer.with {
      ($0.opacity, $0.backgroundColor, $0.borderColor, $0.content) = (1, .black, .black, isKnown ? $0.content : nil)
    }
    let own: Rect = solid.displayNode(sublayers: [block], mask: nil, at: 0).bounds
    let resting: Rect = layer.matrix.flattened.bounds(of: own)
    guard parts.animated.contains(where: { $0.contains(.spins) }), !resting.isEmpty else { return resting }
    let pivot: Point = layer.position + layer.transform.translation
    return Rect(origin: pivot, size: .zero).grown(by: resting.corners.reduce(0) { max($0, ($1 - pivot).length) })
  }
}
