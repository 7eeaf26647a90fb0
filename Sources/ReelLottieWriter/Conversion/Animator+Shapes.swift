import ReelGraphics
import ReelMotion

extension Animator {
  /// Of a dash that is only its caps, in points. Some players skip one with no length.
  private static let shortestDash: Double = 0.01

  /// The items that give a fill's style its geometry.
  func figures(of fill: Fill, _ precision: Precision) -> [JSON] {
    guard fill.structure != .rect else {
      let boxes: Series<RoundedRect> = fill.boxes
      let fine: Precision = precision.magnified(by: 2)
      return [
        [
          "ty": "rc", "d": 1, "p": point(boxes.map(\.rect.center), fine),
          "s": point(boxes.map { Point($0.rect.width, $0.rect.height) }, fine),
          "r": number(boxes.map(\.radius), precision),
        ]
      ]
    }
    let strokes: Series<StrokeStyle> = fill.strokes
    guard strokes.values.contains(where: { $0.start > 0 || $0.end < 1 }) else {
      return figures(of: fill.paths, precision)
    }
    let share: Precision = precision.magnified(by: fill.length)
    let trim: JSON = [
      "ty": "tm", "m": 1, "s": percent(strokes.map(\.start), share), "e": percent(strokes.map(\.end), share),
      "o": .still(0),
    ]
    return figures(of: fill.paths, precision) + [trim]
  }

  func figures(of paths: Series<Path>, _ precision: Precision) -> [JSON] {
    outlines(of: paths, precision).map { ["ty": "sh", "ks": $0] }
  }

  /// A property for each subpath. The paths all have one structure.
  func outlines(of paths: Series<Path>, closesAll: Bool = false, _ precision: Precision) -> [JSON] {
    let all: Series<[Outline]> = paths.map(Outline.all)
    return (all.values.first ?? []).enumerated().filter { $1.vertices.count > 1 }.map { index, first in
      var outlines: Series<Outline> = all.map { $0[index] }
      if first.isClosed, first.vertices.count > 2, outlines.values.allSatisfy(\.endsAtStart) {
        outlines = outlines.map(\.withoutLastVertex)
      }
      return property(outlines.map(\.numbers), precision, isList: false) { numbers in
        // Tangents count from the rounded vertex, so that the errors do not add up.
        let units: [Int] = numbers.map { precision.units($0) }
        func points(at offset: Int) -> JSON {
          JSON(
            stride(from: 0, to: units.count, by: 6).map { vertex -> JSON in
              JSON(
                (vertex...vertex + 1).map { JSON(units: units[$0 + offset] - (offset == 0 ? 0 : units[$0]), precision) }
              )
            })
        }
        return ["c": JSON(first.isClosed || closesAll), "v": points(at: 0), "i": points(at: 2), "o": points(at: 4)]
      }
    }
  }

  /// A fill or a stroke.
  func style(of fill: Fill, _ precision: Precision) -> JSON {
    let isPlain: Bool = fill.gradients.values.isEmpty
    let paint: JSON =
      isPlain ? ["c": color(fill.colors), "o": percent(fill.colors.map(\.alpha))] : gradient(fill.gradients, precision)
    guard case .stroke(_, let cap, let join, let miterLimit, _) = fill.structure else {
      let isEvenOdd: Bool = if case .path(_, .evenOdd) = fill.structure { true } else { false }
      return ["ty": JSON(isPlain ? "fl" : "gf"), "nm": "Fill", "r": JSON(isEvenOdd ? 2 : 1)] + paint
    }
    let line: JSON = [
      "ty": JSON(isPlain ? "st" : "gs"), "nm": "Stroke", "w": number(fill.strokes.map(\.width), precision),
      "lc": JSON(cap == .butt ? 1 : cap == .round ? 2 : 3), "lj": JSON(join == .miter ? 1 : join == .round ? 2 : 3),
      "ml": JSON(max(1, miterLimit), .canvas), "d": dashes(of: fill, precision),
    ]
    return line + paint
  }

