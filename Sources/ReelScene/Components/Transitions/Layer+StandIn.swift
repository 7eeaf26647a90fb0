import ReelGraphics

extension Layer {
  /// The properties that a stand-in takes over.
  var standInBox: Layer {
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
  var standInContents: Layer {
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

  /// Blends two stand-in boxes, but for their frames.
  func blendedBox(with other: Layer, by t: Double) -> Layer {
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
