import ReelGraphics

/// What the samples of a node must share to be one part whose numbers are animated.
private enum Structure: Hashable {
  case empty
  case fill(ShapeStructure, PaintStructure)
  case group(count: Int)
  case masked(isInverted: Bool)
  case composited(BlendMode)
  case tinted, shadow, filtered, blurred, unsupported(String)

  init(of node: DisplayNode) {
    guard !node.isEmpty else {
      self = .empty
      return
    }
    self =
      switch node.content {
      case .fill(let shape, let paint): .fill(ShapeStructure(of: shape), PaintStructure(of: paint))
      case .group(let parts): .group(count: parts.count)
      case .masked(_, _, let isInverted): .masked(isInverted: isInverted)
      case .composited(_, let mode, _): .composited(mode)
      case .tinted: .tinted
      case .shadow: .shadow
      case .filtered: .filtered
      case .blurred: .blurred
      case .backdrop: .unsupported("a backdrop that is blurred or filtered")
      case .averaged: .unsupported("motion blur")
      case .transformed, .faded, .aligned, .supersampled: .group(count: 1)
      }
  }
}

extension Analyzer {
  func motions(of given: Series<DisplayNode>, _ precision: Precision) throws -> [Motion] {
    let nodes: Series<DisplayNode> = given.condensed.map(\.simplified)
    try spend(nodes.count)
    let shown: Series<DisplayNode> = nodes.map { $0.isEmpty ? nil : $0 }
    let display: Motion.Kind = .shown(while: nodes.map { !$0.isEmpty })

    // A fade or a transform leaves no node while it does nothing. So a sample without one is read as having a neutral one.
    let fades: Series<(node: DisplayNode, opacity: Double)> = shown.map {
      if case .faded(let node, let opacity) = $0.content { (node, opacity) } else { ($0, 1) }
    }
    if fades.values.contains(where: { $0.opacity < 1 }) {
      let inner: [Motion] = try motions(of: fades.map(\.node), precision)
      return wrap(wrap(inner, in: .faded(fades.map(\.opacity).condensed), precision), in: display, precision)
    }
    let moves: Series<(node: DisplayNode, transform: Transform)> = shown.map {
      if case .transformed(let node, let transform) = $0.content { (node, transform) } else { ($0, .identity) }
    }
    if moves.values.contains(where: { $0.transform != .identity }) {
      let inner: Series<DisplayNode> = moves.map(\.node)
      let transforms: Series<Transform> = try flattened(moves.map(\.transform), over: inner.bounds, precision)
      let parts: [Motion] = try motions(of: inner, precision.magnified(by: transforms.greatestStretch))
      return wrap(place(parts, by: transforms, precision), in: display, precision)
    }
    return try alternatives(in: nodes.withoutBlips, by: Structure.init) { structure, nodes, isShown in
      wrap(try motions(of: nodes.condensed, as: structure, precision), in: .shown(while: isShown), precision)
    }
  }

  /// The transforms as affine ones. It throws if that would move a corner of `bounds` visibly.
  func flattened(_ transforms: Series<Transform>, over bounds: Rect, _ precision: Precision) throws -> Series<Transform>
  {
    let affine: Series<Transform> = transforms.map { transform in
      guard !transform.isAffine else { return transform }
      let depth: Double = transform.w.value(at: bounds.center)
      func divided(_ row: Transform.Row) -> Transform.Row {
        Transform.Row(row.x / depth, row.y / depth, row.constant / depth)
      }
      return depth > 0 ? Transform(x: divided(transform.x), y: divided(transform.y)) : Transform(scale: 0)
    }
    let isFlat: Series<Bool> = transforms.combined(with: affine) { exact, affine in
      exact.isAffine || (exact.w.x == 0 && exact.w.y == 0)
        || bounds.corners.allSatisfy { (exact.apply(to: $0) - affine.apply(to: $0)).length <= precision.tolerance }
    }
    guard !isFlat.values.contains(false) else { throw VectorLimit(feature: "a turn in perspective") }
    return affine
  }

  private func motions(of nodes: Series<DisplayNode>, as structure: Structure, _ precision: Precision) throws
    -> [Motion]
  {
    let contents: Series<DisplayNode.Content> = nodes.map(\.content)
    let inner: Series<DisplayNode> = nodes.map(\.parts.first)
    func around(_ kind: Motion.Kind) throws -> [Motion] {
      wrap(try motions(of: inner, precision), in: kind, covering: nodes.bounds, precision)
    }
    switch structure {
    case .empty:
      return []
    case .fill(let shape, let paint):
      let fills: Series<(Shape, Paint)> = contents.map {
        if case .fill(let shape, let paint) = $0 { (shape, paint) } else { nil }
      }
      return try fill(fills.map(\.0), as: shape, with: fills.map(\.1), as: paint, precision)
    case .group(let count):
      return try (0..<count).flatMap { index in try motions(of: nodes.map { $0.parts[index] }, precision) }
    case .masked(let isInverted):
      let masks: Series<DisplayNode> = contents.map { if case .masked(_, let mask, _) = $0 { mask } else { nil } }
      return try mask(motions(of: inner, precision), in: nodes.bounds, by: masks, isInverted: isInverted, precision)
    case .composited(let mode):
      blendCount += mode == .normal || mode == .plusLighter ? 0 : 1
      return try around(.blended(mode))
    case .tinted:
      let colors: Series<Color> = contents.map { if case .tinted(_, let color) = $0 { color } else { nil } }
      let plain: Series<DisplayNode> = inner.combined(with: colors) { $0.multiplied(by: $1) }
      return try plain.values.count < colors.values.count
        ? around(.tinted(colors.condensed)) : motions(of: plain, precision)
    case .shadow:
      let shadows: Series<Shadow> = contents.map { if case .shadow(let shadow) = $0 { shadow } else { nil } }
      let cast: [Motion] = wrap(
        try motions(of: shadows.map(\.caster), precision),
        in: .shadow(shadows.map(\.color).condensed, sigmas: shadows.map(\.sigma).condensed),
        covering: shadows.values.reduce(.null) { $0.union($1.bounds.moved(by: $1.offset * -1)) }, precision)
      return place(cast, by: shadows.map { Transform(translation: $0.offset) }, precision)
    case .filtered:
      let filters: Series<ColorFilter> = contents.map { if case .filtered(_, let filter) = $0 { filter } else { nil } }
      return try around(.filtered(filters.condensed))
    case .blurred:
      let sigmas: Series<Double> = contents.map { if case .blurred(_, let sigma) = $0 { sigma } else { nil } }
      return try around(.blurred(sigmas: sigmas.condensed))
    case .unsupported(let feature):
      throw VectorLimit(feature: feature)
    }
  }
}

extension Series<DisplayNode> {
  /// A morphing path has another structure at the very instant of a keyframe. Such a lone sample is replaced by the next.
  fileprivate var withoutBlips: Series {
    let (samples, structures): ([DisplayNode?], [Structure?]) = (samples, map(Structure.init).samples)
    return Series(
      samples.indices.map { index in
        guard index + 2 < samples.count, case .fill? = structures[index], case .fill? = structures[index + 1] else {
          return samples[index]
        }
        let isBlip: Bool =
          (index == 0 || structures[index - 1] != structures[index]) && structures[index + 1] != structures[index]
        return samples[isBlip && structures[index + 1] == structures[index + 2] ? index + 1 : index]
      })
  }

  /// All that it ever covers.
  var bounds: Rect { values.reduce(.null) { $0.union($1.bounds) } }
}
