import ReelAssets
import ReelGraphics

/// The fonts that a file names, and the glyphs that it brings along.
struct FileTypeface {
  private struct GlyphKey: Hashable {
    let character: String
    let family: String
    let style: String
  }

  /// A file's glyphs are drawn for a font size of this much.
  private static let unitsPerEm: Double = 100

  /// Each name comes before those that it contains.
  private static let weights: KeyValuePairs<String, Double> = [
    "thin": 100, "extralight": 200, "ultralight": 200, "light": 300, "medium": 500, "semibold": 600, "demibold": 600,
    "extrabold": 800, "heavy": 800, "black": 900, "bold": 700,
  ]

  private let fonts: [String: JSONValue]
  private let glyphs: [GlyphKey: JSONValue]
  private let container: DotLottie?
  private var fontFiles: [String: FontFile] = [:]

  init(_ file: LottieFile) {
    let root: JSONValue = file.document.root
    container = file.container
    fonts = Dictionary((root["fonts"]?["list"]?.items ?? []).map { ($0["fName"]?.text ?? "", $0) }) { first, _ in first
    }
    glyphs = Dictionary(
      (root["chars"]?.items ?? []).map {
        (
          GlyphKey(character: $0["ch"]?.text ?? "", family: $0["fFamily"]?.text ?? "", style: $0["style"]?.text ?? ""),
          $0
        )
      }
    ) { first, _ in first }
  }

  /// Nil unless the file has a glyph for each character but the white space.
  func glyphs(of text: String, font name: String, _ reading: Reading) throws -> [Character: (
    glyph: Glyph, advance: Double
  )]? {
    var found: [Character: (glyph: Glyph, advance: Double)] = [:]
    for character in text where found[character] == nil {
      let key = GlyphKey(
        character: String(character), family: fonts[name]?["fFamily"]?.text ?? name,
        style: fonts[name]?["fStyle"]?.text ?? "")
      guard let json = glyphs[key] else {
        guard character.isWhitespace, !glyphs.isEmpty else { return nil }
        continue
      }
      let outline: Path = try ShapeGroup(json["data"]?.objects("shapes") ?? [], isShared: true, reading).path(at: 0)
      found[character] = (
        Glyph(outline: outline.mapPoints { $0 * (1 / Self.unitsPerEm) }), try json.number("w", or: 0) / Self.unitsPerEm
      )
    }
    return found
  }

  /// The font that the file embeds or packs, or else the installed one that comes nearest.
  mutating func request(for name: String) throws -> FontRequest {
    // A theme may name a font by its family.
    let font: JSONValue? = fonts[name] ?? fonts.filter { $1["fFamily"]?.text == name }.min { $0.key < $1.key }?.value
    if fontFiles[name] == nil, let path = font?["fPath"], let address = path.text, !address.isEmpty,
      let bytes = [UInt8](dataURL: address.utf8) ?? container?.asset(named: address)
    {
      do { fontFiles[name] = try FontFile(bytes: bytes) } catch { throw path.failure("this \(error.cause)") }
    }
    let style: String = (font?["fStyle"]?.text ?? name).lowercased().filter(\.isLetter)
    var request = FontRequest()
    request.source = fontFiles[name].map { .file($0) } ?? .family(font?["fFamily"]?.text ?? name)
    request.weight = Self.weights.first { style.contains($0.key) }?.value ?? request.weight
    request.isItalic = style.contains("italic") || style.contains("oblique")
    return request
  }
}
