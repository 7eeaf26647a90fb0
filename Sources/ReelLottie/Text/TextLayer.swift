import ReelAssets
import ReelGraphics
import ReelScene
import ReelWording

/// A text layer: a document for each of its keyframes, drawn once.
struct TextLayer {
  private static let maxCharacters: Int = 10_000

  /// Where a box's first baseline lies below its top, in ems, for a font that does not say.
  private static let usualAscent: Double = 0.75

  private let json: JSONValue
  private let reading: Reading
  private let text: String
  private let fontSize: Double

  /// In ems.
  private let tracking: Double
  private let boxWidth: Double?

  static func layer(of json: JSONValue, _ reading: Reading) throws -> Layer {
    if json["a"]?.items?.isEmpty == false { reading.leaveOut("a text animator") }
    if json["p"]?["m"] != nil { reading.leaveOut("text on a path") }
    let stated: JSONValue = try json.required("d")
    let property: JSONValue = try reading.lowering.filled(stated)
    if property["x"]?.text?.isEmpty == false { reading.leaveOut("an expression") }
    let keys: [(start: Double, node: DisplayNode)] = try property.objects("k").map {
      (try $0.number("t", or: 0), try TextLayer($0.required("s"), reading).node())
    }
    return .drawing(as: "shape", isStill: keys.count < 2) { frame in
      (keys.last { $0.start <= frame } ?? keys.first)?.node ?? .empty
    }
  }

  private init(_ json: JSONValue, _ reading: Reading) throws {
    self.json = json
    self.reading = reading
    // After Effects ends a line that is no paragraph with U+0003.
    let written: String = (json["t"]?.text ?? "").replacing("\u{3}", with: "\n")
    guard written.utf8.count <= 4 * Self.maxCharacters else {
      throw json.failure("this text is longer than the limit")
    }
    text = try json.integer("ca") == 1 ? written.uppercased() : written
    fontSize = max(try json.number("s", or: 12), 0.001)
    tracking = try json.number("tr", or: 0) / 1000
    boxWidth = try json["sz"].map { [fontSize] in try Vector($0).point.x / fontSize }
    try reading.lowering.count(layers: Double(text.utf8.count / 10))
  }

  private func node() throws -> DisplayNode {
    let font: String = json["f"]?.text ?? ""
    let lines: [(glyphs: [PlacedGlyph], width: Double)] =
      try reading.lowering.typeface.glyphs(of: text, font: font, reading).map(lines(in:)) ?? installedLines(font: font)
    let share: Double = [1: 1, 2: 0.5][try json.integer("j")] ?? 0
    let step: Double = try json.number("lh", or: 1.2 * fontSize) / fontSize
    var origin = Point(0, try -json.number("ls", or: 0) / fontSize)
    if boxWidth != nil {
      origin = origin + (try json["ps"].map(Vector.init)?.point ?? .zero) * (1 / fontSize) + Point(0, Self.usualAscent)
    }
    let glyphs: [PlacedGlyph] = lines.enumerated().flatMap { index, line in
      let start: Point = origin + Point(((boxWidth ?? 0) - line.width) * share, Double(index) * step)
      return line.glyphs.map { PlacedGlyph($0.glyph, at: $0.origin + start, scale: $0.scale) }
    }
    let run = GlyphRun(glyphs)
    func paint(_ shape: Shape, _ key: String) throws -> DisplayNode {
      try json[key].map { .fill(shape, with: .color(try reading.color($0).initial.color)) } ?? .empty
    }
    var stroke = StrokeStyle()
    stroke.width = try json.number("sw", or: 0) / fontSize
    let parts: [DisplayNode] = [
      try paint(.glyphs(run), "fc"), stroke.width > 0 ? try paint(.stroke(run.path, stroke), "sc") : .empty,
    ]
    let pictures: [DisplayNode] = glyphs.compactMap { $0.glyph.picture?.transformed(by: $0.transform) }
    return DisplayNode.group((json.flag("of") ? parts : parts.reversed()) + pictures).transformed(
      by: Transform(scale: fontSize))
  }

  /// In the file's own glyphs. A box breaks them at spaces.
  private func lines(in glyphs: [Character: (glyph: Glyph, advance: Double)]) -> [(
    glyphs: [PlacedGlyph], width: Double
  )] {
    func advance(of character: Character) -> Double { (glyphs[character]?.advance ?? 0.25) + tracking }
    var lines: [(glyphs: [PlacedGlyph], width: Double)] = []
    for paragraph in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) {
      for (index, word) in paragraph.split(separator: " ", omittingEmptySubsequences: false).enumerated() {
        let needed: Double = word.reduce(advance(of: " ")) { $0 + advance(of: $1) }
        if index == 0 || (lines.last?.width ?? 0) + needed > boxWidth ?? .infinity {
          lines.append(([], 0))
        } else {
          lines[lines.count - 1].width += advance(of: " ")
        }
        for character in word {
          let pen = Point(lines[lines.count - 1].width, 0)
          if let glyph = glyphs[character]?.glyph {
            lines[lines.count - 1].glyphs.append(PlacedGlyph(glyph, at: pen, scale: 1))
          }
          lines[lines.count - 1].width += advance(of: character)
        }
      }
    }
    return lines
  }

  private func installedLines(font name: String) throws -> [(glyphs: [PlacedGlyph], width: Double)] {
    guard Typesetter.isAvailable else {
      reading.leaveOut("text, which needs the package trait 'Text',")
      return []
    }
    var (style, box): (TextStyle, TextBox) = (TextStyle(), TextBox())
    (style.font, style.letterSpacing) = (try reading.lowering.typeface.request(for: name), tracking)
    (box.wraps, box.size.width) = (boxWidth != nil, boxWidth ?? .infinity)
    let typesetter: Typesetter = reading.lowering.host.typesetter
    if try typesetter.substitution(for: style.font) != nil {
      reading.leaveOut("the font \(name.quoted), for which another stands in,")
    }
    return try typesetter.layout([StyledRun(text, style: style)], in: box).lines.map { ($0.glyphs, $0.width) }
  }
}
