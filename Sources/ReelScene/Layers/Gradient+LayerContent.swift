import ReelGraphics

extension Gradient: LayerContent {
  package var typeName: String { "gradient" }

  package func displayNode(in box: RoundedRect, at time: Time) -> DisplayNode {
    .fill(.box(box), with: .gradient(self, in: box.rect))
  }

  /// Its locations, spelled out where they are left to be even, so that an animation can start from them.
  package var statedLocations: [Double] {
    get { stops }
    set { locations = newValue }
  }
}

extension Layer {
  /// The content of a gradient layer.
  package var gradient: Gradient {
    get { content as? Gradient ?? Gradient() }
    set { content = newValue }
  }
}
