import ReelGraphics

/// A body around a screen, in plain layers. Its lengths are the screen's points, and a matter of taste.
package struct Device: Sendable {
  package enum Model: String, CaseIterable, Sendable {
    case phone, tablet, window

    /// The one whose screen has most nearly these proportions.
    package init(suiting size: Size) {
      let ratio: Double = size.width / size.height
      self = ratio < 0.62 ? .phone : ratio < 1.46 ? .tablet : .window
    }

    package var screenSize: Size {
      switch self {
      case .phone: Size(393, 852)
      case .tablet: Size(820, 1180)
      case .window: Size(960, 600)
      }
    }
  }

  package static let statusBarHeight: Double = 54
  private static let titleBarHeight: Double = 38

  /// The metal around the black bezel.
  private static let rimWidth: Double = 4

  package var model: Model = .phone
  package var screenSize: Size = Model.phone.screenSize
  package var color: Color = .black

  /// The status bar's clock, whose colour its symbols take too; nil for no status bar.
  package var clock: TextContent?

  package init() {}

  package var size: Size {
    model == .window
      ? Size(screenSize.width, screenSize.height + Self.titleBarHeight)
      : Size(screenSize.width + 2 * bezel, screenSize.height + 2 * bezel)
  }

  /// With the rim.
  private var bezel: Double { model == .phone ? 14 : 30 }

  package func layer(around screen: Layer) -> Layer {
    let radius: Double = [.phone: 50, .tablet: 20][model] ?? 0
    let outerRadius: Double = model == .window ? 12 : radius + bezel
    let origin: Point = model == .window ? Point(0, Self.titleBarHeight) : Point(bezel, bezel)
    let glass: Layer = Self.plate(Rect(origin: origin, size: screenSize), radius: radius, color: .clear).with {
      $0.sublayers = [screen] + (model == .window ? [] : statusBar)
      $0.masksToBounds = true
    }
    let bounds = Rect(size: size)
    let body: [Layer] =
      model == .window ? [window(around: glass, radius: outerRadius)] : buttons + shell(radius: outerRadius) + [glass]
    let shadow: Layer = Layer(frame: bounds).with {
      $0.shadowPath = RoundedRect(bounds.grown(by: -8), radius: outerRadius, curve: .continuous).path
      ($0.shadowOpacity, $0.shadowRadius, $0.shadowOffset) = (0.3, 26, Point(0, 22))
    }
    return Layer(name: "device", frame: bounds, sublayers: [shadow] + body)
  }

  private func shell(radius: Double) -> [Layer] {
    let rim: Layer = Self.plate(Rect(size: size), radius: radius, color: color).with {
      ($0.borderWidth, $0.borderColor) = (1, Color(white: 1, alpha: 0.22))
    }
    let face: Layer = Self.plate(
      Rect(size: size).grown(by: -Self.rimWidth), radius: radius - Self.rimWidth, color: Color(white: 0.02))
    let middle: Double = (bezel + Self.rimWidth) / 2
    let speaker: Rect =
      model == .phone ? Rect(x: -28, y: -1.25, width: 56, height: 2.5) : Rect(size: .zero).grown(by: 3.5)
    return [
      rim, face, Self.plate(speaker.moved(by: Point(size.width / 2, middle)), radius: 4, color: Color(white: 0.16)),
    ]
  }

  private var buttons: [Layer] {
    let places: [(x: Double, share: Double, length: Double)] =
      model == .phone
      ? [(0, 0.22, 58), (0, 0.305, 58), (size.width, 0.25, 92)] : [(size.width, 0.08, 52), (size.width, 0.135, 52)]
    return places.map {
      Self.plate(Rect(x: $0.x - 3, y: $0.share * size.height, width: 6, height: $0.length), radius: 2, color: color)
    }
  }

  private func window(around glass: Layer, radius: Double) -> Layer {
    let dots: [Layer] = [0xF0665B, 0xF2B93F, 0x4FC25A].enumerated().map { index, hex in
      Self.plate(Rect(x: 15 + 20 * Double(index), y: 13, width: 12, height: 12), radius: 6, color: Color(hex: hex))
    }
    return Self.plate(Rect(size: size), radius: radius, color: color).with {
      $0.sublayers = [glass] + dots
      $0.masksToBounds = true
      ($0.borderWidth, $0.borderColor) = (1, Color(white: 0.5, alpha: 0.35))
    }
  }

  /// The clock, the signal and the battery.
  private var statusBar: [Layer] {
    guard let clock else { return [] }
    let height: Double = model == .phone ? Self.statusBarHeight : Self.statusBarHeight / 1.8
    let corner = Point(screenSize.width - (model == .phone ? 34 : 20), height / 2)
    let bars: [Rect] = (0..<4).map {
      Rect(x: -54 + 5 * Double($0), y: 1.5 - 2.3 * Double($0), width: 3.2, height: 4.3 + 2.3 * Double($0))
    }
    let battery: [Rect] = [Rect(x: -27, y: -6, width: 24, height: 12), Rect(x: -2, y: -2, width: 2, height: 4)]
    let symbols: [Layer] = (bars + battery).map {
      Self.plate($0.moved(by: corner), radius: $0.size.shorterSide / 3.2, color: clock.color)
    }
    let place = Rect(
      x: model == .phone ? 28 : 0, y: (height - Self.statusBarHeight) / 2, width: 76, height: Self.statusBarHeight)
    return [Layer(frame: place, content: clock)] + symbols
  }

  private static func plate(_ frame: Rect, radius: Double, color: Color) -> Layer {
    Layer(frame: frame).with { ($0.cornerRadius, $0.cornerCurve, $0.backgroundColor) = (radius, .continuous, color) }
  }
}
