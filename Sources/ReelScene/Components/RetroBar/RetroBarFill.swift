import ReelGraphics

/// The part of a retro bar that grows: the fill, its mask, the shimmer and the glare.
struct RetroBarFill {
  private static let width: LayerProperty = LayerProperty(\.size.width)
  private static let locations: LayerProperty = LayerProperty(\.gradient.statedLocations)
  private static let opacity: LayerProperty = LayerProperty(\.opacity)

  /// The original's shading: this is added to each channel at the top, and the bottom has this share of each.
  private static let topLightening: Double = 0.3
  private static let bottomBrightness: Double = 0.5

  /// How much narrower than the fill the shimmer and the glare are, in points, as in the original.
  private static let glossInset: Double = 3

  /// The original's band is as wide as the layer. It sweeps from beyond one end to beyond the other, and fades.
  private static let shimmerStartLocations: [Double] = [-1, -0.5, 0]
  private static let shimmerEndLocations: [Double] = [1, 1.5, 2]
  private static let shimmerFadeTime: Time = Time(1, over: 10)

  /// The share of the track that an indeterminate bar's runner covers, and how long it takes to cross.
  /// Two round trips take 4.5 s, the default shimmer's period, so that the two loop together.
  private static let runnerShare: Double = 0.3
  private static let runnerTime: Time = Time(9, over: 8)

  let bar: RetroBar
  let frameSize: Size

  private var size: Size { bar.lengthwise(frameSize) }

  var layer: Layer {
    let moving: [Layer?] = [
      bar.fill == nil ? paint : nil, bar.stripes?.layer(size: size), bar.shimmer.map(shimmer), bar.glare.map(glare),
    ]
    let parts: [Layer?] = [bar.fill, bar.directed(moving, in: frameSize), bar.labelOnFill(size: frameSize)]
    return Layer(name: "fill", frame: Rect(size: frameSize), parts: parts).with {
      $0.mask = bar.directed([mask], in: frameSize)
    }
  }

  private var paint: Layer {
    let gradient: Layer = RetroBar.verticalGradient(Self.shades(of: bar.progressColors[0].color), over: size)
    guard bar.progressColors.count > 1 else { return gradient }
    let colors = Keyframes(bar.progressColors.map(\.color.animatedValue), keyTimes: bar.progressColors.map(\.value))
    return gradient.driven(by: bar.progress) {
      $0.gradient.colors = Self.shades(of: Color(colors.value(at: $1.clamped(to: 0...1))))
    }
  }

  private static func shades(of color: Color) -> [Color] {
    [color.mapChannels { min(1, $0 + topLightening) }, color, color.mapChannels { $0 * bottomBrightness }]
  }

  private var mask: Layer {
    let edge: Double = bar.borderWidth / 2
    return growing("fillMask", inset: bar.borderWidth, top: edge, height: size.height - bar.borderWidth).with {
      $0.backgroundColor = .black
      $0.cornerRadius = bar.cornerRadius - edge
    }
  }

  private func glare(_ glare: RetroBar.Glare) -> Layer {
    gloss("glare").with { $0.backgroundColor = glare.color.withAlpha(glare.color.alpha * glare.opacity) }
  }

  private func shimmer(_ shimmer: RetroBar.Shimmer) -> Layer {
    var band = Gradient(colors: [0, shimmer.color.alpha * shimmer.opacity, 0].map(shimmer.color.withAlpha))
    band.startPoint = Point(0, 0.5)
    band.endPoint = Point(1, 0.5)
    band.locations = Self.shimmerStartLocations
    let sweep = Animation(
      .basic(Self.locations, from: .numbers(band.locations), to: .numbers(Self.shimmerEndLocations)),
      timing: MediaTiming(duration: shimmer.duration, repeats: .forever))
    let fade = Animation(
      .basic(Self.opacity, from: .numbers([1]), to: .numbers([0])),
      timing: MediaTiming(begin: shimmer.duration, duration: Self.shimmerFadeTime))
    let cycle = MediaTiming(duration: shimmer.duration + shimmer.pause, repeats: .forever)
    return gloss("shimmer").with {
      $0.content = band
      $0.shadowColor = shimmer.color
      $0.shadowOpacity = shimmer.glowRadius > 0 ? 1 : 0
      $0.shadowRadius = shimmer.glowRadius
      $0.shadowOffset = .zero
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
    // Stripes show by themselves that work is going on, so they fill an indeterminate bar.
    let share: Double = bar.isIndeterminate ? (bar.stripes == nil ? Self.runnerShare : 1) : bar.progress.initial
    var layer = Layer(name: name, frame: Rect(x: inset / 2, y: top, width: width(at: share), height: max(0, height)))
    layer.anchor(at: .zero)
    if !bar.isIndeterminate {
      layer.animations = bar.progress.animations(of: Self.width, measure: width)
    } else if share < 1 {
      var timing = MediaTiming(duration: Self.runnerTime, repeats: .forever)
      timing.autoreverses = true
      layer.animations = [
        Animation(
          .basic(.translationX, to: (size.width * (1 - share)).animatedValue), timing: timing, easing: .easeInEaseOut)
      ]
    }
    return layer
  }
}
