import ReelAssets
import ReelGraphics
import ReelInputs
import ReelKeys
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

    /// An installed family, or a font file beside the preset. By default, Inter.
    public var name: String?
    /// One of UIKit's names, or a number from 1 to 1000.
    public var weight: Weight
    /// The italic face, or else a slant.
    public var isItalic: Bool = false
    /// Gives all digits one width, if the font can.
    public var hasMonospacedDigits: Bool
    /// In a build without the `Text` trait, leaves the text out and does not fail.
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
  private static let maxFileMebibytes: Int = 128
  private static let fileExtensions: [String] = ["ttf", "otf", "ttc", "otc", "woff", "woff2"]

  var name: FileReference?
  var weight: Double = 400
  var isItalic: Bool = false
  var hasMonospacedDigits: Bool = false
  private var isOptional: Bool = false

  /// Whether this build leaves the text out.
  var isSkipped: Bool { isOptional && !Typesetter.isAvailable }

  static let fields: [Field<Reel.Font, Self>] = [
    Field("font", \.name, .fontName, into: \.name),
    Field("fontWeight", \.weight, .fontWeight, into: \.weight),
    Field("italic", \.isItalic, .boolean, into: \.isItalic),
    Field("monospacedDigits", \.hasMonospacedDigits, .boolean, into: \.hasMonospacedDigits),
    Field("optionalText", \.isOptional, .boolean, into: \.isOptional),
  ]

  /// Opens the font, and warns if another has to stand in. The context is the text's.
  func style(_ text: Lowering) throws -> TextStyle {
    let font: FileReference = name ?? FileReference(name: FontRequest.defaultFamily, location: nil)
    let context: Lowering = text.with { if let place = font.location { $0.place = Place(at: place) } }
    let subject: String = "the font \(font.name.quoted)"
    let isFile: Bool =
      font.name.contains("/") || Self.fileExtensions.contains(FilePath.stemAndExtension(of: font.name).extension)
    var style = TextStyle()
    style.hasMonospacedDigits = hasMonospacedDigits
    style.font.weight = weight
    style.font.isItalic = isItalic
    style.font.language = context.language?.value
    try context.reading(subject) {
      style.font.source = try isFile ? .file(Self.file(font, context)) : .family(font.name)
      if let cause = try context.load.files.typesetter.substitution(for: style.font) {
        context.report(.warning, "\(subject) \(cause.printable)")
      }
    }
    return style
  }

  /// `content` with one plain line in it, such as a label. The context is the text's.
  func set(_ text: String, into content: TextContent, in size: Size, _ context: Lowering) throws -> TextContent {
    guard !isSkipped else { return content }
    return try StyledText([StyledRun(text, style: style(context))], content: content, context).content(in: size)
  }

  private static func file(_ font: FileReference, _ context: Lowering) throws -> FontFile {
    try context.load.once(for: font) {
      try context.load.files.asset(font, limit: maxFileMebibytes, mayKeep: false) { bytes, _ in
        try FontFile(bytes: bytes)
      }
    }
  }
}

extension Reel.Font.Weight: Spellable {
  package var spelling: String? { Self.names.first { $0.value == self }?.name }

  fileprivate static let names: [(name: String, value: Self)] = [
    ("ultraLight", .ultraLight), ("thin", .thin), ("light", .light), ("regular", .regular), ("normal", .regular),
    ("medium", .medium),
    ("semibold", .semibold), ("bold", .bold), ("heavy", .heavy), ("black", .black),
  ]
}

extension ValueType<String, FileReference> {
  static let fontName: Self = ValueType<String, String>.text.then { $1.file(named: $0) }
}

extension ValueType<Reel.Font.Weight, Double> {
  static let fontWeight: Self = {
    let number: ValueType<Double, Double> = .number(1...1000)
    let named: ValueType<Reel.Font.Weight, Reel.Font.Weight> = .word(
      "font weight", Reel.Font.Weight.names)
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
