import ReelGraphics

/// The part of a retro bar that grows: the fill, its mask, the shimmer and the glare.
struct RetroBarFill {
  private static let width: LayerProperty = LayerProperty("bounds.size.width", \.size.width)
  private static let locations: LayerProperty = LayerProperty("locations", \.gradientLocations)
  private static let opacity: LayerProperty = LayerProperty("opacity", \.opacity)

  /// How much narrower than the fill the shimmer and the glare are.
  private static let glossInset: Double = 3
  private static let shimmerFadeTime: Time = Time(1, over: 10)

  let bar: RetroBar
  let size: Size

  var layer: Layer {
    let gloss: [Layer?] = [bar.shimmer.map(shimmer), bar.glare.map(glare)]
    let paint: Layer = RetroBar.wash(Self.shades(of: bar.progressColor), over: size)
    return Layer(name: "fill", frame: Rect(size: size), sublayers: [paint] + gloss.compactMap { $0 }).with {
      $0.mask = mask
    }
  }

  private static func shades(of color: Color) -> [Color] {
    [color.mapChannels { min(1, $0 + 0.3) }, color, color.mapChannels { $0 / 2 }]
  }

  private var mask: Layer {
    let edge: Double = bar.borderWidth / 2
    return growing("fillMask", inset: bar.borderWidth, top: edge, height: size.height - bar.borderWidth).with {
      ($0.backgroundColor, $0.cornerRadius) = (.black, bar.cornerRadius - edge)
    }
  }

  private func glare(_ glare: RetroBar.Glare) -> Layer {
    gloss("glare").with { $0.backgroundColor = glare.color.withAlpha(glare.color.alpha * glare.opacity) }
  }

  private func shimmer(_ shimmer: RetroBar.Shimmer) -> Layer {
    var band = Gradient(colors: [0, shimmer.color.alpha * shimmer.opacity, 0].map(shimmer.color.withAlpha))
    (band.startPoint, band.endPoint, band.locations) = (Point(0, 0.5), Point(1, 0.5), [-1, -0.5, 0])
    let sweep = Animation(
      .basic(Self.locations, from: .numbers(band.locations), to: .numbers([1, 1.5, 2])),
      timing: MediaTiming(duration: shimmer.duration, repeats: .forever))
    let fade = Animation(
      .basic(Self.opacity, from: .numbers([1]), to: .numbers([0])),
      timing: MediaTiming(begin: shimmer.duration, duration: Self.shimmerFadeTime))
    let cycle = MediaTiming(duration: shimmer.duration + shimmer.pause, repeats: .forever)
    return gloss("shimmer").with {
      $0.content = band
      ($0.shadowColor, $0.shadowOpacity) = (shimmer.color, shimmer.glowRadius > 0 ? 1 : 0)
      ($0.shadowRadius, $0.shadowOffset) = (shimmer.glowRadius, .zero)
      $0.animations.append(Animation(.group([sweep, fade]), timing: cycle))
    }
  }

  private func gloss(_ name: String) -> Layer {
    growing(name, inset: bar.borderWidth + Self.glossInset, top: 0, height: size.height / 2).with {
      $0.cornerRadius = bar.cornerRadius / 2
    }
  }

  /// A layer that is `inset` narrower than the bar's filled share.
  private func growing(_ name: String, inset: Double, top: Double, height: Double) -> Layer {
    func width(at value: Double) -> Double { max(0, size.width * value - inset) }
    let frame = Rect(x: inset / 2, y: top, width: width(at: bar.progress.initial), height: max(0, height))
    return Layer(name: name, frame: frame).with {
      $0.anchor(at: .zero)
      $0.animations = bar.progress.animations(of: Self.width, measure: width)
    }
  }
}
