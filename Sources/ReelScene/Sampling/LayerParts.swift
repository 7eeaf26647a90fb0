import ReelGraphics

/// One layer with the samplers of those below it, and how they make a picture.
final class LayerParts: Sendable {
  /// Without its sublayers, its mask and its animations.
  let layer: Layer
  let sublayers: [LayerSampler]
  let mask: LayerSampler?

  /// In the parent's time.
  let activity: Activity

  /// The traits of each property that its animations change.
  let animated: [LayerProperty.Traits]
  let isReplicator: Bool
  private let timeline: Timeline

  /// All that it draws at full opacity, if it only ever moves and fades as a whole.
  private let rigidNode: DisplayNode?
  let slide: Slide?

  init(_ whole: Layer, takesShortcuts: Bool) {
    layer = whole.with { ($0.sublayers, $0.mask, $0.animations) = ([], nil, []) }
    timeline = Timeline(of: whole)
    animated = whole.animations.flatMap(\.properties).map(\.traits)
    isReplicator = whole.content is Replication && !whole.sublayers.isEmpty
    let samplers: [LayerSampler] = whole.sublayers.map { LayerSampler($0, takesShortcuts: takesShortcuts) }
    sublayers = takesShortcuts && !isReplicator ? LayerSampler.bundling(samplers) : samplers
    mask = whole.mask.map { LayerSampler($0, takesShortcuts: takesShortcuts) }

    let own: [Activity] = whole.animations.map(\.timing.activity) + whole.drivers.map(\.activity)
    let below: Activity = sublayers.reduce(Activity.still) { $0.union($1.activity) }
    let lastCopy = LayerTiming(begin: whole.replication.delay * Time(max(0, whole.replication.count - 1)))
    let all: [Activity?] = own + [below, below.inParentTime(of: lastCopy), whole.content?.activity, mask?.activity]
    let inside: Activity = whole.statedActivity ?? all.reduce(.still) { $0.union($1 ?? .still) }
    let outside: Activity = whole.clock?.activity ?? inside.inParentTime(of: whole.timing)
    activity = whole.presence?.activity(around: outside) ?? outside

    let isRigid: Bool =
      takesShortcuts && !activity.isStill && whole.drivers.isEmpty && whole.content?.activity.isStill != false
      && sublayers.allSatisfy(\.isStill) && mask?.isStill != false && whole.effects.blendMode == .normal
      && whole.seam == nil
      && whole.presence?.effects.contains(.blur) != true
      && animated.allSatisfy { $0.contains(.rigid) }
    rigidNode =
      isRigid
      ? Self.node(
        of: layer.with { $0.opacity = 1 }, around: sublayers, mask: mask, isReplicator: isReplicator, at: 0,
        visible: nil) : nil
    slide = rigidNode.flatMap { Slide(whole, node: $0) }
  }

  func sample(at parentTime: Time, visible: Rect?) -> LayerSampler.Sample {
    let (now, time): (Layer, Time) = layer.advanced(by: timeline, to: parentTime)
    let pose = LayerPose(of: now)
    guard now.isDrawn else { return LayerSampler.Sample(node: .empty, pose: pose) }
    if let rigidNode {
      return LayerSampler.Sample(
        node: now.opacity < 1 ? rigidNode.isolated.faded(to: now.opacity) : rigidNode, pose: pose)
    }

    // What is off the canvas still counts where it is blurred, or where its bounds decide how the rest is drawn.
    let needsAll: Bool =
      sublayers.isEmpty || isReplicator || now.shadowOpacity > 0 || now.effects.blur > 0 || now.effects.isSupersampled
      || now.seam != nil || now.hasDepth
    let inner: Rect? = needsAll ? nil : visible.flatMap { now.view.followed(by: now.matrix.flattened).source(of: $0) }
    return LayerSampler.Sample(
      node: Self.node(of: now, around: sublayers, mask: mask, isReplicator: isReplicator, at: time, visible: inner),
      pose: pose)
  }

  private static func node(
    of layer: Layer, around sublayers: [LayerSampler], mask: LayerSampler?, isReplicator: Bool, at time: Time,
    visible: Rect?
  ) -> DisplayNode {
    let inner: Time = layer.sublayerTime?(time) ?? time
    let samples: [LayerSampler.Sample] =
      isReplicator
      ? copies(of: sublayers, in: layer, at: inner) : sublayers.map { $0.sample(at: inner, visible: visible) }
    return layer.displayNode(sublayers: arrange(samples, in: layer), mask: mask?.sample(at: time).placed(), at: time)
  }

  private static func copies(of sublayers: [LayerSampler], in layer: Layer, at time: Time) -> [LayerSampler.Sample] {
    let (replication, step): (Replication, Matrix3D) = (layer.replication, layer.copyStep)
    var matrix: Matrix3D = .identity
    return (0..<replication.count).flatMap { copy in
      defer { matrix = matrix.followed(by: step) }
      return sublayers.map { sublayer in
        let sample: LayerSampler.Sample = sublayer.sample(at: time - replication.delay * Time(copy))
        return LayerSampler.Sample(
          node: sample.node.tinted(by: replication.color(ofCopy: copy)), pose: sample.pose.followed(by: matrix))
      }
    }
  }

  /// The sublayers' nodes from back to front, under their parent's view.
  private static func arrange(_ samples: [LayerSampler.Sample], in parent: Layer) -> [DisplayNode] {
    guard !samples.isEmpty else { return [] }
    let eye: Matrix3D? = parent.hasDepth ? parent.sublayerView : nil
    let depths: [Double] = samples.map(\.pose.depth)
    let nodes: [DisplayNode] =
      depths.allSatisfy { $0 == 0 }
      ? samples.map { $0.placed(under: eye) }
      : samples.indices.sorted { depths[$0] < depths[$1] }.map { samples[$0].placed(under: eye) }
    return eye != nil || parent.view == .identity ? nodes : [DisplayNode.group(nodes).transformed(by: parent.view)]
  }
}