  private func dashes(of fill: Fill, _ precision: Precision) -> JSON? {
    let patterns: Series<[Double]> = fill.strokes.map { style in
      var lengths: [Double] = style.dashPattern.map { max(0, $0) }
      if !lengths.count.isMultiple(of: 2) { lengths += lengths }
      for dash in stride(from: 0, to: lengths.count, by: 2) {
        let added: Double = min(max(0, Self.shortestDash - lengths[dash]), lengths[dash + 1])
        (lengths[dash], lengths[dash + 1]) = (lengths[dash] + added, lengths[dash + 1] - added)
      }
      return lengths
    }
    guard let count = patterns.values.first(where: { $0.contains { $0 > 0 } })?.count else { return nil }
    // The error of a dash adds up along the path.
    let length: Double = fill.length
    let fine: Precision = precision.magnified(by: 2 * patterns.values.reduce(5) { max($0, length / $1.reduce(0, +)) })
    let steps: [JSON] = (0..<count).map { index in
      let kind: String = index.isMultiple(of: 2) ? "dash" : "gap"
      let value: JSON = number(patterns.map { $0[index] }, fine)
      return ["n": JSON(String(kind.prefix(1))), "nm": JSON("\(kind)\(index / 2 + 1)"), "v": value]
    }
    let offset: JSON = ["n": "o", "nm": "offset", "v": number(fill.strokes.map(\.dashPhase), precision)]
    return JSON(steps + [offset])
  }

  /// A radial one is a circle. Stops run from 0 to 1, so the ends are moved out to the furthest.
  private func gradient(_ placed: Series<PlacedGradient>, _ precision: Precision) -> JSON {
    let isRadial: Bool = placed.values.first?.gradient.kind == .radial
    let spans: Series<(low: Double, high: Double)> = placed.map {
      let stops: [Double] = $0.gradient.stops
      let low: Double = isRadial ? 0 : stops.first ?? 0
      return (low, stops.last.flatMap { $0 > low ? $0 : nil } ?? low + 1)
    }
    let ends: Series<(start: Point, end: Point)> = placed.combined(with: spans) { placed, span in
      let way: Point = isRadial ? Point(abs(placed.radii.x), 0) : placed.way
      return (placed.start + way * span.low, placed.start + way * span.high)
    }
    let locating: Precision = precision.magnified(by: ends.values.reduce(1) { max($0, ($1.end - $1.start).length) })
    // One tolerance serves all the numbers, so locations are weighted while they are fitted.
    let shading: Precision = Precision.level.magnified(by: 0.5 * precision.zoom.clamped(to: 0.125...1))
    let weight: Double = shading.tolerance / locating.tolerance
    let rows: Series<[Double]> = placed.combined(with: spans) { placed, span in
      let stops: [[Double]] = zip(placed.gradient.stops, placed.gradient.colors).map { location, color in
        let share: Double = ((location - span.low) / (span.high - span.low)).clamped(to: 0...1)
        return [share * weight] + color.channels + [color.alpha.clamped(to: 0...1)]
      }
      return stops.count == 1 ? stops[0] + stops[0] : stops.flatMap { $0 }
    }
    let isOpaque: Bool = placed.values.allSatisfy { $0.gradient.colors.allSatisfy { $0.alpha >= 1 } }
    let count: Int = (rows.values.first?.count ?? 0) / 5
    let digits = Precision(min(0.001, locating.tolerance / 2))
    let stops: JSON = property(rows, shading) { numbers in
      // Colours and alphas are two lists, which players can match up only if no two stops are in one place.
      var units: [Int] = []
      for stop in 0..<count {
        let latest: Int = digits.units(1) - (count - 1 - stop)
        units.append(max(min(digits.units(numbers[5 * stop] / weight), latest), (units.last ?? -1) + 1))
      }
      func list(_ columns: Range<Int>) -> [JSON] {
        (0..<count).flatMap { stop in
          [JSON(units: units[stop], digits)] + columns.map { JSON(numbers[5 * stop + $0], .channel) }
        }
      }
      return JSON(list(1..<4) + (isOpaque ? [] : list(4..<5)))
    }
    let common: JSON = [
      "t": JSON(isRadial ? 2 : 1), "o": .still(100), "s": point(ends.map(\.start), precision),
      "e": point(ends.map(\.end), precision), "g": ["p": JSON(count), "k": stops] as JSON,
    ]
    guard isRadial else { return common }
    let foci: Series<Point> = placed.combined(with: ends) {
      ($0.focus - $0.start) * (1 / max(1e-9, ($1.end - $1.start).length))
    }
    return common + [
      "h": percent(foci.map(\.length), locating),
      "a": number(foci.map { Maths.degrees(of: $0) }, locating.magnified(by: .pi / 180)),
    ]
  }
}
