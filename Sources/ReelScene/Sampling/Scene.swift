import ReelGraphics

/// Layers on a canvas. A frame is a pure function of a scene and a time.
package struct Scene: Sendable {
  /// The pictures of which a frame with motion blur is the mean.
  private static let exposureCount: Int = 16

  /// In pixels. It is more than the compositor's, so that this leaves out only what that would.
  private static let cullingMargin: Double = 4

  package let canvas: PixelRect
  package let root: Layer
  private let toPixels: Transform
  private let ground: DisplayNode
  private var sampler: LayerSampler
  private var visible: Rect?

  /// How long the shutter is open, around the time of a frame.
  private let shutter: Time

  /// The root's size is the canvas's, in points. It is stretched to whole pixels, so that what fills it covers them all.
  package init(
    root: Layer, scale: Double = 1, background: Color = .clear, shutter: Time = 0
  ) {
    self.shutter = shutter
    self.root = root
    canvas = Self.canvas(size: root.size, scale: scale)
    func factor(_ pixels: Int, over points: Double) -> Double {
      points * scale == Double(pixels) || points == 0 ? scale : Double(pixels) / points
    }
    let factors = Size(factor(canvas.width, over: root.size.width), factor(canvas.height, over: root.size.height))
    toPixels = Transform(unitSquareTo: Rect(size: factors))
    ground = .fill(.box(RoundedRect(canvas.rect)), with: .color(background))
    sampler = LayerSampler(root)
    visible = toPixels.source(of: canvas.rect.grown(by: Self.cullingMargin))
  }

  package static func canvas(size: Size, scale: Double) -> PixelRect {
    func pixels(_ points: Double) -> Int { max(1, Int(saturating: (points * scale).rounded())) }
    return PixelRect(width: pixels(size.width), height: pixels(size.height))
  }

  /// The same scene, which samples every layer at every time. Tests compare the two.
  package var withoutShortcuts: Scene {
    var scene: Scene = self
    (scene.sampler, scene.visible) = (LayerSampler(root, takesShortcuts: false), nil)
    return scene
  }

  package var activity: Activity { sampler.activity }
  package var hasMotionBlur: Bool { shutter > 0 && !activity.isStill }

  /// The picture at `time`, in pixels.
  package func displayList(at time: Time) -> DisplayNode {
    guard hasMotionBlur else { return instant(at: time) }
    return .mean(
      of: (0..<Self.exposureCount).map { index in
        let exposed: Time = time + shutter * Time(2 * index + 1 - Self.exposureCount, over: 2 * Self.exposureCount)
        // Before its start, a loop shows its end.
        return instant(at: exposed < 0 && time >= 0 ? activity.loopPeriod.map { exposed + $0 } ?? 0 : exposed)
      })
  }

  private func instant(at time: Time) -> DisplayNode {
    DisplayNode.group([ground, sampler.sample(at: time, visible: visible).placed().transformed(by: toPixels)])
      .resolvingBackdrops(
        on: canvas)
  }
}
