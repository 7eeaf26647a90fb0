import ReelAssets
import ReelGraphics
import ReelKeys
import ReelSchema

extension Reel {
  /// A color. As a string literal it is whatever a preset takes, such as `"#0A84FF"` or `"systemGray5"`.
  ///
  /// A name and the hex digits of the same color are equal.
  public struct Color: Equatable, ExpressibleByStringLiteral, Sendable {
    fileprivate enum Storage: Equatable, Sendable {
      case known(ColorPair)
      case channels(ReelGraphics.Color, isDisplayP3: Bool)

      /// Text that is no color, whose problem lowering reports.
      case literal(String)
      indirect case pair(Pair)

    }

    fileprivate struct Pair: Equatable, Sendable {
      var light: Color
      var dark: Color
    }

    fileprivate let storage: Storage

    /// Creates a color from its name, its hex digits or a CSS function.
    public init(stringLiteral text: String) {
      storage = (try? ColorPair(Node(text))).map(Storage.known) ?? .literal(text)
    }

    /// Creates an sRGB color from channels between 0 and 1.
    public init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
      storage = .channels(ReelGraphics.Color(red: red, green: green, blue: blue, alpha: alpha), isDisplayP3: false)
    }

    /// Creates a color from Display P3 channels between 0 and 1. It is drawn as the nearest in sRGB.
    public init(displayP3Red red: Double, green: Double, blue: Double, alpha: Double = 1) {
      storage = .channels(ReelGraphics.Color(red: red, green: green, blue: blue, alpha: alpha), isDisplayP3: true)
    }

    /// Creates a color that follows the appearance.
    public init(light: Color, dark: Color) { storage = .pair(Pair(light: light, dark: dark)) }

    fileprivate init(_ storage: Storage) { self.storage = storage }

    private init(system name: String) { storage = NamedColors.all[name].map(Storage.known) ?? .literal(name) }

    /// No color.
    public static let clear: Color = Color(.known(ColorPair(.clear)))
    /// Black, in both appearances.
    public static let black: Color = Color(.known(ColorPair(.black)))
    /// White, in both appearances.
    public static let white: Color = Color(.known(ColorPair(.white)))
    /// The ground of a screen.
    public static let systemBackground: Color = Color(system: "systemBackground")
    /// The ground of what lies on a screen.
    public static let secondarySystemBackground: Color = Color(system: "secondarySystemBackground")
    /// Of text.
    public static let label: Color = Color(system: "label")
    /// Of text that matters less.
    public static let secondaryLabel: Color = Color(system: "secondaryLabel")
    /// Of a hairline.
    public static let separator: Color = Color(system: "separator")
    /// iOS's blue.
    public static let systemBlue: Color = Color(system: "systemBlue")
    /// iOS's green.
    public static let systemGreen: Color = Color(system: "systemGreen")
    /// iOS's indigo.
    public static let systemIndigo: Color = Color(system: "systemIndigo")
    /// iOS's orange.
    public static let systemOrange: Color = Color(system: "systemOrange")
    /// iOS's pink.
    public static let systemPink: Color = Color(system: "systemPink")
    /// iOS's purple.
    public static let systemPurple: Color = Color(system: "systemPurple")
    /// iOS's red.
    public static let systemRed: Color = Color(system: "systemRed")
    /// iOS's yellow.
    public static let systemYellow: Color = Color(system: "systemYellow")
    /// iOS's teal.
    public static let systemTeal: Color = Color(system: "systemTeal")
    /// iOS's mint.
    public static let systemMint: Color = Color(system: "systemMint")
    /// iOS's cyan.
    public static let systemCyan: Color = Color(system: "systemCyan")
    /// iOS's brown.
    public static let systemBrown: Color = Color(system: "systemBrown")
    /// iOS's gray.
    public static let systemGray: Color = Color(system: "systemGray")

  }
}

/// A colour's forms in the two appearances.
struct ColorPair: Equatable, Sendable {
  var light: Color
  var dark: Color

  init(_ light: Color, _ dark: Color? = nil) {
    self.light = light
    self.dark = dark ?? light
  }

  func color(in context: Lowering) -> Color { context.environment.isDark ? dark : light }
}

private let pairFields: FieldTable<Reel.Color.Pair, ColorPair> = FieldTable(
  "a pair of colors", blank: Reel.Color.Pair(light: .clear, dark: .clear),
  [
    Field("light", \.light, .color, into: \.light, isRequired: true, help: "The color in the light appearance."),
    Field("dark", \.dark, .color, into: \.dark, isRequired: true, help: "The color in the dark appearance."),
  ])

extension Reel.Color: Spellable {
  static var pairForm: Form { pairFields.form }

  package var spelling: String? {
    guard case .known(let pair) = storage else { return nil }
    let channels: [Double] = [pair.light.red, pair.light.green, pair.light.blue].map { $0 * 255 } + [pair.light.alpha]
    return NamedColors.all.names.first { NamedColors.all[$0] == pair }
      ?? "rgba(\(channels.map(\.plain).joined(separator: ", ")))"
  }
}

extension ValueType<Reel.Color, Color> {
  package static let color: Self = Self(.named("color")) { node, context in
    guard node.entries == nil else {
      return Reel.Color(.pair(try pairFields.decode(node, context)))
    }
    if node.hasUnitChannels { context.log.report(node.note("the channels of rgb() run to 255; for shares, write 20%")) }
    return Reel.Color(.known(try ColorPair(node)))
  } lower: { color, context in
    switch color.storage {
    case .known(let pair): return pair.color(in: context)
    case .literal(let text): return try Self.color.lower(literal: text, context)
    case .pair(let pair): return try pairFields.lower(pair, onto: ColorPair(.clear), context).color(in: context)
    case .channels(let color, let isDisplayP3):
      for channel in [color.red, color.green, color.blue, color.alpha] { _ = try context.checked(channel, in: 0...1) }
      return isDisplayP3 ? Color(displayP3: color) : color
    }
  }
}

extension Node {
  /// Whether it is `rgb()` with channels from 0 to 1, as `UIColor` has them.
  fileprivate var hasUnitChannels: Bool {
    guard let (name, arguments) = call, name.hasPrefix("rgb") else { return false }
    let channels: [Double] = arguments.prefix(3).map { $0.text.flatMap { Double($0) } ?? .infinity }
    return channels.allSatisfy { $0 <= 1 } && channels.contains { $0 > 0 && $0 < 1 }
  }
}
