import ReelGraphics

extension Converter {
  /// `bounds` is all that the result ever covers.
  func masking(
    _ elements: [Element], in bounds: Rect, by given: Series<DisplayNode>, isInverted: Bool, _ precision: Precision
  ) throws
    -> [Element]
  {
    guard !elements.isEmpty else { return [] }
    let masks: Series<DisplayNode> = given.condensed.map(\.simplified)
    let clips: Series<DisplayNode> = masks.map { node in
      guard case .fill(let shape, .color(let color)) = node.content, color.alpha >= 1 else { return nil }
      switch shape {
      case .box, .path: return .fill(shape, with: .color(.black))
      default: return nil
      }
    }
    if clips.values.count == masks.values.count, !isInverted {
      let clip = Element("clipPath", children: try convert(clips, precision))
      return elements.grouped([definitions.reference("clip-path", to: clip)])
    }
    var drawn: [Element] = try convert(masks, precision)
    if drawn.contains(where: \.refersToMotion) { drawn.append(pulse) }
    let area: [Attribute] = Self.region(around: bounds, precision)
    let units = Attribute("maskUnits", "userSpaceOnUse")
    // A mask is of luminance unless it says otherwise, so black on white takes away.
    let mask: Element =
      isInverted
      ? Element(
        "mask", [units] + area,
        children: [Element("rect", area + [Attribute("fill", "#FFF")])]
          + filtering(drawn, in: masks.bounds, by: Series(constant: ColorFilter(replacingBy: .black))))
      : Element("mask", [units, Attribute("style", "mask-type:alpha")] + area, children: drawn)
    return elements.grouped([definitions.reference("mask", to: mask)])
  }

  func blending(_ elements: [Element], by mode: BlendMode) throws -> [Element] {
    guard mode != .normal else { return elements.isolated }
    guard !mode.isPorterDuff, mode != .plusDarker else {
      throw VectorLimit(feature: "the blend mode '\(mode.rawValue)'")
    }
    blendCount += mode == .plusLighter ? 0 : 1
    let name: String = mode.rawValue.map { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.joined()
    return elements.grouped([Attribute("style", "mix-blend-mode:\(name)")])
  }

  func tinting(_ nodes: Series<DisplayNode>, by colors: Series<Color>, _ precision: Precision) throws -> [Element] {
    let plain: Series<DisplayNode> = nodes.combined(with: colors) { $0.multiplied(by: $1) }
    guard plain.values.count < colors.values.count else { return try convert(plain, precision) }
    let rows: Series<[Double]> = colors.map {
      [$0.red, 0, 0, 0, 0, 0, $0.green, 0, 0, 0, 0, 0, $0.blue, 0, 0, 0, 0, 0, 1, 0]
    }
    return try applying([matrix(rows)], to: convert(nodes, precision), in: nodes.bounds)
  }

  func filtering(_ elements: [Element], in bounds: Rect, by filters: Series<ColorFilter>) -> [Element] {
    let rows: Series<[Double]> = filters.map {
      [$0.red, $0.green, $0.blue, $0.alpha].flatMap { [$0.x, $0.y, $0.z, 0, $0.w] }
    }
    // The filter's alpha multiplies the pixel's.
    let cut = Element("feComposite", [Attribute("in2", "SourceAlpha"), Attribute("operator", "in")])
    return applying([matrix(rows), cut], to: elements, in: bounds)
  }

  func blurring(_ elements: [Element], in bounds: Rect, by sigmas: Series<Double>, _ precision: Precision) -> [Element]
  {
    applying(
      [Element("feGaussianBlur", [animator.number("stdDeviation", sigmas, precision)])], to: elements, in: bounds,
      precision)
  }

  func shadow(_ shadows: Series<Shadow>, _ precision: Precision) throws -> [Element] {
    let colors: Series<Color> = shadows.map(\.color)
    let steps: [Element] = [
      Element(
        "feFlood",
        [
          animator.color("flood-color", colors, default: "#000"),
          animator.opacity("flood-opacity", colors.map(\.alpha)),
        ]),
      Element("feComposite", [Attribute("in2", "SourceAlpha"), Attribute("operator", "in")]),
      Element("feGaussianBlur", [animator.number("stdDeviation", shadows.map(\.sigma), precision)]),
    ]
    let bounds: Rect = shadows.values.reduce(.null) { $0.union($1.bounds.moved(by: $1.offset * -1)) }
    let blurred: [Element] = try applying(steps, to: convert(shadows.map(\.caster), precision), in: bounds, precision)
    return animator.placing(blurred, in: bounds, by: shadows.map { Transform(translation: $0.offset) }, precision)
  }

  /// An invisible element that always moves. It makes Chromium repaint a mask, which it otherwise fails to do when only a
  /// mask inside that mask changes.
  private var pulse: Element {
    let steps: Series<Double> = Series(animator.clock.times.indices.map(Double.init))
    return Element(
      "rect",
      [
        animator.number("x", steps, .canvas), Attribute("width", "1"), Attribute("height", "1"),
        Attribute("opacity", "0"),
      ])
  }

  private func matrix(_ rows: Series<[Double]>) -> Element {
    Element("feColorMatrix", [animator.numbers("values", rows, Precision.level.magnified(by: 2))])
  }

  private func applying(_ steps: [Element], to elements: [Element], in bounds: Rect, _ precision: Precision = .canvas)
    -> [Element]
  {
    guard !elements.isEmpty else { return [] }
    let space: [Attribute] = [
      Attribute("filterUnits", "userSpaceOnUse"), Attribute("color-interpolation-filters", "sRGB"),
    ]
    let filter = Element("filter", space + Self.region(around: bounds, precision), children: steps)
    return elements.grouped([definitions.reference("filter", to: filter)])
  }

  /// With a margin, so that its edge cuts no soft pixel.
  private static func region(around bounds: Rect, _ precision: Precision) -> [Attribute] {
    let coarse: Precision = precision.magnified(by: 0.1)
    let area: Rect = bounds.grown(by: 3 * coarse.tolerance)
    return zip(["x", "y", "width", "height"], [area.minX, area.minY, area.width, area.height]).map {
      Attribute($0, coarse.text($1))
    }
  }
}

extension [Element] {
  /// Blend modes inside it do not reach what lies under it.
  var isolated: [Element] { grouped([Attribute("style", "isolation:isolate")]) }
}
