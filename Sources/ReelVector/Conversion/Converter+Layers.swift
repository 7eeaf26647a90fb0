import ReelGraphics
import ReelScene

/// Elements that have been converted already. They pose as an image, so that a layer's display list can hold them in
/// place of its sublayers or its mask.
final class Fragment: ImageSource {
  let elements: [Element]

  /// All that it ever covers.
  let bounds: Rect

  init(_ elements: [Element], bounds: Rect) {
    self.elements = elements.grouped()
    self.bounds = elements.isEmpty ? .null : bounds
  }

  var size: Size { bounds.size }
  var node: DisplayNode { .fill(.box(RoundedRect(bounds)), with: .image(Image(self), in: bounds)) }

  func pixels(for request: ImageRequest) throws -> ImagePixels {
    throw VectorLimit(feature: "its own elements as pixels")
  }
}

extension Converter {
  /// How much more a content's part costs than a node: all their samples are held at once.
  private static let workPerPart: Int = 40

  /// A layer in its parent's coordinates, and its depth there. `pose` and `view` are what the parent adds to its place.
  func convert(
    _ layer: Layer, at parentTimes: Series<Time>, copy: Series<Matrix3D> = Series(constant: .identity),
    view: Series<Matrix3D> = Series(constant: .identity), _ precision: Precision
  ) throws -> (fragment: Fragment, depths: Series<Double>) {
    let outer: Animator = animator
    defer { animator = outer }
    animator = outer.expecting(layer.easings)
    do {
      let history = LayerHistory(of: layer, at: parentTimes.samples)
      try spend(history.states.count)
      let states: Series<Layer> = Series(history.states)
      let poses: Series<LayerPose> = states.combined(with: copy) { LayerPose(of: $0).followed(by: $1) }
      let projected: Series<Transform> = poses.combined(with: view) { $0.transform(under: $1) }
      let isShown: Series<Bool> = Series(
        projected.samples.indices.map { index in states[index].map { !$0.isHidden && projected[index] != nil } })
      let isDrawn: Series<Bool> = states.combined(with: isShown) { $1 && $0.isDrawn }
      let transforms: Series<Transform> = projected.combined(with: isShown) { $1 ? $0 : nil }
      let inner: Fragment = try interior(
        of: layer, states.combined(with: isDrawn) { $1 ? $0 : nil },
        at: Series(history.times).combined(with: isDrawn) { $1 ? $0 : nil },
        precision.magnified(by: transforms.greatestStretch))
      guard !inner.elements.isEmpty else { return (inner, Series(constant: 0)) }

      let affine: Series<Transform> = try flattened(transforms, over: inner.bounds, precision)
      let placed: [Element] = animator.placing(
        inner.elements, in: inner.bounds, by: affine, about: states.map { $0.size.point(at: $0.anchorPoint) }, precision
      )
      let opacities: Series<Double> = states.combined(with: isShown) {
        $1 && $0.effects.blendMode == .normal ? $0.opacity : nil
      }
      let elements: [Element] = placed.under(animator.opacity("opacity", opacities)).under(
        animator.display(while: isShown))
      return (Fragment(elements, bounds: affine.bounds(of: inner.bounds)), poses.map(\.depth).condensed)
    } catch var limit as VectorLimit {
      limit.layer = limit.layer ?? layer.provenance?.description(named: layer.name)
      throw limit
    }
  }

  /// In the layer's own coordinates, and opaque: a display list has nothing to fade from where the opacity is 0.
  private func interior(of layer: Layer, _ states: Series<Layer>, at times: Series<Time>, _ precision: Precision) throws
    -> Fragment
  {
    guard let start = times.values.first else { return Fragment([], bounds: .null) }
    if let text = states.filled.last?.content as? TextContent {
      words.append(text.layout.lines.map(\.text).joined(separator: " "))
    }
    let blendsBefore: Int = blendCount
    let below: DisplayNode = try sublayers(of: layer, states, at: times, precision).node
    let mask: DisplayNode? = try layer.mask.map { try convert($0, at: times, precision).fragment.node }
    let parts: DisplayNode? = try parts(of: layer, at: times, precision)?.node
    let isIsolated: Bool = blendCount > blendsBefore && (layer.effects.isIsolated || layer.effects.isSupersampled)
    let nodes: Series<DisplayNode> = states.combined(with: states.samples.count == 1 ? Series(constant: start) : times)
    { state, time in
      state.with { state in
        if state.effects.blendMode == .normal { state.opacity = 1 }
        if let parts { state.content = Drawing(parts, as: "") }
      }.displayNode(sublayers: [below], mask: mask, at: time)
    }
    clipsBlending = clipsBlending || (blendCount > blendsBefore && layer.masksToBounds && !isIsolated)
    let elements: [Element] = try convert(nodes, precision)
    return Fragment(isIsolated ? elements.isolated : elements, bounds: nodes.bounds)
  }

