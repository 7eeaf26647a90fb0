import ReelGraphics

/// A picture from a file.
package struct ImageContent: LayerContent {
  package var source: (any ImageSource)?
  package var gravity: ContentsGravity = .resize

  /// The image's pixels to a point, where the gravity does not resize it.
  package var scale: Double = 1
  package var magnificationFilter: Image.Filter = .linear

  /// In unit space: the part that is shown, and the part of that which stretches.
  package var contentsRect: Rect = Self.whole
  package var contentsCenter: Rect = Self.whole
  private static let whole: Rect = Rect(size: Size(1, 1))

  /// Once it is set, the picture is a template that gives only its alpha.
  package var tintColor: Color = .clear {
    didSet { isTemplate = true }
  }
  private var isTemplate: Bool = false

  package init() {}

  package var typeName: String { "image" }

  /// In points.
  package var naturalSize: Size {
    source.map { Size($0.size.width * contentsRect.width / scale, $0.size.height * contentsRect.height / scale) }
      ?? .zero
  }

  package func displayNode(in box: RoundedRect, at time: Time) -> DisplayNode { displayNode(ofFrame: 0, in: box.rect) }

  func displayNode(ofFrame number: Int, in bounds: Rect) -> DisplayNode {
    guard let source else { return .empty }
    let frame: Rect = gravity.frame(for: naturalSize, in: bounds)
    let image = Image(source, frame: number, magnificationFilter: magnificationFilter)
    let picture: DisplayNode =
      contentsCenter == Self.whole ? Self.node(of: image, part: contentsRect, in: frame) : slices(of: image, in: frame)
    guard isTemplate else { return picture }
    return DisplayNode.fill(.box(RoundedRect(frame.grown(by: Layer.bleed))), with: .color(tintColor)).masked(
      by: picture)
  }

  /// `part` is in unit space.
  private static func node(of image: Image, part: Rect, in frame: Rect) -> DisplayNode {
    guard !part.isEmpty else { return .empty }
    let size = Size(frame.width / part.width, frame.height / part.height)
    let all: Rect = part == whole ? frame : Rect(origin: frame.origin - size.point(at: part.origin), size: size)
    return .fill(.box(RoundedRect(frame)), with: .image(image, in: all))
  }

  /// Nine parts, whose corners keep their size unless the frame is too small for them.
  private func slices(of image: Image, in frame: Rect) -> DisplayNode {
    /// The three stretches along one axis, each in the part shown and in the frame's length. No middle is under a pixel.
    func stretches(from start: Double, to end: Double, natural: Double, length: Double) -> [(
      ClosedRange<Double>, ClosedRange<Double>
    )] {
      let first: Double = start.clamped(to: 0...max(0, 1 - 1 / (natural * scale)))
      let last: Double = max(end, first + 1 / (natural * scale)).clamped(to: first...1)
      let unit: Double = min(natural, length / (first + 1 - last)).clamped(to: 0...Double.greatestFiniteMagnitude)
      let cuts: [Double] = [0, first * unit, length - (1 - last) * unit, length]
      return Array(zip([0, first, last, 1].mapNeighbours { $0...$1 }, cuts.mapNeighbours { min($0, $1)...$1 }))
    }
    guard !frame.isEmpty, !contentsRect.isEmpty else { return .empty }
    func rect(_ x: ClosedRange<Double>, _ y: ClosedRange<Double>) -> Rect {
      Rect(minX: x.lowerBound, minY: y.lowerBound, maxX: x.upperBound, maxY: y.upperBound)
    }
    let center: Rect = contentsCenter
    let rows: [(ClosedRange<Double>, ClosedRange<Double>)] = stretches(
      from: center.minY, to: center.maxY, natural: naturalSize.height, length: frame.height)
    let parts: [DisplayNode] = stretches(
      from: center.minX, to: center.maxX, natural: naturalSize.width, length: frame.width
    ).flatMap { column in
      rows.map { row in
        let part: Rect = Transform(unitSquareTo: contentsRect).bounds(of: rect(column.0, row.0))
        // Added, the soft edges of two neighbours leave no seam.
        return Self.node(of: image, part: part, in: rect(column.1, row.1).moved(by: frame.origin)).blended(.plusLighter)
      }
    }
    return DisplayNode.group(parts).isolated
  }
}

extension Layer {
  /// The content of an image layer.
  package var image: ImageContent {
    get { content as? ImageContent ?? ImageContent() }
    set { content = newValue }
  }
}
