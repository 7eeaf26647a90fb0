import ReelGraphics
import ReelSchema

extension ValueKind where Context == PresetContext, Value == Color {
  package static let color: Self = Self(.named("color")) { node, context in
    guard node.entries != nil else { return try Color(node, appearance: context.appearance) }
    let pair: ColorPair = try ColorPair.table.read(node, from: ColorPair(.clear), context)
    return pair[context.appearance]
  }
}

/// A colour's forms in the two appearances.
struct ColorPair: Sendable {
  var light: Color
  var dark: Color

  init(_ light: Color, _ dark: Color? = nil) {
    self.light = light
    self.dark = dark ?? light
  }

  subscript(appearance: Appearance) -> Color { appearance == .light ? light : dark }

  static let table: Keys<ColorPair> = Keys(
    "a pair of colors",
    [
      Key("light", \.light, .color, isRequired: true, "The color in the light appearance."),
      Key("dark", \.dark, .color, isRequired: true, "The color in the dark appearance."),
    ])
}

extension Color {
  fileprivate init(_ node: Node, appearance: Appearance) throws {
    let text: String = try node.text(expecting: "a color").trimmed.lowercased()
    if let (name, arguments) = node.call {
      self = try Self.function(name, arguments, at: node)
    } else if let color = Color(
      hexDigits: text.hasPrefix("#") ? text.dropFirst() : text.dropFirst(text.hasPrefix("0x") ? 2 : 0))
    {
      self = color
    } else if text.hasPrefix("#") {
      throw node.mismatch(expecting: "3, 4, 6 or 8 hex digits after '#'")
    } else {
      self = try NamedColors.all.value(named: node, noun: "color")[appearance]
    }
  }

  private init?(hexDigits digits: Substring) {
    guard [3, 4, 6, 8].contains(digits.count), digits.allSatisfy(\.isHexDigit) else { return nil }
    let long: String = digits.count < 6 ? String(digits.flatMap { [$0, $0] }) : String(digits)
    guard let value = UInt32(long.count == 6 ? long + "ff" : long, radix: 16) else { return nil }
    self.init(hex: value >> 8, alpha: Double(value & 255) / 255)
  }

  /// CSS's `rgb()` and `hsl()`, with commas or with spaces and a slash.
  private static func function(_ name: String, _ arguments: [Node], at node: Node) throws -> Color {
    let names: [String] = ["rgb", "rgba", "hsl", "hsla"]
    guard names.contains(name) else { throw node.problem(Spelling.unknown("color function", name, among: names)) }
    guard (3...4).contains(arguments.count) else {
      throw node.problem("\(name)() takes three numbers, and may take an alpha after them")
    }
    let alpha: Double = try arguments.dropFirst(3).first?.number(in: 0...1, units: [.percent]) ?? 1
    guard name.hasPrefix("hsl") else {
      let channels: [Double] = try arguments.prefix(3).map {
        try $0.text?.hasSuffix("%") == true
          ? $0.number(in: 0...100, units: [Unit("%")]) / 100 : $0.number(in: 0...255) / 255
      }
      return Color(red: channels[0], green: channels[1], blue: channels[2], alpha: alpha)
    }
    let hue: Double = try arguments[0].number(in: -3600...3600, units: [Unit("deg"), Unit("turn", times: 360)]) + 3600
    let saturation: Double = try arguments[1].number(in: 0...100, units: [Unit("%")]) / 100
    let lightness: Double = try arguments[2].number(in: 0...100, units: [Unit("%")]) / 100
    func channel(peakingAt peak: Double) -> Double {
      let distance: Double = abs((hue - peak + 540).truncatingRemainder(dividingBy: 360) - 180)
      return lightness + saturation * min(lightness, 1 - lightness) * ((90 - distance) / 30).clamped(to: -1...1)
    }
    return Color(
      red: channel(peakingAt: 0), green: channel(peakingAt: 120), blue: channel(peakingAt: 240), alpha: alpha)
  }
}
