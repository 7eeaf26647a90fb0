import ReelGraphics

/// What travels in place of a layer: a box whose frame and looks blend, with the contents scaled inside it.
///
/// The corners and the border belong to the box, so they stay round however unevenly the contents are scaled.
struct StandIn: Sendable {
  /// Where the box is, given the values of its inputs.
  typealias Place = @Sendable ([Double]) -> (frame: Rect, progress: Double)

  /// The layers at the two ends.
  let start: Layer
  let end: Layer

  /// Shown all the way, in place of a cross-fade of the two ends' contents.
  var contents: Layer?
  var gravity: ContentsGravity = .resize

  /// They run on the progress, as if it were a time from 0 to 1.
  var animations: [Animation] = []

  func layer(inputs: [Progress], place: @escaping Place) -> Layer {
    let start: Layer = start.box
    let end: Layer = end.box
    let timeline = Timeline(of: start.with { $0.animations = animations })
    @Sendable func box(at values: [Double]) -> Layer {
      let (frame, progress): (Rect, Double) = place(values)
      var box: Layer = start.blended(with: end, by: progress)
      box.frame = frame
      timeline.apply(to: &box, at: Time(approximating: progress.clamped(to: 0...1)))
      return box
    }

    // One of the two is always whole, so nothing behind shows through the fade.
    let fades: [(content: Layer, first: Double, last: Double)] =
      contents.map { [($0, 1, 1)] } ?? [(self.start.contents, 2, 0), (self.end.contents, 0, 2)]
    let scaled: [Layer] = fades.map { content, first, last in
      Layer(frame: content.bounds, sublayers: [content.with { $0.frame = $0.bounds }]).driven(by: inputs) {
        layer, values in
        let target: Rect = gravity.frame(for: layer.size, in: box(at: values).bounds)
        layer.position = target.center
        layer.opacity = first.blended(with: last, by: place(values).progress)
        layer.transform.scale = Point(target.width / layer.size.width, target.height / layer.size.height)
      }
    }
    let clips: Bool =
      gravity == .resizeAspectFill || [self.start, self.end].contains { $0.masksToBounds || $0.content is Gradient }
    let face: Layer = Layer(frame: start.bounds, sublayers: scaled).driven(by: inputs) { layer, values in
      let box: Layer = box(at: values)
      layer.frame = box.bounds
      layer.cornerRadius = box.cornerRadius
      layer.cornerCurve = box.cornerCurve
      layer.backgroundColor = box.backgroundColor
      layer.masksToBounds = clips
    }
    return Layer(name: "standIn", frame: start.frame, sublayers: [face]).driven(by: inputs) { layer, values in
      let name: String? = layer.name
      let sublayers: [Layer] = layer.sublayers
      let drivers: [Driver] = layer.drivers
      layer = box(at: values)
      layer.name = name
      layer.sublayers = sublayers
      layer.drivers = drivers
      layer.backgroundColor = .clear
    }
  }
}

extension Layer {
  /// The properties that a stand-in takes over.
  fileprivate var box: Layer {
    Layer(frame: frame).with {
      $0.anchor(at: anchorPoint)
      $0.transform = transform
      $0.opacity = isHidden ? 0 : opacity
      $0.backgroundColor = backgroundColor
      $0.cornerRadius = RoundedRect(bounds, radius: cornerRadius).radius
      $0.cornerCurve = cornerCurve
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
  fileprivate var contents: Layer {
    with {
      $0.transform = LayerTransform()
      $0.opacity = 1
      $0.isHidden = false
      $0.shadowOpacity = 0
      $0.animations = []
      if mask == nil {
        $0.backgroundColor = .clear
        $0.borderWidth = 0
        $0.cornerRadius = 0
      }
    }
  }

  fileprivate func blended(with other: Layer, by t: Double) -> Layer {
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
    }
  }
}
