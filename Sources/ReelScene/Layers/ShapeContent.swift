import ReelGraphics

/// A path that is filled and then stroked. It is not clipped to the layer's bounds.
package struct ShapeContent: LayerContent {
  package var path: Path
  package var fillColor: Color
  package var fillRule: FillRule = .nonZero
  package var strokeColor: Color = .clear
  package var stroke: StrokeStyle = StrokeStyle()

  /// Over the layer's bounds. One that has colours takes the place of the plain colour.
  package var fillGradient: Gradient = Gradient()
  package var strokeGradient: Gradient = Gradient()

  package init(path: Path = Path(), fillColor: Color = .black) {
    self.path = path
    self.fillColor = fillColor
  }

  package var typeName: String { "shape" }

  package func displayNode(in box: RoundedRect, at time: Time) -> DisplayNode {
    let isStroked: Bool = stroke.width > 0 && stroke.start < stroke.end
    func paint(_ gradient: Gradient, or color: Color) -> Paint {
      gradient.colors.isEmpty ? .color(color) : .gradient(gradient, in: box.rect)
    }
    return .group([
      .fill(.path(path, fillRule), with: paint(fillGradient, or: fillColor)),
      isStroked ? .fill(.stroke(path, stroke), with: paint(strokeGradient, or: strokeColor)) : .empty,
    ])
  }
}

extension Layer {
  /// The content of a shape layer.
  package var shape: ShapeContent {
    get { content as? ShapeContent ?? ShapeContent() }
    set { content = newValue }
  }
}
