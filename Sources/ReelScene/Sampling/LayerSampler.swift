import ReelGraphics

/// A layer tree prepared for sampling. A subtree that never moves is turned into a display node only once.
///
/// Its shortcuts change no pixel: a layer that has come to rest, or that only moves as a whole, is not drawn again; one
/// that is off the canvas is left out; and long lists of siblings are bundled, so that one look decides for many.
final class LayerSampler: Sendable {
  /// A layer at one instant, before its parent places it.
  struct Sample: Sendable {
    static let nothing: Sample = Sample(node: .empty, pose: .identity)

    var node: DisplayNode
    var pose: LayerPose

    func placed(under view: Matrix3D? = nil) -> DisplayNode {
      pose.transform(under: view).map(node.transformed) ?? .empty
    }
  }

  private enum State {
    case still(Sample)
    case moving(LayerParts)

    /// Siblings that lie flat.
    case bundle([LayerSampler])
    case slides([Slide])

    init(bundling members: [LayerSampler]) {
      let slides: [Slide] = members.compactMap { if case .moving(let parts) = $0.state { parts.slide } else { nil } }
      self = slides.count == members.count ? .slides(slides) : .bundle(members)
    }
  }

  private static let bundleSize: Int = 16

  /// In the parent's time.
  let activity: Activity
  let limits: SamplingLimits
  private let state: State

  /// What it shows after `limits.restsAfter`.
  private let rest: Sample?

  convenience init(_ layer: Layer, takesShortcuts: Bool = true) {
    let parts = LayerParts(layer, takesShortcuts: takesShortcuts)
    let limits = SamplingLimits(of: layer, parts: parts, takesShortcuts: takesShortcuts)
    self.init(.moving(parts), activity: parts.activity, limits: limits)
  }

  private init(_ moving: State, activity: Activity, limits: SamplingLimits) {
    let isStill: Bool = activity.isStill && !limits.followsTime
    let state: State = isStill ? .still(Self.sample(moving, at: 0, visible: nil)) : moving
    var limits: SamplingLimits = limits
    if case .still(let sample) = state { limits.reach = sample.placed().bounds }
    (self.activity, self.limits, self.state) = (activity, limits, state)
    rest = isStill ? nil : limits.restsAfter.map { Self.sample(state, at: $0 + 1, visible: nil) }
  }

  var isStill: Bool {
    if case .still = state { true } else { false }
  }

  /// What lies outside `visible`, in the parent's coordinates, may be left out.
  func sample(at parentTime: Time, visible: Rect? = nil) -> Sample {
    if case .still(let sample) = state { return sample }
    if let rest, let end = limits.restsAfter, parentTime > end { return rest }
    if let start = limits.hiddenUntil, parentTime < start { return .nothing }
    if let visible, limits.isFlat, !limits.blends, !limits.reach.overlaps(visible) { return .nothing }
    return Self.sample(state, at: parentTime, visible: visible)
  }

  private static func sample(_ state: State, at time: Time, visible: Rect?) -> Sample {
    switch state {
    case .still(let sample): sample
    case .moving(let parts): parts.sample(at: time, visible: visible)
    case .bundle(let members):
      Sample(node: .group(members.map { $0.sample(at: time, visible: visible).placed() }), pose: .identity)
    case .slides(let slides): Sample(node: .group(slides.map { $0.placed(at: time) }), pose: .identity)
    }
  }

  /// The same siblings in a tree. Only neighbours that lie flat can share a bundle, since depth decides the order of the others.
  static func bundling(_ siblings: [LayerSampler]) -> [LayerSampler] {
    guard siblings.count > bundleSize else { return siblings }
    var result: [LayerSampler] = []
    var remaining: ArraySlice<LayerSampler> = siblings[...]
    while let first = remaining.first {
      let members: [LayerSampler] = Array(remaining.prefix(bundleSize).prefix(while: \.limits.isFlat))
      remaining = remaining.dropFirst(max(1, members.count))
      let activity: Activity = members.reduce(.still) { $0.union($1.activity) }
      result.append(
        members.count > 1
          ? LayerSampler(State(bundling: members), activity: activity, limits: SamplingLimits(around: members)) : first)
    }
    return 2 * result.count < siblings.count ? bundling(result) : result
  }
}
