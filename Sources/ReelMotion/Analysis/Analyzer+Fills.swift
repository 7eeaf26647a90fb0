import ReelGraphics

/// What of a paint cannot be animated.
enum PaintStructure: Hashable {
  case color
  case gradient(Gradient.Geometry, stopCount: Int)
  case picture(Pictures.Subject)

  init(of paint: Paint) {
    self =
      switch paint {
      case .color: .color
      case .gradient(let gradient, _) where gradient.kind == .conic: .picture(.conic(gradient))
      case .gradient(let gradient, _): .gradient(gradient.kind, stopCount: gradient.colors.count)
      case .image(let image, _): .picture(.image(image))
      }
  }
}

extension Analyzer {
  func fill(
    _ shapes: Series<Shape>, as shape: ShapeStructure, with paints: Series<Paint>, as paint: PaintStructure,
    _ precision: Precision
  ) throws -> [Motion] {
    guard case .picture(let subject) = paint else {
      let fill = Fill(shapes, as: shape, with: paints, glyphs: try glyphs(of: shapes))
      let bounds: Rect = shapes.values.reduce(.null) { $0.union($1.bounds) }
      return [Motion(.fill(fill), bounds: bounds, precision: precision, origin: origin)]
    }
    if case .image(let image) = subject, let fragment = image.source as? Fragment { return fragment.motions }
    return try picture(subject, in: shapes, over: paints.map(\.rect), precision)
  }

  /// `bounds` is all that the result ever covers.
  func mask(_ parts: [Motion], in bounds: Rect, by given: Series<DisplayNode>, isInverted: Bool, _ precision: Precision)
    throws -> [Motion]
  {
    guard !parts.isEmpty else { return [] }
    let masks: Series<DisplayNode> = given.condensed.map(\.simplified)
    let clips: Series<DisplayNode> = masks.map { node in
      guard case .fill(let shape, .color(let color)) = node.content, color.alpha >= 1 else { return nil }
      switch shape {
      case .box, .path: return .fill(shape, with: .color(.black))
      default: return nil
      }
    }
    let kind: Motion.Kind =
      clips.values.count == masks.values.count && !isInverted
      ? .clipped(to: try motions(of: clips, precision))
      : .masked(by: try motions(of: masks, precision), isInverted: isInverted)
    return wrap(parts, in: kind, covering: bounds, precision)
  }

  private func picture(
    _ subject: Pictures.Subject, in shapes: Series<Shape>, over rects: Series<Rect>, _ precision: Precision
  ) throws
    -> [Motion]
  {
    if case .image(let image) = subject, image.source is any StreamedSource, clock.times.count > 1 {
      throw VectorLimit(feature: "video")
    }
    let placements: Series<Transform> = rects.map(Transform.init(unitSquareTo:))
    let covered: Rect = shapes.combined(with: placements) { $1.inverse?.bounds(of: $0.bounds) }.values.reduce(.null) {
      $0.union($1)
    }
    let size: Size = rects.values.reduce(.zero) { Size(max($0.width, $1.width), max($0.height, $1.height)) }
    let number: Int = try pictures.number(
      of: subject, covering: covered, size: Size(size.width * precision.zoom, size.height * precision.zoom))
    let picture = Motion(
      .picture(number, subject), bounds: covered, precision: precision.magnified(by: placements.greatestStretch),
      origin: origin)
    let placed: [Motion] = place([picture], by: placements, precision)
    let fillsShape: Series<Bool> = shapes.combined(with: rects) { $0 == .box(RoundedRect($1)) }
    guard fillsShape.values.contains(false) || covered != Pictures.unitSquare else { return placed }
    let masks: Series<DisplayNode> = shapes.map { .fill($0, with: .color(.black)) }
    return try mask(placed, in: masks.bounds, by: masks, isInverted: false, precision)
  }

  private func glyphs(of shapes: Series<Shape>) throws -> [Fill.GlyphUse] {
    struct Look: Hashable {
      let glyph: Glyph?
      let scale: Double
    }
    let runs: Series<[PlacedGlyph]> = shapes.map { if case .glyphs(let run) = $0 { run.glyphs } else { nil } }
    return try (0..<runs.values.reduce(0) { max($0, $1.count) }).flatMap { place in
      let placed: Series<PlacedGlyph?> = runs.map { .some($0.dropFirst(place).first) }
      return try alternatives(in: placed, by: { Look(glyph: $0?.glyph, scale: $0?.scale ?? 0) }) {
        look, uses, isShown -> [Fill.GlyphUse] in
        guard let outline = look.glyph?.outline, !outline.elements.isEmpty else { return [] }
        let origins: Series<Point> = uses.map { $0?.origin }.condensed
        return [Fill.GlyphUse(outline: outline.mapPoints { $0 * look.scale }, origins: origins, isShown: isShown)]
      }
    }
  }
}

extension Paint {
  fileprivate var rect: Rect? {
    switch self {
    case .color: nil
    case .gradient(_, let rect), .image(_, let rect): rect
    }
  }
}
