import ReelGraphics

/// A picture from a file.
package struct ImageContent: LayerContent {
  package var source: (any ImageSource)?
  package var gravity: ContentsGravity = .resize

  /// The image's pixels to a point, where the gravity does not resize it.
  package var scale: Double = 1
  package var magnificationFilter: Image.Filter = .linear

  /// Once it is set, the picture is a template that gives only its alpha.
  package var tintColor: Color = .clear {
    didSet { isTemplate = true }
  }
  private var isTemplate: Bool = false

  package init() {}

  package var typeName: String { "image" }

  /// In points.
  package var naturalSize: Size { source.map { Size($0.size.width / scale, $0.size.height / scale) } ?? .zero }

  package func displayNode(in box: RoundedRect, at time: Time) -> DisplayNode { displayNode(ofFrame: 0, in: box.rect) }

  func displayNode(ofFrame number: Int, in bounds: Rect) -> DisplayNode {
    guard let source else { return .empty }
    let frame: Rect = gravity.frame(for: naturalSize, in: bounds)
    let image = Image(source, frame: number, magnificationFilter: magnificationFilter)
    let picture: DisplayNode = .fill(.box(RoundedRect(frame)), with: .image(image, in: frame))
    guard isTemplate else { return picture }
    return DisplayNode.fill(.box(RoundedRect(frame.grown(by: Layer.bleed))), with: .color(tintColor)).masked(
      by: picture)
  }
}

extension Layer {
  /// The content of an image layer.
  package var image: ImageContent {
    get { content as? ImageContent ?? ImageContent() }
    set { content = newValue }
  }
}

/// Some frames of an image source, played at their own rate.
package struct MovieContent: LayerContent {
  private let image: ImageContent
  private let frames: Range<Int>
  private let rate: Rational
  private var timing: MediaTiming

  /// `frames` is not empty. The timing's duration is replaced by theirs.
  package init(_ image: ImageContent, frames: Range<Int>, rate: Rational, timing: MediaTiming) {
    self.image = image
    self.frames = frames
    self.rate = rate
    self.timing = timing
    self.timing.duration = Rational(frames.count) / rate
    self.timing.fillMode = .both
  }

  package var typeName: String { "lottie" }
  package var activity: Activity { timing.activity }

  package func displayNode(in box: RoundedRect, at time: Time) -> DisplayNode {
    let played: Int = ((timing.passTime(at: time) ?? 0) * rate).roundedDown
    return image.displayNode(ofFrame: frames.lowerBound + min(played, frames.count - 1), in: box.rect)
  }
}
