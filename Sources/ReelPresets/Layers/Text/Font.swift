import ReelAssets
import ReelGraphics
import ReelScene
import ReelSchema
import ReelSystem

extension Reel {
  /// The choice of a typeface, for a text, a bar's label or the titles of tabs.
  public struct Font: Configurable {
    /// From 1 to 1000, with UIKit's names for the hundreds.
    public struct Weight: Hashable, Sendable, ExpressibleByIntegerLiteral {
      fileprivate let value: Double

      /// Creates a weight from 1 to 1000.
      public init(_ value: Double) { self.value = value }

      /// Creates a weight from 1 to 1000.
      public init(integerLiteral value: Int) { self.init(Double(value)) }

      /// 100.
      public static let ultraLight: Weight = 100
      /// 200.
      public static let thin: Weight = 200
      /// 300.
      public static let light: Weight = 300
      /// 400.
      public static let regular: Weight = 400
      /// 500.
      public static let medium: Weight = 500
      /// 600.
      public static let semibold: Weight = 600
      /// 700.
      public static let bold: Weight = 700
      /// 800.
      public static let heavy: Weight = 800
      /// 900.
      public static let black: Weight = 900
    }

    /// An installed family, or the path of a font file; nil for Inter.
    public var name: String?
    /// How heavy its strokes are.
    public var weight: Weight
    /// Whether all digits have one width, if the font can do that.
    public var hasMonospacedDigits: Bool
    /// Whether a build without the `Text` trait leaves the text out, and does not fail.
    public var isOptional: Bool = false

    /// Creates a font.
    public init(_ name: String? = nil, weight: Weight = .regular, hasMonospacedDigits: Bool = false) {
      self.name = name
      self.weight = weight
      self.hasMonospacedDigits = hasMonospacedDigits
    }
  }
}

/// A font's keys, lowered.
struct FontChoice: Sendable {
  private static let mostFileMebibytes: Int = 128

  /// More than fits any canvas, and few enough to shape in a second.
  private static let mostCharacters: Int = 50_000
  private static let fileExtensions: [String] = ["ttf", "otf", "ttc", "otc", "woff", "woff2"]

  private var name: FileReference?
  private var weight: Double = 400
  private var hasMonospacedDigits: Bool = false
  private var isOptional: Bool = false

  /// The arguments are the defaults, as the manual shows them.
  static func fields(weight: String = "regular", monospacedDigits: String = "false") -> [Field<Reel.Font, Self>] {
    [
      Field(
        "font", \.name, ValueType.text.then { $1.file(named: $0) }, into: \.name, default: "Inter",
        "An installed family, or a font file beside the preset."),
      Field(
        "fontWeight", \.weight, .fontWeight, into: \.weight, default: weight,
        "One of UIKit's names, or a number from 1 to 1000."),
      Field(
        "monospacedDigits", \.hasMonospacedDigits, .boolean, into: \.hasMonospacedDigits, default: monospacedDigits,
        "Gives all digits one width, if the font can."),
      Field(
        "optionalText", \.isOptional, .boolean, into: \.isOptional, default: "false",
        "In a build without the `Text` trait, leaves the text out and does not fail."),
    ]
  }

  /// `content` with `text` shaped into it. The context is the text's.
  func shape(_ text: String, into content: TextContent, in size: Size, wraps: Bool = false, _ context: Lowering) throws
    -> TextContent
  {
    guard text.utf8.count <= 4 * Self.mostCharacters, text.count <= Self.mostCharacters else {
      throw context.problem("this text is longer than the limit of \(Self.mostCharacters.grouped) characters")
    }
    guard FontLibrary.isAvailable || !isOptional else { return content }
    let typeface: any Typeface = try typeface(context)
    var result: TextContent = content
    result.lines = typeface.lines(of: text, width: wraps ? size.width / content.fontSize : nil)
    result.metrics = typeface.metrics
    result.alignBaseline(inHeight: size.height)
    if let character = result.lines.lazy.compactMap(\.missing.first).first {
      let code: String = character.unicodeScalars.map { "U+" + String($0.value, radix: 16, uppercase: true) }.joined()
      let cause: String = "no font has a glyph for \(String(character).quoted) (\(code))"
      context.report(.warning, "\(cause); install one with outlines for it, or name one in 'font'")
    }
    return result
  }

  private func typeface(_ text: Lowering) throws -> any Typeface {
    let font: FileReference = name ?? FileReference(name: FontLibrary.defaultFamily, location: nil)
    let context: Lowering = text.with { if let place = font.location { $0.place = Place(at: place) } }
    let isFile: Bool =
      font.name.contains("/") || Self.fileExtensions.contains(FilePath.stemAndExtension(of: font.name).extension)
    let request = FontLibrary.Request(
      name: isFile ? "\(font.location?.source.name ?? "")\0\(font.name)" : font.name, weight: weight,
      hasMonospacedDigits: hasMonospacedDigits)
    let match: FontLibrary.Match = try context.reading("the font \(font.name.quoted)") {
      try context.load.fonts.typeface(
        request, file: isFile ? { try context.load.files.bytes(of: font, limit: Self.mostFileMebibytes) } : nil)
    }
    if let substitute = match.substitute {
      let cause: String = "the font \(font.name.quoted) is not installed, so \(substitute.quoted) stands in"
      context.report(.warning, "\(cause); install it, or name a font file")
    }
    return match.typeface
  }
}

extension ValueType<Reel.Font.Weight, Double> {
  fileprivate static let fontWeight: Self = {
    let number: ValueType<Double, Double> = .number(1...1000)
    let named: ValueType<Reel.Font.Weight, Reel.Font.Weight> = .word(
      "font weight",
      [
        ("ultraLight", .ultraLight), ("thin", .thin), ("light", .light), ("regular", .regular), ("normal", .regular),
        ("medium", .medium),
        ("semibold", .semibold), ("bold", .bold), ("heavy", .heavy), ("black", .black),
      ])
    return Self(.oneOf([named.form, number.form])) { node, context in
      try node.text?.first?.isLetter == true
        ? named.decode(node, context) : Reel.Font.Weight(number.decode(node, context))
    } lower: {
      try number.lower($0.value, $1)
    }
  }()
}

extension ValueType<Double, Double> {
  static let fontSize: Self = .number(0.001...1_000_000, units: Unit.points)
}
