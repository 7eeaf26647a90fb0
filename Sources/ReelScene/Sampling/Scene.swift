import ReelGraphics

/// Layers on a canvas. A frame is a pure function of a scene and a time.
package struct Scene: Sendable {
  package let canvas: PixelRect
  package let root: Layer
  private let scale: Double
  private let backdrop: DisplayNode
  private let sampler: LayerSampler

  /// The root's size is the canvas's, in points.
  package init(root: Layer, scale: Double = 1, background: Color = .clear) {
    self.root = root
    self.scale = scale
    canvas = Self.canvas(size: root.size, scale: scale)
    backdrop = .fill(.box(RoundedRect(canvas.rect)), with: .color(background))
    sampler = LayerSampler(root)
  }

  package static func canvas(size: Size, scale: Double) -> PixelRect {
    func pixels(_ points: Double) -> Int { max(1, Int(saturating: (points * scale).rounded())) }
    return PixelRect(width: pixels(size.width), height: pixels(size.height))
  }

  package var activity: Activity { sampler.activity }

  /// The picture at `time`, in pixels.
  package func displayList(at time: Time) -> DisplayNode {
    .group([backdrop, sampler.sample(at: time).placed().transformed(by: Transform(scale: scale))])
  }
}