  private func sublayers(of layer: Layer, _ states: Series<Layer>, at own: Series<Time>, _ precision: Precision) throws
    -> Fragment
  {
    guard !layer.sublayers.isEmpty else { return Fragment([], bounds: .null) }
    let times: Series<Time> = layer.sublayerTime.map { own.map($0) } ?? own
    // Without perspective, the view is one transform around them all.
    let hasDepth: Bool = states.values.contains(where: \.hasDepth)
    let view: Series<Matrix3D> = states.map { hasDepth ? $0.sublayerView ?? .identity : .identity }.condensed
    let around: Series<Transform> = states.map { hasDepth ? .identity : $0.view }.condensed
    let inner: Precision = precision.magnified(by: around.greatestStretch)

    let steps: Series<Matrix3D> = states.map(\.copyStep).condensed
    var copy: Series<Matrix3D> = Series(constant: .identity)
    var found: [(fragment: Fragment, depths: Series<Double>)] = []
    for number in 0..<layer.replication.count {
      let delayed: Series<Time> =
        number == 0 ? times : times.combined(with: states) { $0 - $1.replication.delay * Time(number) }
      let colors: Series<Color> = states.map { $0.replication.color(ofCopy: number) }.condensed
      for sublayer in layer.sublayers {
        let (fragment, depths): (Fragment, Series<Double>) = try convert(
          sublayer, at: delayed, copy: copy, view: view, inner)
        found.append((Fragment(try convert(colors.map(fragment.node.tinted), inner), bounds: fragment.bounds), depths))
      }
      copy = copy.combined(with: steps) { $0.followed(by: $1) }
    }

    let depths: [[Double]] = found.map(\.depths.filled)
    let orders: Series<[Int]> = Series(
      (0..<(depths.map(\.count).max() ?? 1)).map { sample in
        let now: [Double] = depths.map { $0.isEmpty ? 0 : $0[min(sample, $0.count - 1)] }
        return now.indices.sorted { now[$0] < now[$1] }
      })
    let elements: [Element] = try alternatives(in: orders, by: \.self) { order, _ in
      order.flatMap { found[$0].fragment.elements }
    }
    let bounds: Rect = found.reduce(.null) { $0.union($1.fragment.bounds) }
    return Fragment(animator.placing(elements, in: bounds, by: around, precision), bounds: around.bounds(of: bounds))
  }

  /// A content's parts that come and go, each followed by itself.
  private func parts(of layer: Layer, at times: Series<Time>, _ precision: Precision) throws -> Fragment? {
    guard let content = layer.content as? any TransientParts else { return nil }
    var lives: [[Double]: [Int: DisplayNode]] = [:]
    for (sample, time) in times.samples.enumerated() {
      let parts: [(order: [Double], node: DisplayNode)] = time.map(content.parts) ?? []
      try spend(parts.count * Self.workPerPart)
      for (order, node) in parts { lives[order, default: [:]][sample] = node }
    }
    var bounds: Rect = .null
    let elements: [Element] = try lives.sorted { $0.key.lexicographicallyPrecedes($1.key) }.flatMap { _, life in
      let nodes = Series<DisplayNode>(times.samples.indices.map { times[$0] == nil ? nil : life[$0] ?? .empty })
      bounds = bounds.union(nodes.bounds)
      return try convert(nodes, precision)
    }
    return Fragment(elements, bounds: bounds)
  }
}

extension Series<Transform> {
  fileprivate func bounds(of rect: Rect) -> Rect { values.reduce(.null) { $0.union($1.bounds(of: rect)) } }
}
