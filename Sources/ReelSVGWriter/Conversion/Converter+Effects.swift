import ReelGraphics
import ReelMotion

extension Converter {
  /// `bounds` is all that the result ever covers.
  func masking(
    _ elements: [Element], in bounds: Rect, by masks: [Motion], isInverted: Bool, _ animator: Animator,
    _ precision: Precision
  ) throws -> [Element] {
    var drawn: [Element] = try convert(masks)
    if drawn.contains(where: \.refersToMotion) { drawn.append(animator.pulse) }
    let area: [Attribute] = Self.region(around: bounds, precision)
    let units = Attribute("maskUnits", "userSpaceOnUse")
    // A mask is of luminance unless it says otherwise, so black on white takes away.
    let mask: Element =
      isInverted
      ? Element(
        "mask", [units] + area,
        children: [Element("rect", area + [Attribute("fill", "#FFF")])]
          + applying(
            animator.filtering(by: Series(constant: ColorFilter(replacingBy: .black))), to: drawn, in: masks.bounds))
      : Element("mask", [units, Attribute("style", "mask-type:alpha")] + area, children: drawn)
    return elements.grouped([definitions.reference("mask", to: mask)])
  }

  func applying(_ steps: [Element], to elements: [Element], in bounds: Rect, _ precision: Precision = .canvas)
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

/// The steps of filters.
extension Animator {
  private static let cutToShape: Element = Element(
    "feComposite", [Attribute("in2", "SourceAlpha"), Attribute("operator", "in")])

  func tinting(by colors: Series<Color>) -> [Element] {
    [matrix(colors.map { [$0.red, 0, 0, 0, 0, 0, $0.green, 0, 0, 0, 0, 0, $0.blue, 0, 0, 0, 0, 0, 1, 0] })]
  }

  func filtering(by filters: Series<ColorFilter>) -> [Element] {
    let rows: Series<[Double]> = filters.map {
      [$0.red, $0.green, $0.blue, $0.alpha].flatMap { [$0.x, $0.y, $0.z, 0, $0.w] }
    }
    // The filter's alpha multiplies the pixel's.
    return [matrix(rows), Self.cutToShape]
  }

  func blurring(by sigmas: Series<Double>, _ precision: Precision) -> [Element] {
    [Element("feGaussianBlur", [number("stdDeviation", sigmas, precision)])]
  }

  func flooding(with colors: Series<Color>) -> [Element] {
    let paint: [Attribute] = [
      color("flood-color", colors, default: "#000"), opacity("flood-opacity", colors.map(\.alpha)),
    ]
    return [Element("feFlood", paint), Self.cutToShape]
  }

  /// An invisible element that always moves. It makes Chromium repaint a mask, which it otherwise fails to do when only a
  /// mask inside that mask changes.
  fileprivate var pulse: Element {
    let steps: Series<Double> = Series(clock.times.indices.map(Double.init))
    return Element(
      "rect",
      [
        number("x", steps, .canvas), Attribute("width", "1"), Attribute("height", "1"),
        Attribute("opacity", "0"),
      ])
  }

  private func matrix(_ rows: Series<[Double]>) -> Element {
    Element("feColorMatrix", [numbers("values", rows, Precision.level.magnified(by: 2))])
  }

}

extension [Element] {
  /// The mode `normal` keeps those inside it from what lies under it.
  func blended(_ mode: BlendMode) -> [Element] {
    let name: String = mode.rawValue.map { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.joined()
    return grouped([Attribute("style", mode == .normal ? "isolation:isolate" : "mix-blend-mode:\(name)")])
  }
}
