import ReelGraphics

/// A layer tree prepared for sampling. A subtree that never moves is turned into a display node only once.
final class LayerSampler: Sendable {
  /// A layer at one instant, before its parent places it.
  struct Sample: Sendable {
    let node: DisplayNode
    let matrix: Matrix3D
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

    init(_ layer: Layer) {
      timeline = Timeline(of: layer)
      sublayers = layer.sublayers.map(LayerSampler.init)
      mask = layer.mask.map(LayerSampler.init)
      self.layer = layer.with { ($0.sublayers, $0.mask, $0.animations) = ([], nil, []) }
    }
  }

  private let state: State

  init(_ layer: Layer) {
    let parts = Parts(layer)
    let own: Activity = layer.animations.reduce(layer.content?.activity ?? .still) { $0.union($1.timing.activity) }
    let below: Activity = parts.sublayers.reduce(Activity.still) { $0.union($1.activity) }
    activity = own.union(below).union(parts.mask?.activity ?? .still).inParentTime(of: layer.timing)
    state = activity.isStill ? .still(Self.sample(parts, at: 0)) : .moving(parts)
  }

  func sample(at parentTime: Time) -> Sample {
    switch state {
    case .still(let sample): sample
    case .moving(let parts): Self.sample(parts, at: parentTime)
    }
  }

  private static func sample(_ parts: Parts, at parentTime: Time) -> Sample {
    let time: Time = parts.layer.timing.localTime(at: parentTime)
    var layer: Layer = parts.layer
    parts.timeline.apply(to: &layer, at: time)
    var node: DisplayNode = .empty
    if !layer.isHidden, layer.opacity > 0 {
      let mask: DisplayNode? = parts.mask?.sample(at: time).placed()
      node = layer.displayNode(
        sublayers: arrange(parts.sublayers.map { $0.sample(at: time) }, in: layer), mask: mask, at: time)
    }
    let facing: Double = layer.isDoubleSided ? 0 : layer.transform.scale.x * layer.transform.scale.y
    return Sample(node: node, matrix: layer.matrix, center: layer.bounds.center, facing: facing)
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
