import ReelGraphics

/// What travels in place of a layer: a box whose frame and looks blend, with the contents scaled inside it.
///
/// The corners and the border belong to the box, so they stay round however unevenly the contents are scaled.
struct StandIn: Sendable {
  /// The box at one instant.
  struct Pose {
    let frame: Rect
    let progress: Double
    /// The layers whose looks it blends, as they are then.
    let start: Layer
    let end: Layer
  }

  /// Contents, with their opacity at the two ends.
  private typealias Fade = (contents: Layer, first: Double, last: Double)

  /// An opacity above 1 shows as 1, so a blend between this and 0 is whole for half of the way.
  private static let wholeUntilHalfway: Double = 2

  /// The layers at the two ends.
  let start: Layer
  let end: Layer
  /// Shown all the way, in place of a cross-fade of the two ends' contents.
  var contents: Layer?
  var gravity: ContentsGravity = .resize
  /// They run on the progress, as if it were a time from 0 to 1.
  var animations: [Animation] = []

  /// `pose` is given the values of the inputs and the time.
  func layer(inputs: [Progress], followingTime: Bool, pose: @escaping @Sendable ([Double], Time) -> Pose) -> Layer {
    let firstBox: Layer = start.standInBox
    let timeline = Timeline(of: firstBox.with { $0.animations = animations })
    func posed(
      _ layer: Layer, _ change: @escaping @Sendable (inout Layer, _ box: Layer, _ progress: Double) -> Void
    ) -> Layer {
      layer.driven(by: inputs, followingTime: followingTime) { layer, values, time in
        let now: Pose = pose(values, time)
        var box: Layer = now.start.standInBox.blendedBox(with: now.end.standInBox, by: now.progress)
        box.frame = now.frame
        timeline.apply(to: &box, at: Time(approximating: now.progress.clamped(to: 0...1)))
        change(&layer, box, now.progress)
      }
    }
    let scaled: [Layer] = fades.map { contents, first, last in
      let holder = Layer(frame: contents.bounds, sublayers: [contents.with { $0.frame = $0.bounds }])
      return posed(holder) { layer, box, progress in
        let target: Rect = gravity.frame(for: layer.size, in: box.bounds)
        layer.position = target.center
        layer.opacity = first.blended(with: last, by: progress)
        layer.transform.scale = Point(target.width / layer.size.width, target.height / layer.size.height)
      }
    }
    let face: Layer = posed(Layer(frame: firstBox.bounds, sublayers: scaled)) { [clips] layer, box, _ in
      layer.frame = box.bounds
      layer.cornerRadius = box.cornerRadius
      layer.cornerCurve = box.cornerCurve
      layer.maskedCorners = box.maskedCorners
      layer.backgroundColor = box.backgroundColor
      layer.masksToBounds = clips
    }
    return posed(Layer(name: "standIn", frame: firstBox.frame, sublayers: [face])) { layer, box, _ in
      layer = box.with { [layer] in
        $0.name = layer.name
        $0.sublayers = layer.sublayers
        $0.drivers = layer.drivers
        $0.backgroundColor = .clear
      }
    }
  }

  /// In a cross-fade one of the two is always whole, so nothing behind shows through.
  private var fades: [Fade] {
    if let contents { return [(contents, 1, 1)] }
    return [(start.standInContents, Self.wholeUntilHalfway, 0), (end.standInContents, 0, Self.wholeUntilHalfway)]
  }

  private var clips: Bool {
    gravity == .resizeAspectFill
      || [start, end].contains { $0.masksToBounds || $0.content is Gradient || $0.effects.hasBackdrop }
  }
}

extension Layer {
  /// The properties that a stand-in takes over.
  fileprivate var standInBox: Layer {
    Layer(frame: frame).with {
      $0.anchor(at: anchorPoint)
      $0.transform = transform
      $0.opacity = isHidden ? 0 : opacity
      $0.backgroundColor = backgroundColor
      $0.cornerRadius = RoundedRect(bounds, radius: cornerRadius).radius
      $0.cornerCurve = cornerCurve
      $0.maskedCorners = maskedCorners
      $0.borderWidth = borderWidth
      $0.borderColor = borderColor
      $0.shadowColor = shadowColor
      $0.shadowOpacity = masksToBounds || mask != nil ? 0 : shadowOpacity
      $0.shadowRadius = shadowRadius
      $0.shadowOffset = shadowOffset
      // A mask shapes the background too, which must then stay with it.
      if mask != nil {
        $0.backgroundColor = .clear
        $0.borderWidth = 0
      }
    }
  }

  /// What is left of the layer without those.
  fileprivate var standInContents: Layer {
    with {
      $0.transform = LayerTransform()
      $0.opacity = 1
      $0.isHidden = false
      $0.shadowOpacity = 0
      $0.animations = []
      $0.presence = nil
      if mask == nil {
        $0.backgroundColor = .clear
        $0.borderWidth = 0
        $0.cornerRadius = 0
      }
    }
  }

  /// Blends two stand-in boxes, but for their frames.
  fileprivate func blendedBox(with other: Layer, by t: Double) -> Layer {
    // A colour that is absent at one end fades in, and does not come from black.
    func mix(_ path: KeyPath<Layer, Color>) -> Color {
      let a: Color = self[keyPath: path]
      let b: Color = other[keyPath: path]
      return (a.alpha > 0 ? a : b.withAlpha(0)).blended(with: b.alpha > 0 ? b : a.withAlpha(0), by: t)
    }
    return with { box in
      for path in [\Layer.opacity, \.cornerRadius, \.borderWidth, \.shadowOpacity, \.shadowRadius] {
        box[keyPath: path] = self[keyPath: path].blended(with: other[keyPath: path], by: t)
      }
      for path in [\Layer.backgroundColor, \.borderColor, \.shadowColor] { box[keyPath: path] = mix(path) }
      for path in [\Layer.anchorPoint, \.shadowOffset] {
        box[keyPath: path] = self[keyPath: path].blended(with: other[keyPath: path], by: t)
      }
      box.transform = LayerTransform(transform.animatedValue.blended(with: other.transform.animatedValue, by: t))
      box.cornerCurve = cornerRadius > other.cornerRadius ? cornerCurve : other.cornerCurve
      box.maskedCorners = cornerRadius > other.cornerRadius ? maskedCorners : other.maskedCorners
    }
  }
}
