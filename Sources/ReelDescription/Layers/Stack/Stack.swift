import ReelKeys
import ReelLayout
import ReelScene
import ReelSchema

extension Reel {
  /// Lays its layer's sublayers out in a row. Without a size it is as large as they are, and without a place, centred.
  public struct HStack: LayerContent {
    /// Where the sublayers lie in its height.
    public enum Alignment: String, CaseIterable, Sendable {
      case top, center, bottom, fill
    }

    /// Where the sublayers lie in its height. `fill` stretches them.
    public var alignment: Alignment
    /// Between neighbours, in points.
    public var spacing: Double
    /// Around them all: one number, `[vertical, horizontal]`, or `[top, trailing, bottom, leading]`.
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

    /// Where the sublayers lie in its width. `fill` stretches them.
    public var alignment: Alignment
    /// Between neighbours, in points.
    public var spacing: Double
    /// Around them all: one number, `[vertical, horizontal]`, or `[top, trailing, bottom, leading]`.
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

extension Reel.Spacer: LayerKind {
  static let type: LayerType = LayerType(blank: Self())
}

extension Reel.HStack: StackKind {
  static let type: LayerType = LayerType(blank: Self())
  static let settings: StackLayout.Style = StackLayout.Style(isVertical: false)
  static let keys: [Field<Self, StackLayout.Style>] = keys(\.alignment, \.spacing, \.padding)
}

extension Reel.VStack: StackKind {
  static let type: LayerType = LayerType(blank: Self())
  static let settings: StackLayout.Style = StackLayout.Style(isVertical: true)
  static let keys: [Field<Self, StackLayout.Style>] = keys(\.alignment, \.spacing, \.padding)
}

/// A kind that places its layer's sublayers.
protocol StackKind: SizedLayerKind where Settings == StackLayout.Style {}

extension StackKind {
  /// The cases of an alignment are the start, the middle and the end of the cross axis, and then `fill`.
  fileprivate static func keys<Alignment: Choice>(
    _ alignment: WritableKeyPath<Self, Alignment> & Sendable, _ spacing: WritableKeyPath<Self, Double> & Sendable,
    _ padding: WritableKeyPath<Self, Reel.Insets> & Sendable
  ) -> [Field<Self, StackLayout.Style>] {
    let meanings: [Alignment: StackLayout.Alignment] = Dictionary(
      uniqueKeysWithValues: zip(Alignment.allCases, [.share(0), .share(0.5), .share(1), .fill]))
    return [
      Field(
        "alignment", alignment, ValueType<Alignment, Alignment>.choice("alignment").map { meanings[$0] ?? .fill },
        into: \.alignment),
      Field("spacing", spacing, .coordinate, into: \.spacing),
      Field("padding", padding, .insets, into: \.padding),
    ]
  }

  func sizing(_: Layer, _ style: StackLayout.Style, of written: Reel.Layer, _ context: Lowering) -> any Sizing {
    let items: [LayoutItem] = written.sublayers.enumerated().map { index, sublayer in
      LayoutItem(sublayer, sublayer.type.context(of: sublayer, in: context["sublayers"][index]))
    }
    return StackLayout(items, style: style, isRightToLeft: context.isRightToLeft)
  }
}
