import ReelAssets
import ReelGraphics
import ReelScene
import ReelSchema
import ReelSystem

/// The keys that choose a font, for a text layer or a label.
struct FontSettings: Sendable {
  private static let mostFileMebibytes: Int = 128

  /// More than fits any canvas, and few enough to shape in a second.
  private static let mostCharacters: Int = 50_000

  var font: Node?
  var weight: Double = 400
  var hasMonospacedDigits: Bool = false
  var isOptional: Bool = false

  static func keys(weight: String = "regular", monospacedDigits: String = "false") -> [Key<FontSettings>] {
    [
      Key(
        "font", \.font, Kind.unread(.text).optional, default: "Inter",
        "An installed family, or a font file beside the preset."),
      Key("fontWeight", \.weight, weights, default: weight, "One of UIKit's names, or a number from 1 to 1000."),
      Key(
        "monospacedDigits", \.hasMonospacedDigits, .boolean, default: monospacedDigits,
        "Gives all digits one width, if the font can."),
      Key(
        "optionalText", \.isOptional, .boolean, default: "false",
        "In a build without the `Text` trait, leaves the text out and does not fail."),
    ]
  }

  private static let weights: Kind<Double> = {
    let named: Kind<Double> = .word(
      "font weight",
      [
        ("ultraLight", 100), ("thin", 200), ("light", 300), ("regular", 400), ("normal", 400), ("medium", 500),
        ("semibold", 600), ("bold", 700), ("heavy", 800), ("black", 900),
      ])
    return Kind(.oneOf([named.form, .number(1...1000)])) {
      try ($0.text?.first?.isLetter == true ? named : .number(1...1000)).read($0, $1)
    }
  }()

  /// `content` with `text` shaped into it. `node` is where problems with the text are shown.
  func setting(
    _ text: String, into content: TextContent, in size: Size, wraps: Bool = false, at node: Node,
    _ context: PresetContext
  ) throws -> TextContent {
    guard text.utf8.count <= 4 * Self.mostCharacters, text.count <= Self.mostCharacters else {
      throw node.problem("this text is longer than the limit of \(Self.mostCharacters.grouped) characters")
    }
    guard FontLibrary.isAvailable || !isOptional else { return content }
    let typeface: any Typeface = try typeface(at: node, context)
    var result: TextContent = content
    result.lines = typeface.lines(of: text, width: wraps ? size.width / content.fontSize : nil)
    result.metrics = typeface.metrics
    result.alignBaseline(inHeight: size.height)
    if let character = result.lines.lazy.compactMap(\.missing.first).first {
      let code: String = character.unicodeScalars.map { "U+" + String($0.value, radix: 16, uppercase: true) }.joined()
      let cause: String = "no font has a glyph for \(String(character).quoted) (\(code))"
      context.log.report(
        node.problem("\(cause); install one with outlines for it, or name one in 'font'", severity: .warning))
    }
    return result
  }

  private func typeface(at owner: Node, _ context: PresetContext) throws -> any Typeface {
    let name: String = try font.map { try Kind.text.read($0, context) } ?? FontLibrary.defaultFamily
    let isFile: Bool =
      name.contains("/")
      || ["ttf", "otf", "ttc", "otc", "woff", "woff2"].contains(FilePath.stemAndExtension(of: name).extension)
    let node: Node = font ?? owner
    let request = FontLibrary.Request(
      name: isFile ? "\(node.location.source.name)\0\(name)" : name, weight: weight,
      hasMonospacedDigits: hasMonospacedDigits)
    let match: FontLibrary.Match = try node.naming("the font \(name.quoted)") {
      try context.load.fonts.typeface(
        request, file: isFile ? { try context.load.files.bytes(namedBy: node, limit: Self.mostFileMebibytes) } : nil)
    }
    if let substitute = match.substitute {
      let message: String =
        "the font \(name.quoted) is not installed, so \(substitute.quoted) stands in; install it, or name a font file"
      context.log.report(node.problem(message, severity: .warning))
    }
    return match.typeface
  }
}

extension ValueKind where Context == PresetContext, Value == Double {
  static let fontSize: Self = .number(0.001...1_000_000, units: Unit.points)
}
