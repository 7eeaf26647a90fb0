import ReelAssets
import ReelGraphics
import ReelSchema

extension ColorPair {
  /// From a name, hex digits or a CSS function.
  init(_ node: Node) throws {
    let text: String = try node.text(expecting: "a color").trimmed.lowercased()
    let marker: String = ["#", "0x"].first(where: text.hasPrefix) ?? ""
    if let (name, arguments) = node.call {
      self.init(try Color.function(name, arguments, at: node))
    } else if let color = Color(hexDigits: text.dropFirst(marker.count)) {
      self.init(color)
    } else if text.hasPrefix("#") {
      throw node.mismatch(expecting: "3, 4, 6 or 8 hex digits after '#'")
    } else if text.hasPrefix("."), let color = NamedColors.dotted[text] {
      self.init(color)
    } else {
      self = try NamedColors.all.value(named: node, noun: "color")
    }
  }
}

extension Color {
  fileprivate init?(hexDigits digits: Substring) {
    guard [3, 4, 6, 8].contains(digits.count), digits.allSatisfy(\.isHexDigit) else { return nil }
    let long: String = digits.count < 6 ? String(digits.flatMap { [$0, $0] }) : String(digits)
    guard let value = UInt32(long.count == 6 ? long + "ff" : long, radix: 16) else { return nil }
    self.init(hex: value >> 8, alpha: Double(value & 255) / 255)
  }

  /// CSS's `rgb()`, `hsl()` and `color()`, with commas or with spaces and a slash.
  fileprivate static func function(_ name: String, _ arguments: [Node], at node: Node) throws -> Color {
    let names: [String] = ["rgb", "rgba", "hsl", "hsla", "color"]
    guard names.contains(name) else { throw node.problem(Spelling.unknown("color function", name, among: names)) }
    guard name != "color" else { return try inNamedSpace(arguments, at: node) }
    guard (3...4).contains(arguments.count) else {
      throw node.problem("\(name)() takes three numbers, and may take an alpha after them")
    }
    let alpha: Double = try arguments.dropFirst(3).first?.number(in: 0...1, units: [.percent]) ?? 1
    return try (name.hasPrefix("hsl") ? hsl(arguments) : rgb(arguments)).withAlpha(alpha)
  }

  private static func inNamedSpace(_ arguments: [Node], at node: Node) throws -> Color {
    guard (4...5).contains(arguments.count) else {
      throw node.problem("color() takes a space and three numbers, as in color(display-p3 0.4 0.77 0.4)")
    }
    let isWide: Bool = try Vocabulary([("display-p3", true), ("srgb", false)]).value(
      named: arguments[0], noun: "color space")
    let numbers: [Double] = try arguments.dropFirst().map { try $0.number(in: 0...1, units: [.percent]) } + [1]
    let color = Color(red: numbers[0], green: numbers[1], blue: numbers[2], alpha: numbers[3])
    return isWide ? Color(displayP3: color) : color
  }

  private static func rgb(_ arguments: [Node]) throws -> Color {
    func channel(_ node: Node) throws -> Double {
      try node.text?.hasSuffix("%") == true ? percentage(node) : node.number(in: 0...255) / 255
    }
    return try Color(red: channel(arguments[0]), green: channel(arguments[1]), blue: channel(arguments[2]))
  }

  private static func percentage(_ node: Node) throws -> Double {
    try node.number(in: 0...100, units: [Unit("%")]) / 100
  }

  private static func hsl(_ arguments: [Node]) throws -> Color {
    let hue: Double = try arguments[0].number(in: -3600...3600, units: [Unit("deg"), Unit("turn", times: 360)]) + 3600
    let saturation: Double = try percentage(arguments[1])
    let lightness: Double = try percentage(arguments[2])
    func channel(peakingAt peak: Double) -> Double {
      let distance: Double = abs((hue - peak + 540).truncatingRemainder(dividingBy: 360) - 180)
      return lightness + saturation * min(lightness, 1 - lightness) * ((90 - distance) / 30).clamped(to: -1...1)
    }
    return Color(red: channel(peakingAt: 0), green: channel(peakingAt: 120), blue: channel(peakingAt: 240))
  }
}
