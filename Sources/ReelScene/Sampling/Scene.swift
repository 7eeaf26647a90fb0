import ReelGraphics

/// Layers on a canvas. A frame is a pure function of a scene and a time.
package struct Scene: Sendable {
  package let canvas: PixelRect
  package let root: Layer
  private let toPixels: Transform
  private let backdrop: DisplayNode
  private let sampler: LayerSampler

  /// The root's size is the canvas's, in points. It is stretched to whole pixels, so that what fills it covers them all.
  package init(root: Layer, scale: Double = 1, background: Color = .clear) {
    self.root = root
    canvas = Self.canvas(size: root.size, scale: scale)
    func factor(_ pixels: Int, over points: Double) -> Double {
      points * scale == Double(pixels) || points == 0 ? scale : Double(pixels) / points
    }
    let factors = Size(factor(canvas.width, over: root.size.width), factor(canvas.height, over: root.size.height))
    toPixels = Transform(unitSquareTo: Rect(size: factors))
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
    .group([backdrop, sampler.sample(at: time).placed().transformed(by: toPixels)])
  }
}
