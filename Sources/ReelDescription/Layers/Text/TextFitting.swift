import ReelAssets
import ReelGraphics
import ReelInputs
import ReelKeys
import ReelSchema

/// The keys that say how a text fits its frame, lowered.
struct TextFitting: Sendable {
  /// A line is about this much taller than its letters, in ems, so a frame that cuts into it draws no remark.
  private static let unusedHeight: Double = 0.25

  /// In points.
  private static let unnoticedOverflow: Double = 0.5

  private var wraps: Bool = false
  private var lineCount: Int?
  private var leastScale: Double?
  private var isBalanced: Bool = false
  private var lineHeight: Double?

  static let fields: [Field<Reel.Text, Self>] = [
    Field("wrapped", \.isWrapped, .boolean, into: \.wraps),
    Field("numberOfLines", \.numberOfLines, .integer(0...100_000), into: \.lineCount),
    Field("minimumScaleFactor", \.minimumScaleFactor, .number(0.01...1, units: [.percent]), into: \.leastScale),
    Field("balanced", \.isBalanced, .boolean, into: \.isBalanced),
    Field("lineHeight", \.lineHeight, .length, into: \.lineHeight),
  ]

  /// Whether the text gets narrower in a narrower frame.
  var yields: Bool { wraps || isBalanced || lineCount != nil || leastScale != nil }

  func box(of size: Size, fontSize: Double) -> TextBox {
    var box = TextBox()
    box.wraps = wraps || isBalanced || lineCount != nil
    // Left out where it changes nothing, so that a text is laid out once for frames of any size.
    if box.wraps || leastScale != nil { box.size.width = size.width / fontSize }
    if leastScale != nil { box.size.height = size.height / fontSize }
    if let lineCount, lineCount > 0 { box.maxLines = lineCount }
    box.scales = (leastScale ?? 1)...1
    box.isBalanced = isBalanced
    box.lineHeight = lineHeight.map { $0 / fontSize }
    return box
  }

  func report(_ layout: TextLayout, fontSize: Double, in size: Size, _ context: Lowering) {
    if let character = layout.missingCharacter {
      let code: String = character.unicodeScalars.map { "U+" + Int($0.value).digits(atLeast: 4, radix: 16) }.joined()
      let cause: String = "no font has a glyph for \(String(character).quoted) (\(code))"
      let isControl: Bool = character.unicodeScalars.contains { $0.properties.generalCategory == .control }
      context.report(
        .warning,
        isControl
          ? "this text holds the control character \(code), as a terminal's color codes do; remove it"
          : "\(cause); install one that has, such as a Noto font, or name one in 'font'")
    }
    if let emoji = layout.uncoloredEmoji {
      context.report(.warning, "no color font has \(String(emoji).quoted); install the package fonts-noto-color-emoji")
    }
    guard let cause = misfit(of: layout, em: fontSize * layout.scale, in: size) else { return }
    let subject: String = context.language.map { "in \($0.name.quoted), this text" } ?? "this text"
    let remedy: String = leastScale == nil ? "let it shrink by 'minimumScaleFactor'" : "lower 'minimumScaleFactor'"
    context.report(
      .warning,
      "\(subject) \(cause); give it more room, shorten it, or \(remedy)")
  }

  /// A side of 0 only anchors the text.
  private func misfit(of layout: TextLayout, em: Double, in size: Size) -> String? {
    func points(_ length: Double) -> String { ((length * 10).rounded() / 10).plain }
    let needed = Size(layout.size.width * em, layout.size.height * em)
    if layout.isTruncated { return "does not fit in \(layout.lines.count.counting("line")), and ends in an ellipsis" }
    if layout.cutsWord { return "has a word that does not fit the width of \(points(size.width)) points, and is cut" }
    let isTooWide: Bool = size.width > 0 && needed.width > size.width + Self.unnoticedOverflow
    let isTooTall: Bool = size.height > 0 && needed.height - Self.unusedHeight * em > size.height
    guard isTooWide || isTooTall else { return nil }
    return "needs \(points(needed.width)) x \(points(needed.height)) points, and does not fit its frame of "
      + "\(points(size.width)) x \(points(size.height))"
  }
}
