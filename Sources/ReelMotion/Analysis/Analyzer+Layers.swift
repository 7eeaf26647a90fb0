import ReelGraphics
import ReelScene

/// Motion that has been found already. It poses as an image, so that a layer's display list can hold it in place of its
/// sublayers or its mask.
final class Fragment: ImageSource {
  let motions: [Motion]

  init(_ motions: [Motion]) {
    self.motions = motions
  }

  var size: Size { motions.bounds.size }

  var node: DisplayNode {
    let bounds: Rect = motions.bounds
    return .fill(.box(RoundedRect(bounds)), with: .image(Image(self), in: bounds))
  }

  func pixels(for request: ImageRequest) throws -> ImagePixels {
    throw VectorLimit(feature: "its own parts as pixels")
  }
}

/// A layer in its parent's coordinates.
struct LayerTrack {
  var motions: [Motion] = []

  /// The same before it is faded or hidden.
  var opaque: [Motion] = []
  var depths: Series<Double> = Series(constant: 0)

  /// Whether it is a scene that fades in, where that takes no blend mode.
  var isFadingIn: Series<Bool> = Series(constant: false)
}

extension Analyzer {
  /// How much more a content's part costs than a node: all their samples are held at once.
  private static let workPerPart: Int = 40

  /// `copy` and `view` are what the parent adds to the layer's place.
  func track(
    _ layer: Layer, at parentTimes: Series<Time>, copy: Series<Matrix3D> = Series(constant: .identity),
    view: Series<Matrix3D> = Series(constant: .identity), _ precision: Precision
  ) throws -> LayerTrack {
    let outer: Motion.Origin = origin
    defer { origin = outer }
    origin = Motion.Origin(
      layer: layer.provenance?.description(named: layer.name) ?? outer.layer, easings: layer.easings)
    do {
      let history = LayerHistory(of: layer, at: parentTimes.samples)
      try spend(history.states.count)
      var track = LayerTrack()
      var states: Series<Layer> = holdingTextBetweenFrames(Series(history.states), of: layer)
      if let duration = layer.sceneDuration {
        let isCurrent: Series<Bool> = states.combined(with: Series(history.times)) { !$0.isHidden && $1 < duration }
        addChapter(named: layer.sublayers.first?.name, at: isCurrent.samples)
        if !hasBlendModes {
          track.isFadingIn = states.map { $0.isDrawn && $0.effects.blendMode != .normal }
          states = states.map { $0.with { $0.effects.blendMode = .normal } }
        }
      }
      let poses: Series<LayerPose> = states.combined(with: copy) { LayerPose(of: $0).followed(by: $1) }
      let projected: Series<Transform> = poses.combined(with: view) { $0.transform(under: $1) }
      let isShown: Series<Bool> = Series(
        (0..<projected.count).map { index in states[index].map { !$0.isHidden && projected[index] != nil } })
      let isDrawn: Series<Bool> = states.combined(with: isShown) { $1 && $0.isDrawn }
      let transforms: Series<Transform> = projected.combined(with: isShown) { $1 ? $0 : nil }
      let inner: [Motion] = try interior(
        of: layer, states.combined(with: isDrawn) { $1 ? $0 : nil },
        at: Series(history.times).combined(with: isDrawn) { $1 ? $0 : nil },
        precision.magnified(by: transforms.greatestStretch))
      guard !inner.isEmpty else { return track }

      let affine: Series<Transform> = try flattened(transforms, over: inner.bounds, precision)
      track.opaque = place(inner, by: affine, about: states.map { $0.size.point(at: $0.anchorPoint) }, precision)
      let opacities: Series<Double> = states.combined(with: isShown) {
        $1 && $0.effects.blendMode == .normal ? $0.opacity : nil
      }
      let faded: [Motion] = wrap(track.opaque, in: .faded(opacities.condensed), precision)
      track.motions = wrap(wrap(faded, in: .shown(while: isShown), precision), in: .bundle(name: layer.name), precision)
      track.depths = poses.map(\.depth).condensed
      return track
    } catch var limit as VectorLimit {
      limit.layer = limit.layer ?? origin.layer
      throw limit
    }
  }

  /// Where a format changes glyphs only at frames, their places must not change in between either.
  private func holdingTextBetweenFrames(_ states: Series<Layer>, of layer: Layer) -> Series<Layer> {
    guard let step = clock.samplesPerFrame, states.count > 1, states.values.first?.content is TextContent else {
      return states
    }
    return Series(
      (0..<states.count).map { index in
        guard let held = states[index - index % step]?.text else { return states[index] }
        return states[index]?.with { ($0.text.number, $0.text.layoutForNumber) = (held.number, held.layoutForNumber) }
      })
  }

  /// A poster or a bounce may cut a scene in two, and then the longer part counts.
  private func addChapter(named name: String?, at isCurrent: [Bool?]) {
    let runs: [Range<Int>] = isCurrent.split { $0 != true }.map(\.indices)
    if let longest = runs.max(by: { $0.count < $1.count }) {
      chapters.append(SceneMotion.Chapter(name: name, samples: longest))
    }
  }

