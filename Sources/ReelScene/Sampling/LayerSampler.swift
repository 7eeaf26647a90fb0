import ReelGraphics

/// A layer tree prepared for sampling. A subtree that never moves is turned into a display node only once.
final class LayerSampler: Sendable {
  /// A layer at one instant, before its parent places it.
  struct Sample: Sendable {
    var node: DisplayNode
    var pose: LayerPose

    func placed(under view: Matrix3D? = nil) -> DisplayNode {
      pose.transform(under: view).map(node.transformed) ?? .empty
    }
  }

  /// In the parent's time.
  let activity: Activity

  private enum State {
    case still(Sample)
    case moving(Parts)
  }

  private final class Parts: Sendable {
    let layer: Layer
    let timeline: Timeline
    let sublayers: [LayerSampler]
    let mask: LayerSampler?
    let isReplicator: Bool

    init(_ layer: Layer) {
      timeline = Timeline(of: layer)
      isReplicator = layer.content is Replication && !layer.sublayers.isEmpty
      sublayers = layer.sublayers.map(LayerSampler.init)
      mask = layer.mask.map(LayerSampler.init)
      self.layer = layer.with {
        $0.sublayers = []
        $0.mask = nil
        $0.animations = []
      }
    }
  }

  private let state: State
  private let followsTime: Bool

  init(_ layer: Layer) {
    let parts = Parts(layer)
    let own: [Activity] = layer.animations.map(\.timing.activity) + layer.drivers.map(\.activity)
    let below: Activity = parts.sublayers.reduce(Activity.still) { $0.union($1.activity) }
    let lastCopy = LayerTiming(begin: layer.replication.delay * Time(max(0, layer.replication.count - 1)))
    let all: [Activity?] =
      own + [below, below.inParentTime(of: lastCopy), layer.content?.activity, parts.mask?.activity]
    let inside: Activity = layer.statedActivity ?? all.reduce(.still) { $0.union($1 ?? .still) }
    let outside: Activity = layer.clock?.activity ?? inside.inParentTime(of: layer.timing)
    activity = layer.presence?.activity(around: outside) ?? outside
    followsTime =
      layer.drivers.contains(where: \.followsTime) || parts.sublayers.contains(where: \.followsTime)
      || parts.mask?.followsTime == true
    state = activity.isStill && !followsTime ? .still(Self.sample(parts, at: 0)) : .moving(parts)
  }

  func sample(at parentTime: Time) -> Sample {
    switch state {
    case .still(let sample): sample
    case .moving(let parts): Self.sample(parts, at: parentTime)
    }
  }

  private static func sample(_ parts: Parts, at parentTime: Time) -> Sample {
    let (layer, time): (Layer, Time) = parts.layer.advanced(by: parts.timeline, to: parentTime)
    var node: DisplayNode = .empty
    if layer.isDrawn {
      let mask: DisplayNode? = parts.mask?.sample(at: time).placed()
      node = layer.displayNode(
        sublayers: arrange(sublayerSamples(parts, of: layer, at: layer.sublayerTime?(time) ?? time), in: layer),
        mask: mask, at: time)
    }
    return Sample(node: node, pose: LayerPose(of: layer))
  }

  /// Once, or for each of a replicator's copies.
  private static func sublayerSamples(_ parts: Parts, of layer: Layer, at time: Time) -> [Sample] {
    guard parts.isReplicator else { return parts.sublayers.map { $0.sample(at: time) } }
    let replication: Replication = layer.replication
    let step: Matrix3D = layer.copyStep
    var matrix: Matrix3D = .identity
    return (0..<replication.count).flatMap { copy in
      defer { matrix = matrix.followed(by: step) }
      return parts.sublayers.map { sublayer in
        var sample: Sample = sublayer.sample(at: time - replication.delay * Time(copy))
        sample.node = sample.node.tinted(by: replication.color(ofCopy: copy))
        sample.pose = sample.pose.followed(by: matrix)
        return sample
      }
    }
  }

  /// The sublayers' nodes from back to front, under their parent's perspective.
  private static func arrange(_ samples: [Sample], in parent: Layer) -> [DisplayNode] {
    let view: Matrix3D? = parent.sublayerView
    let depths: [Double] = samples.map(\.pose.depth)
    return samples.indices.sorted { depths[$0] < depths[$1] }.map { samples[$0].placed(under: view) }
  }
}

extension Layer {
  /// When it and all below it move, in its parent's time.
  package var activity: Activity { LayerSampler(self).activity }

  /// The whole tree with the values that it shows at a time of its parent's. A replicator's copies are left out.
  package func presentation(at parentTime: Time) -> Layer {
    let (layer, time): (Layer, Time) = advanced(by: Timeline(of: self), to: parentTime)
    return layer.with {
      $0.sampledTime = time
      $0.sublayers = sublayers.map { $0.presentation(at: sublayerTime?(time) ?? time) }
      $0.mask = mask?.presentation(at: time)
    }
  }

  func ownTime(at parentTime: Time) -> Time {
    clock.map { Time(approximating: $0.value(at: parentTime)) } ?? timing.localTime(at: parentTime)
  }

  /// The layer's own values at a time of its parent's, and its own time then.
  func advanced(by timeline: Timeline, to parentTime: Time) -> (layer: Layer, time: Time) {
    let time: Time = ownTime(at: parentTime)
    var layer: Layer = self
    for driver in drivers { driver.apply(to: &layer, at: time) }
    timeline.apply(to: &layer, at: time)
    presence?.apply(to: &layer, at: parentTime)
    return (layer, time)
  }
}
