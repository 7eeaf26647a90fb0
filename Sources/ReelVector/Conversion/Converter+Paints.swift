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

extension Converter {
  private typealias PlacedGradient = (gradient: Gradient, rect: Rect)

  func fill(
    _ shapes: Series<Shape>, as shape: ShapeStructure, with paints: Series<Paint>, as paint: PaintStructure,
    _ precision: Precision
  ) throws -> [Element] {
    switch paint {
    case .color:
      let colors: Series<Color> = paints.map { if case .color(let color) = $0 { color } else { nil } }
      return try element(of: shapes, as: shape, precision) { name, opacity in
        [
          animator.color(name, colors, default: name == "fill" ? "#000" : nil),
          animator.opacity(opacity, colors.map(\.alpha)),
        ]
      }
    case .gradient(let kind, let stopCount):
      let gradients: Series<PlacedGradient> = paints.map {
        if case .gradient(let gradient, let rect) = $0 { (gradient, rect) } else { nil }
      }
      let server: Element = gradient(gradients, kind: kind, stopCount: stopCount, precision)
      return try element(of: shapes, as: shape, precision) { name, _ in [definitions.reference(name, to: server)] }
    case .picture(let subject):
      if case .image(let image) = subject, let fragment = image.source as? Fragment { return fragment.elements }
      return try picture(subject, in: shapes, over: paints.map(\.rect), precision)
    }
  }

  private func picture(
    _ subject: Pictures.Subject, in shapes: Series<Shape>, over rects: Series<Rect>, _ precision: Precision
  ) throws
    -> [Element]
  {
    if case .image(let image) = subject, image.source is any StreamedSource, animator.clock.times.count > 1 {
      throw VectorLimit(feature: "video")
    }
    let placements: Series<Transform> = rects.map(Transform.init(unitSquareTo:))
    let covered: Rect = shapes.combined(with: placements) { $1.inverse?.bounds(of: $0.bounds) }.values.reduce(.null) {
      $0.union($1)
    }
    let size: Size = rects.values.reduce(.zero) { Size(max($0.width, $1.width), max($0.height, $1.height)) }
    let zoom: Double = Precision.canvas.tolerance / precision.tolerance
    let address: String = try pictures.address(
      of: subject, covering: covered, size: Size(size.width * zoom, size.height * zoom))
    let elements: [Element] = animator.placing(
      [Element("use", [Attribute("href", address)])], in: covered, by: placements, precision)
    let fillsShape: Series<Bool> = shapes.combined(with: rects) { $0 == .box(RoundedRect($1)) }
    guard fillsShape.values.contains(false) || covered != Pictures.unitSquare else { return elements }
    let masks: Series<DisplayNode> = shapes.map { .fill($0, with: .color(.black)) }
    return try masking(elements, in: masks.bounds, by: masks, isInverted: false, precision)
  }

  private func gradient(
    _ placed: Series<PlacedGradient>, kind: Gradient.Geometry, stopCount: Int, _ precision: Precision
  ) -> Element {
    // SVG's offsets run from 0 to 1, so the ends are moved out to the furthest stops.
    let stops: Series<[Double]> = placed.map(\.gradient.stops)
    let low: Double = kind == .radial ? 0 : stops.values.reduce(0) { min($0, $1.first ?? 0) }
    let span: Double = stops.values.reduce(1) { max($0, $1.last ?? 1) } - low
    let length: Double = span * placed.values.reduce(0) { max($0, $1.rect.width, $1.rect.height) }
    let colors: [Element] = (0..<stopCount).map { index in
      let color: Series<Color> = placed.map { $0.gradient.colors[index] }
      let attributes: [Attribute] = [
        animator.number(
          "offset", stops.map { ($0[index] - low) / span }, precision.magnified(by: length), default: "0"),
        animator.color("stop-color", color, default: "#000"), animator.opacity("stop-opacity", color.map(\.alpha)),
      ]
      return Element("stop", attributes)
    }
    let geometry: [Attribute] =
      kind == .radial
      ? circle(of: placed, growing: span, precision) : line(of: placed, from: low, to: low + span, precision)
    return Element(
      kind == .radial ? "radialGradient" : "linearGradient", [Attribute("gradientUnits", "userSpaceOnUse")] + geometry,
      children: colors)
  }

  /// Lines of one colour are square to the axis in unit space, and so not in a rectangle that is no square.
  private func line(of placed: Series<PlacedGradient>, from low: Double, to high: Double, _ precision: Precision)
    -> [Attribute]
  {
    let ends: Series<[Double]> = placed.map { gradient, rect in
      let axis: Point = gradient.endPoint - gradient.startPoint
      let slope: Point = Point(axis.x / rect.width, axis.y / rect.height) * (1 / axis.dot(axis))
      let way: Point = slope.length.isNormal ? slope * (1 / slope.dot(slope)) : .zero
      let start: Point = rect.origin + rect.size.point(at: gradient.startPoint)
      return [start + way * low, start + way * high].flatMap { [$0.x, $0.y] }
    }
    return ["x1", "y1", "x2", "y2"].enumerated().map { index, name in
      animator.number(name, ends.map { $0[index] }, precision, default: name == "x2" ? nil : "0")
    }
  }

  /// A circle, which a transform squashes to the ellipse.
  private func circle(of placed: Series<PlacedGradient>, growing factor: Double, _ precision: Precision) -> [Attribute]
  {
    let circles: Series<(numbers: [Double], squash: Double)> = placed.map { gradient, rect in
      let radii: Point = rect.size.point(at: gradient.endPoint - gradient.startPoint)
      let squash: Double = abs(radii.y / radii.x).isNormal ? abs(radii.y / radii.x) : 1
      let center: Point = rect.origin + rect.size.point(at: gradient.startPoint)
      let focus: Point = center + Size(radii.x, radii.y).point(at: gradient.focus)
      return (
        [center.x, center.y / squash, radii.y == 0 ? 0 : abs(radii.x) * factor, focus.x, focus.y / squash], squash
      )
    }
    let inner: Precision = precision.magnified(by: circles.values.reduce(1) { max($0, $1.squash) })
    let reach: Double = circles.values.reduce(1) { max($0, abs($1.numbers[1]) + $1.numbers[2]) }
    let names: [String] =
      ["cx", "cy", "r"] + (placed.values.contains { $0.gradient.focus != .zero } ? ["fx", "fy"] : [])
    return names.enumerated().map { index, name in animator.number(name, circles.map { $0.numbers[index] }, inner) } + [
      animator.numbers(
        "gradientTransform", type: "scale", circles.map { [1, $0.squash] }, precision.magnified(by: reach),
        default: "1 1")
    ]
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
