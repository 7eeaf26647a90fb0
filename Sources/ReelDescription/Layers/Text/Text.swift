extension Reel {
  /// Lines of text, which are not clipped to the layer's bounds. It needs the package trait `Text`.
  public struct Text: LayerContent {
    /// Where lines lie across their layer. `natural` is the side on which the script begins.
    public enum Alignment: String, CaseIterable, Sendable {
      case natural, left, center, right
    }

    /// Where all lines together lie in their layer's height.
    public enum VerticalAlignment: String, CaseIterable, Sendable {
      case top, center, bottom
    }

    /// What comes in at a time, as ``reveal`` grows. A character is a whole cluster, such as a letter with its marks.
    public enum RevealUnit: String, CaseIterable, Sendable {
      case character, word, line
    }

    /// How each unit comes in.
    public enum RevealEffect: String, CaseIterable, Sendable {
      case type, fade, slideUp
    }

    /// What is written, or a list of runs. A line break starts a new line.
    public var runs: [Run]
    /// The typeface.
    public var font: Font
    /// In points.
    public var fontSize: Double
    /// Of the text.
    public var foregroundColor: Color
    /// `natural` is the side on which the script begins.
    public var alignment: Alignment = .natural
    /// Of all lines together.
    public var verticalAlignment: VerticalAlignment = .top
    /// Breaks lines to fit the layer's width.
    public var isWrapped: Bool = false
    /// Wraps to at most this many lines, and then ends in an ellipsis. 0 is any number.
    public var numberOfLines: Int?
    /// First shrinks the font, down to this share, until the text fits its frame and its lines with no word cut.
    public var minimumScaleFactor: Double?
    /// Wraps at the narrowest width that needs no more lines.
    public var isBalanced: Bool = false
    /// From baseline to baseline, in points. By default, the font's.
    public var lineHeight: Double?
    /// The points added after each character.
    public var letterSpacing: Double = 0
    /// Whether a line runs under it.
    public var isUnderlined: Bool = false
    /// Whether a line runs through it.
    public var isStruckThrough: Bool = false
    /// Reads bold, italic and code in the text as Markdown.
    public var isMarkdown: Bool = false
    /// What `{number}` in the text shows.
    public var number: Double?
    /// The digits of `{number}` after its point.
    public var decimals: Int = 0
    /// Between its thousands; `""` for nothing. By default, the language's, or else a comma.
    public var groupingSeparator: String?
    /// The number's point. By default, the language's, or else a full stop.
    public var decimalSeparator: String?
    /// The share of the text that is shown.
    public var reveal: Double = 1
    /// What comes in at a time.
    public var revealUnit: RevealUnit = .character
    /// How it comes in.
    public var revealEffect: RevealEffect = .type
    /// A tag such as `de` or `zh-Hans`. By default, the preset's.
    public var language: String?
    /// Takes the text for a key of `strings`. By default, as the preset's `localized` says.
    public var isLocalized: Bool?
    /// Fill specifiers such as `%@` and `%lld`, and choose plurals. A counter's `number` is a missing first one.
    public var arguments: [Argument] = []

    /// All that is written. Setting it leaves one run.
    public var text: String {
      get { runs.map(\.text).joined() }
      set { runs = [Run(newValue)] }
    }

    /// Creates text.
    public init(_ text: String, font: Font = Font(), fontSize: Double = 17, foregroundColor: Color = .label) {
      self.init(runs: [Run(text)], font: font, fontSize: fontSize, foregroundColor: foregroundColor)
    }

    /// Creates text in several styles.
    public init(runs: [Run], font: Font = Font(), fontSize: Double = 17, foregroundColor: Color = .label) {
      self.runs = runs
      self.font = font
      self.fontSize = fontSize
      self.foregroundColor = foregroundColor
    }
  }
}
