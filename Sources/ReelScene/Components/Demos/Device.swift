import ReelGraphics

/// A body around a screen, in plain layers. Its lengths are the screen's points, and a matter of taste.
package struct Device: Sendable {
  package enum Model: String, CaseIterable, Sendable {
    case phone, tablet, window, browser, plain

    /// The one whose screen has most nearly these proportions.
    package init(suiting size: Size) {
      let ratio: Double = size.width / size.height
      self = ratio < 0.62 ? .phone : ratio < 1.46 ? .tablet : .plain
    }

    package var screenSize: Size {
      switch self {
      case .phone: Size(393, 852)
      case .tablet: Size(820, 1180)
      case .window, .browser, .plain: Size(960, 600)
      }
    }

    package var isHandheld: Bool { self == .phone || self == .tablet }
  }

  /// The height for which the clock is set.
  package static let clockHeight: Double = 54
  private static let windowRadius: Double = 12

  /// A phone whose screen is at least this wide for its height is of the kind with square corners and a chin.
  private static let classicRatio: Double = 0.55

  /// The metal around the black bezel.
  private static let rimWidth: Double = 4

  package var model: Model = .phone
  package var screenSize: Size = Model.phone.screenSize
  package var color: Color = .black

  /// The status bar's clock, whose colour its symbols take too; nil for no status bar.
  package var clock: TextContent?

  /// A window's title or a browser's address, set for `labelFrame`.
  package var label: TextContent?

  package init() {}

  package var size: Size {
    Size(screenSize.width + 2 * margin.x, screenSize.height + margin.y * (model.isHandheld ? 2 : 1))
  }
  package var statusBarHeight: Double { isClassic ? 22 : model == .phone ? 54 : 30 }

  package var labelFrame: Rect {
    let width: Double = max(0, min(screenSize.width - 180, model == .browser ? 520 : .infinity))
    return Rect(x: (screenSize.width - width) / 2, y: (margin.y - 28) / 2, width: width, height: 28)
  }

  private var isClassic: Bool { model == .phone && screenSize.width / screenSize.height >= Self.classicRatio }

  /// From the body's corner to the screen's.
  private var margin: Point {
    switch model {
    case .phone: !isClassic ? Point(14, 14) : screenSize.width > screenSize.height ? Point(34, 12) : Point(18, 62)
    case .tablet: Point(30, 30)
    case .window: Point(0, 38)
    case .browser: Point(0, 48)
    case .plain: .zero
    }
  }

  package func layer(around screen: Layer) -> Layer {
    let radius: Double = isClassic ? 0 : [.phone: 50, .tablet: 20][model] ?? 0
    let outerRadius: Double =
      !model.isHandheld ? Self.windowRadius : isClassic ? 0.85 * max(margin.x, margin.y) : radius + margin.x
    let glass: Layer = Self.plate(Rect(origin: margin, size: screenSize), radius: radius, color: .clear).with {
      $0.sublayers = [screen] + statusBar
      $0.masksToBounds = true
    }
    let bounds = Rect(size: size)
    let body: [Layer] = model.isHandheld ? buttons + shell(radius: outerRadius) + [glass] : [window(around: glass)]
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
    let middle: Double = (margin.y + Self.rimWidth) / 2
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

  private func window(around glass: Layer) -> Layer {
    let dots: [Layer] = [0xF0665B, 0xF2B93F, 0x4FC25A].enumerated().map { index, hex in
      Self.plate(
        Rect(x: 15 + 20 * Double(index), y: margin.y / 2 - 6, width: 12, height: 12), radius: 6, color: Color(hex: hex))
    }
    let field: Layer = Self.plate(labelFrame, radius: 8, color: Color(white: 0.5, alpha: model == .browser ? 0.16 : 0))
      .with { $0.content = label }
    return Self.plate(Rect(size: size), radius: Self.windowRadius, color: color).with {
      $0.sublayers = [glass] + (model == .plain ? [] : dots + (model == .window && label == nil ? [] : [field]))
      $0.masksToBounds = true
      ($0.borderWidth, $0.borderColor) = (1, Color(white: 0.5, alpha: 0.35))
    }
  }

  /// The clock, the signal and the battery.
  private var statusBar: [Layer] {
    guard let clock, model.isHandheld else { return [] }
    let (isTall, scale): (Bool, Double) = (model == .phone && !isClassic, isClassic ? 0.75 : 1)
    let bar = Rect(size: Size(screenSize.width / scale, statusBarHeight / scale))
    let corner = Point(bar.width - (isTall ? 34 : 20), bar.height / 2)
    let bars: [Rect] = (0..<4).map {
      Rect(x: -54 + 5 * Double($0), y: 1.5 - 2.3 * Double($0), width: 3.2, height: 4.3 + 2.3 * Double($0))
    }
    let battery: [Rect] = [Rect(x: -27, y: -6, width: 24, height: 12), Rect(x: -2, y: -2, width: 2, height: 4)]
    let symbols: [Layer] = (bars + battery).map {
      Self.plate($0.moved(by: corner), radius: $0.size.shorterSide / 3.2, color: clock.color)
    }
    let place = Rect(x: isTall ? 28 : 0, y: (bar.height - Self.clockHeight) / 2, width: 76, height: Self.clockHeight)
    let holder = Layer(frame: Rect(size: .zero), sublayers: [Layer(frame: place, content: clock)] + symbols)
    return [holder.with { $0.transform.scale = Point(scale, scale) }]
  }

  private static func plate(_ frame: Rect, radius: Double, color: Color) -> Layer {
    Layer(frame: frame).with { ($0.cornerRadius, $0.cornerCurve, $0.backgroundColor) = (radius, .continuous, color) }
  }
}
