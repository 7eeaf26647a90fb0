import ReelGraphics

/// A layer tree prepared for sampling. A subtree that never moves is turned into a display node only once.
final class LayerSampler: Sendable {
  /// A layer at one instant, before its parent places it.
  struct Sample: Sendable {
    var node: DisplayNode
    var matrix: Matrix3D
    let center: Point

    /// The sign that the transform's determinant has while the front shows; 0 if the back shows too.
    let facing: Double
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
    activity =
      layer.clock?.activity ?? all.reduce(Activity.still) { $0.union($1 ?? .still) }.inParentTime(of: layer.timing)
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
    if !layer.isHidden, layer.opacity > 0 {
      let mask: DisplayNode? = parts.mask?.sample(at: time).placed()
      node = layer.displayNode(
        sublayers: arrange(sublayerSamples(parts, of: layer, at: time), in: layer), mask: mask, at: time)
    }
    let facing: Double = layer.isDoubleSided ? 0 : layer.transform.scale.x * layer.transform.scale.y
    return Sample(node: node, matrix: layer.matrix, center: layer.bounds.center, facing: facing)
  }

  /// Once, or for each of a replicator's copies.
  private static func sublayerSamples(_ parts: Parts, of layer: Layer, at time: Time) -> [Sample] {
    guard parts.isReplicator else { return parts.sublayers.map { $0.sample(at: time) } }
    let replication: Replication = layer.replication
    let step: Matrix3D = replication.transform.matrix.about(layer.bounds.center)
    var matrix: Matrix3D = .identity
    return (0..<replication.count).flatMap { copy in
      defer { matrix = matrix.followed(by: step) }
      return parts.sublayers.map { sublayer in
        var sample: Sample = sublayer.sample(at: time - replication.delay * Time(copy))
        sample.node = sample.node.tinted(by: replication.color(ofCopy: copy))
        sample.matrix = sample.matrix.followed(by: matrix)
        return sample
      }
    }
  }

  /// The sublayers' nodes from back to front, under their parent's perspective.
  private static func arrange(_ samples: [Sample], in parent: Layer) -> [DisplayNode] {
    let eye: Matrix3D? =
      parent.perspective > 0
      ? Matrix3D(eyeDistance: parent.perspective).about(parent.size.point(at: parent.anchorPoint)) : nil
    // Rounded, so that layers at one depth keep their order whatever the last bits say.
    let depths: [Double] = samples.map { ($0.matrix.depth(of: $0.center) * 1024).rounded() }
    return samples.indices.sorted { depths[$0] < depths[$1] }.map { samples[$0].placed(under: eye) }
  }
}

extension LayerSampler.Sample {
  func placed(under eye: Matrix3D? = nil) -> DisplayNode {
    let transform: Transform = (eye.map(matrix.followed) ?? matrix).flattened
    return transform.determinant * facing < 0 ? .empty : node.transformed(by: transform)
  }
}
