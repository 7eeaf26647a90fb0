import ReelGraphics
import ReelMotion

extension Converter {
  /// `name` is that of the attribute that takes the paint.
  func paint(of fill: Fill, as name: String, _ animator: Animator, _ precision: Precision) -> [Attribute] {
    guard case .gradient(let first, _)? = fill.paints.values.first else {
      return [
        animator.color(name, fill.colors, default: name == "fill" ? "#000" : nil),
        animator.opacity("opacity", fill.colors.map(\.alpha)),
      ]
    }
    let server: Element = animator.gradient(fill.gradients, kind: first.kind, stopCount: first.colors.count, precision)
    return [definitions.reference(name, to: server)]
  }
}

extension Animator {
  fileprivate func gradient(
    _ placed: Series<PlacedGradient>, kind: Gradient.Geometry, stopCount: Int, _ precision: Precision
  ) -> Element {
    // SVG's offsets run from 0 to 1, so the ends are moved out to the furthest stops.
    let stops: Series<[Double]> = placed.map(\.gradient.stops)
    let low: Double = kind == .radial ? 0 : stops.values.reduce(0) { min($0, $1.first ?? 0) }
    let span: Double = stops.values.reduce(1) { max($0, $1.last ?? 1) } - low
    let length: Double = span * placed.values.reduce(0) { max($0, $1.rect.width, $1.rect.height) }
    let colors: [Element] = (0..<stopCount).map { index in
      let shades: Series<Color> = placed.map { $0.gradient.colors[index] }
      let attributes: [Attribute] = [
        number(
          "offset", stops.map { ($0[index] - low) / span }, precision.magnified(by: length), default: "0"),
        color("stop-color", shades, default: "#000"), opacity("stop-opacity", shades.map(\.alpha)),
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

  private func line(of placed: Series<PlacedGradient>, from low: Double, to high: Double, _ precision: Precision)
    -> [Attribute]
  {
    let ends: Series<[Double]> = placed.map {
      [$0.start + $0.way * low, $0.start + $0.way * high].flatMap { [$0.x, $0.y] }
    }
    return ["x1", "y1", "x2", "y2"].enumerated().map { index, name in
      number(name, ends.map { $0[index] }, precision, default: name == "x2" ? nil : "0")
    }
  }

  /// A circle, which a transform squashes to the ellipse.
  private func circle(of placed: Series<PlacedGradient>, growing factor: Double, _ precision: Precision) -> [Attribute]
  {
    let circles: Series<(numbers: [Double], squash: Double)> = placed.map { ellipse in
      let (center, focus, squash): (Point, Point, Double) = (ellipse.start, ellipse.focus, ellipse.squash)
      let radius: Double = ellipse.radii.y == 0 ? 0 : abs(ellipse.radii.x) * factor
      return ([center.x, center.y / squash, radius, focus.x, focus.y / squash], squash)
    }
    let inner: Precision = precision.magnified(by: circles.values.reduce(1) { max($0, $1.squash) })
    let reach: Double = circles.values.reduce(1) { max($0, abs($1.numbers[1]) + $1.numbers[2]) }
    let names: [String] =
      ["cx", "cy", "r"] + (placed.values.contains { $0.gradient.focus != .zero } ? ["fx", "fy"] : [])
    return names.enumerated().map { index, name in number(name, circles.map { $0.numbers[index] }, inner) } + [
      numbers(
        "gradientTransform", type: "scale", circles.map { [1, $0.squash] }, precision.magnified(by: reach),
        default: "1 1")
    ]
  }
}