  /// In the layer's own coordinates, and opaque: a display list has nothing to fade from where the opacity is 0.
  private func interior(of layer: Layer, _ states: Series<Layer>, at times: Series<Time>, _ precision: Precision) throws
    -> [Motion]
  {
    guard let start = times.values.first else { return [] }
    if let text = states.filled.last?.content as? TextContent {
      words.append(text.layout.lines.map(\.text).joined(separator: " "))
    }
    let blendsBefore: Int = blendCount
    let below: DisplayNode = Fragment(try sublayers(of: layer, states, at: times, precision)).node
    let mask: DisplayNode? = try layer.mask.map { Fragment(try track($0, at: times, precision).motions).node }
    let parts: DisplayNode? = try parts(of: layer, at: times, precision)?.node
    let isIsolated: Bool = blendCount > blendsBefore && (layer.effects.isIsolated || layer.effects.isSupersampled)
    let nodes: Series<DisplayNode> = states.combined(with: states.count == 1 ? Series(constant: start) : times) {
      state, time in
      state.with { state in
        if state.effects.blendMode == .normal { state.opacity = 1 }
        if let parts { state.content = Drawing(parts, as: "") }
      }.displayNode(sublayers: [below], mask: mask, at: time)
    }
    clipsBlending = clipsBlending || (blendCount > blendsBefore && layer.masksToBounds && !isIsolated)
    let found: [Motion] = try motions(of: nodes, precision)
    return wrap(isIsolated ? wrap(found, in: .blended(.normal), precision) : found, in: .bundle(name: nil), precision)
  }

  private func sublayers(of layer: Layer, _ states: Series<Layer>, at own: Series<Time>, _ precision: Precision) throws
    -> [Motion]
  {
    guard !layer.sublayers.isEmpty else { return [] }
    let times: Series<Time> = layer.sublayerTime.map { own.map($0) } ?? own
    // Without perspective, the view is one transform around them all.
    let hasDepth: Bool = states.values.contains(where: \.hasDepth)
    let view: Series<Matrix3D> = states.map { hasDepth ? $0.sublayerView ?? .identity : .identity }.condensed
    let around: Series<Transform> = states.map { hasDepth ? .identity : $0.view }.condensed
    let inner: Precision = precision.magnified(by: around.greatestStretch)

    let steps: Series<Matrix3D> = states.map(\.copyStep).condensed
    var copy: Series<Matrix3D> = Series(constant: .identity)
    var found: [LayerTrack] = []
    for number in 0..<layer.replication.count {
      let delayed: Series<Time> =
        number == 0 ? times : times.combined(with: states) { $0 - $1.replication.delay * Time(number) }
      let colors: Series<Color> = states.map { $0.replication.color(ofCopy: number) }.condensed
      for sublayer in layer.sublayers {
        var next: LayerTrack = try track(sublayer, at: delayed, copy: copy, view: view, inner)
        next.motions = try motions(of: colors.map(Fragment(next.motions).node.tinted), inner)
        if let last = found.indices.last { found[last].motions += backing(of: found[last], under: next, inner) }
        found.append(next)
      }
      copy = copy.combined(with: steps) { $0.followed(by: $1) }
    }

    let depths: [[Double]] = found.map(\.depths.filled)
    let orders: Series<[Int]> = Series(
      (0..<(depths.map(\.count).max() ?? 1)).map { sample in
        let now: [Double] = depths.map { $0.isEmpty ? 0 : $0[min(sample, $0.count - 1)] }
        return now.indices.sorted { now[$0] < now[$1] }
      })
    let arranged: [Motion] = try alternatives(in: orders, by: \.self) { order, _, isShown in
      wrap(order.flatMap { found[$0].motions }, in: .shown(while: isShown), inner)
    }
    return wrap(place(arranged, by: around, precision), in: .bundle(name: nil), precision)
  }

  /// Two scenes that fade should be added. The same comes of keeping the first opaque wherever the second covers it.
  private func backing(of leaving: LayerTrack, under coming: LayerTrack, _ precision: Precision) -> [Motion] {
    guard coming.isFadingIn.values.contains(true), !coming.opaque.isEmpty else { return [] }
    let covered: [Motion] = wrap(leaving.opaque, in: .masked(by: coming.opaque, isInverted: false), precision)
    return wrap(covered, in: .shown(while: coming.isFadingIn), precision)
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
    let found: [Motion] = try lives.sorted { $0.key.lexicographicallyPrecedes($1.key) }.flatMap { _, life in
      try motions(of: Series((0..<times.count).map { times[$0] == nil ? nil : life[$0] ?? .empty }), precision)
    }
    return Fragment(wrap(found, in: .bundle(name: nil), precision))
  }
}
