import ReelGraphics
import ReelScene
import ReelWording

/// A layer's effects and styles. Each wraps what is before it in one more layer.
enum Effects {
  /// The values of an effect's `ty`.
  private enum Kind: Int {
    case fill = 21, dropShadow = 25, gaussianBlur = 29
  }

  private static let dropShadowStyle: Int = 1
  private static let maxEffects: Int = 32

  // Fitted to pictures that Lottie for iOS drew.
  private static let radiusPerSoftness: Double = 0.2
  private static let radiusPerStyleSize: Double = 0.5

  /// What Lottie's documentation gives for After Effects' blurriness.
  private static let sigmaPerBlurriness: Double = 0.3

  static func applying(to content: Layer, from json: JSONValue, _ reading: Reading) throws -> Layer {
    var layer: Layer = content
    let (effects, styles): ([JSONValue], [JSONValue]) = (
      try json.objects("ef").filter { $0["en"]?.number != 0 }, try json.objects("sy")
    )
    var count: Int = 0
    func wrap(following tracks: [Track<Vector>], _ change: @escaping @Sendable (inout Layer, Double) -> Void) throws {
      count += 1
      guard count <= maxEffects else {
        throw json.failure("this layer has more than the limit of \(maxEffects) effects")
      }
      let holder: Layer = .holding(layer)
      layer =
        tracks.allSatisfy(\.isStill) ? holder.with { change(&$0, 0) } : holder.driven(byTime: { change(&$0, $1.value) })
    }
    for effect in effects {
      let values: [JSONValue?] = (effect["ef"]?.items ?? []).map { $0["v"] }
      func value(_ index: Int) -> JSONValue? { values.dropFirst(index).first ?? nil }
      let inner: Reading = reading.inside(effect.name)
      switch try effect.integer("ty").flatMap(Kind.init) {
      case .fill:
        let parts: [Track<Vector>] = [try inner.color(value(2)), try inner.number(value(6), or: 1)]
        try wrap(following: parts) { layer, frame in
          layer.effects.filters = [
            ColorFilter(replacingBy: parts[0].value(at: frame).color.withAlpha(parts[1].number(at: frame)))
          ]
        }
      case .dropShadow:
        let parts: [Track<Vector>] = try [inner.color(value(0))] + (1...4).map { try inner.number(value($0)) }
        try wrap(following: parts) { layer, frame in
          // Its opacity runs to 255, and its direction clockwise from straight up.
          layer.castShadow(
            parts[0].value(at: frame).color, opacity: parts[1].number(at: frame) / 255,
            degrees: parts[2].number(at: frame) - 90,
            distance: parts[3].number(at: frame), radius: parts[4].number(at: frame) * radiusPerSoftness)
        }
      case .gaussianBlur:
        let blurriness: Track<Vector> = try inner.number(value(0))
        try wrap(following: [blurriness]) { layer, frame in
          layer.effects.blur = blurriness.number(at: frame) * sigmaPerBlurriness / LayerEffects.sigmaPerBlurRadius
        }
      case nil:
        // Controls only hold values for expressions.
        let kind: String = effect["mn"]?.text ?? ""
        if !kind.hasSuffix(" Control"), !kind.hasPrefix("Pseudo/") {
          reading.leaveOut("the effect \((effect["mn"]?.text ?? effect.name).quoted)")
        }
      }
    }
    for style in styles {
      guard try style.integer("ty") == dropShadowStyle else {
        reading.leaveOut("the layer style \(style.name.quoted)")
        continue
      }
      let parts: [Track<Vector>] =
        try [reading.inside(style.name).color(style["c"])] + ["o", "a", "d", "s"].map { try reading.number(style[$0]) }
      try wrap(following: parts) { layer, frame in
        // Its angle is that of the light, anticlockwise from the right.
        layer.castShadow(
          parts[0].value(at: frame).color, opacity: parts[1].share(at: frame),
          degrees: 180 - parts[2].number(at: frame),
          distance: parts[3].number(at: frame), radius: parts[4].number(at: frame) * radiusPerStyleSize)
      }
    }
    return layer
  }
}

extension Layer {
  fileprivate mutating func castShadow(
    _ color: Color, opacity: Double, degrees: Double, distance: Double, radius: Double
  ) {
    shadowColor = color.withAlpha(1)
    shadowOpacity = opacity
    shadowOffset = Maths.direction(degrees: degrees) * distance
    shadowRadius = radius
  }
}
