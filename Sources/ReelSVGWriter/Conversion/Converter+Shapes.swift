import ReelGraphics
import ReelMotion

extension Converter {
  private static let longOutline: Double = 120

  func elements(of fill: Fill, _ animator: Animator, _ precision: Precision) -> [Element] {
    func paint(_ name: String) -> [Attribute] { self.paint(of: fill, as: name, animator, precision) }
    switch fill.structure {
    case .rect:
      let boxes: Series<RoundedRect> = fill.boxes
      let sides: [(String, KeyPath<RoundedRect, Double>)] = [
        ("x", \.rect.minX), ("y", \.rect.minY), ("width", \.rect.width), ("height", \.rect.height), ("rx", \.radius),
      ]
      let geometry: [Attribute] = sides.map { name, side in
        animator.number(name, boxes.map { $0[keyPath: side] }, precision, default: "0")
      }
      return [Element("rect", geometry + paint("fill"))]
    case .path(let commands, let rule):
      let rules: [Attribute] = ["fill-rule", "clip-rule"].map { Attribute($0, rule == .evenOdd ? "evenodd" : nil) }
      return Self.path([animator.data(of: fill.paths, commands: commands, precision)] + rules, painted: paint("fill"))
    case .stroke(let commands, let cap, let join, let miterLimit, _):
      let strokes: Series<StrokeStyle> = fill.strokes
      let look: [Attribute] = [
        Attribute("fill", "none"),
        animator.number("stroke-width", strokes.map(\.width), precision, default: "1"),
        Attribute("stroke-linecap", cap == .butt ? nil : cap.rawValue),
        Attribute("stroke-linejoin", join == .miter ? nil : join.rawValue),
        Attribute("stroke-miterlimit", join == .miter ? Precision.canvas.text(max(1, miterLimit)) : nil),
      ]
      let isTrimmed: Bool = strokes.values.contains { $0.start > 0 || $0.end < 1 }
      return Self.path(
        [animator.data(of: fill.paths, commands: commands, precision), Attribute("pathLength", isTrimmed ? "1" : nil)],
        painted: look + animator.dashes(of: fill, isTrimmed: isTrimmed, precision)
          + paint("stroke"))
    case .glyphs:
      return glyphs(fill.glyphs, animator, precision).grouped(paint("fill"))
    }
  }

  /// A long outline stands apart from its paint, so that its fill and its stroke can share it.
  private static func path(_ geometry: [Attribute], painted paint: [Attribute]) -> [Element] {
    let outline = Element("path", geometry)
    return outline.length > longOutline ? [outline].grouped(paint) : [Element("path", geometry + paint)]
  }

  private func glyphs(_ glyphs: [Fill.GlyphUse], _ animator: Animator, _ precision: Precision) -> [Element] {
    let (grid, whole): (Double, Precision) = (precision.glyphGrid, Precision(1))
    let uses: [Element] = glyphs.flatMap { glyph in
      let outline: Path = glyph.outline.mapPoints { $0 * grid }
      let path = Element("path", [animator.data(of: Series(constant: outline), commands: outline.commands, whole)])
      let origins: Series<Point> = glyph.origins.map { $0 * grid }
      let attributes: [Attribute] = [
        Attribute("href", definitions.address(of: path)), animator.number("x", origins.map(\.x), whole, default: "0"),
        animator.number("y", origins.map(\.y), whole, default: "0"),
      ]
      return [Element("use", attributes)].under(animator.display(while: glyph.isShown))
    }
    return uses.grouped([Attribute("transform", "scale(\(Precision(1e-4).text(1 / grid)))")])
  }
}

extension Animator {
  fileprivate func data(of paths: Series<Path>, commands: String, _ precision: Precision) -> Attribute {
    let writer = PathData(commands: commands, precision: precision, findsQuadratics: paths.count == 1)
    return numbers("d", paths.map(\.coordinates), precision, text: writer.text)
  }

  /// The author's dashes; or one that is the stroked part, with a gap that is longer than the path.
  fileprivate func dashes(of fill: Fill, isTrimmed: Bool, _ precision: Precision) -> [Attribute] {
    let styles: Series<StrokeStyle> = fill.strokes
    guard isTrimmed || styles.values.first?.dashPattern.isEmpty == false else { return [] }
    let length: Double = fill.length
    guard isTrimmed else {
      // The error of a dash adds up along the path.
      let count: Double = styles.values.reduce(1) { max($0, length / $1.dashPattern.reduce(0, +)) }
      return [
        numbers("stroke-dasharray", styles.map(\.dashPattern), precision.magnified(by: 2 * count)),
        number("stroke-dashoffset", styles.map(\.dashPhase), precision, default: "0"),
      ]
    }
    let share: Precision = precision.magnified(by: length)
    return [
      numbers("stroke-dasharray", styles.map { [max(0, min(1, $0.end) - max(0, $0.start)), 2] }, share),
      number("stroke-dashoffset", styles.map { -max(0, $0.start) }, share, default: "0"),
    ]
  }

}
