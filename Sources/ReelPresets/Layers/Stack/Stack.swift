import ReelSchema

extension Reel {
  /// Lays its layer's sublayers out in a row. Without a size it is as large as they are, and without a place, centred.
  public struct HStack: LayerContent {
    /// Where the sublayers lie in its height.
    public enum Alignment: String, CaseIterable, Sendable {
      case top, center, bottom, fill
    }

    /// Where the sublayers lie in its height.
    public var alignment: Alignment
    /// Between neighbours, in points.
    public var spacing: Double
    /// Around them all.
    public var padding: Insets

    /// Creates a row.
    public init(alignment: Alignment = .center, spacing: Double = 8, padding: Insets = 0) {
      self.alignment = alignment
      self.spacing = spacing
      self.padding = padding
    }
  }

  /// Lays its layer's sublayers out in a column. Without a size it is as large as they are, and without a place, centred.
  public struct VStack: LayerContent {
    /// Where the sublayers lie in its width. In a right-to-left language, the leading side is the right.
    public enum Alignment: String, CaseIterable, Sendable {
      case leading, center, trailing, fill
    }

    /// Where the sublayers lie in its width.
    public var alignment: Alignment
    /// Between neighbours, in points.
    public var spacing: Double
    /// Around them all.
    public var padding: Insets

    /// Creates a column.
    public init(alignment: Alignment = .center, spacing: Double = 8, padding: Insets = 0) {
      self.alignment = alignment
      self.spacing = spacing
      self.padding = padding
    }
  }

  /// Takes an equal share of the room that is left along a stack.
  public struct Spacer: LayerContent {
    /// Creates a spacer.
    public init() {}
  }
}

extension LayerType {
  static let hstack: LayerType = stack(
    "hstack", "Its sublayers in a row, which runs from the right in a right-to-left `language`.", blank: Reel.HStack(),
    isVertical: false, alignment: \.alignment, spacing: \.spacing, padding: \.padding)

  static let vstack: LayerType = stack(
    "vstack", "Its sublayers in a column.", blank: Reel.VStack(), isVertical: true, alignment: \.alignment,
    spacing: \.spacing, padding: \.padding)

  static let spacer: LayerType = LayerType(
    "spacer", "Takes an equal share of the room that is left along a stack.", blank: Reel.Spacer(), layerKeys: [])

  /// The cases of an alignment are the start, the middle and the end of the cross axis, and then `fill`.
  private static func stack<Content: Reel.LayerContent, Alignment: Choice>(
    _ name: String, _ summary: String, blank: Content, isVertical: Bool,
    alignment: WritableKeyPath<Content, Alignment> & Sendable, spacing: WritableKeyPath<Content, Double> & Sendable,
    padding: WritableKeyPath<Content, Reel.Insets> & Sendable
  ) -> LayerType {
    let meanings: [Alignment: StackLayout.Alignment] = Dictionary(
      uniqueKeysWithValues: zip(Alignment.allCases, [.share(0), .share(0.5), .share(1), .fill]))
    let keys: [Field<Content, StackLayout.Style>] = [
      Field(
        "alignment", alignment, ValueType<Alignment, Alignment>.choice("alignment").map { meanings[$0] ?? .fill },
        into: \.alignment, default: "center", "Where the sublayers lie across it. `fill` stretches them."),
      Field("spacing", spacing, .coordinate, into: \.spacing, default: "8", "Between neighbours."),
      Field(
        "padding", padding, .insets, into: \.padding, default: "0",
        "One number; `[vertical, horizontal]`; or `[top, trailing, bottom, leading]`."),
    ]
    return LayerType(
      name, summary, blank: blank, settings: StackLayout.Style(isVertical: isVertical), keys: keys,
      arrangesSublayers: true,
      sizing: { _, style, written, context in
        let items: [LayoutItem] = try written.layer.sublayers.enumerated().map { index, sublayer in
          let type: LayerType = try LayerType.of(sublayer.content, context)
          return LayoutItem(sublayer, of: type, type.context(of: sublayer, in: context["sublayers"][index]))
        }
        return StackLayout(items, style: style, isRightToLeft: context.isRightToLeft)
      }, finish: { _, _, _, _ in })
  }
}
