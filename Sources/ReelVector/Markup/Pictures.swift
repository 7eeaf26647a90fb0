import ReelEncoders
import ReelFoundation
import ReelGraphics
import ReelRaster

/// What has to be embedded as pixels. Each is drawn once, at the end, as large as its largest use needs.
struct Pictures: Sendable {
  enum Subject: Hashable {
    case image(Image)
    case conic(Gradient)
  }

  private struct Use {
    let subject: Subject

    /// The part that is needed, in unit space.
    var area: Rect

    /// The points of the canvas that the unit square covers.
    var size: Size
  }

  static let unitSquare: Rect = Rect(size: Size(1, 1))

  /// A conic gradient whose colours or centre move is a picture for each sample, and soon passes this.
  private static let maxCount: Int = 250
  private static let longestSide: Double = 4096

  private var uses: [Use] = []
  private var numbers: [Subject: Int] = [:]

  /// The address of an element that draws the subject over the unit square.
  mutating func address(of subject: Subject, covering area: Rect, size: Size) throws -> String {
    let number: Int = numbers[subject] ?? uses.count
    if numbers.updateValue(number, forKey: subject) == nil {
      uses.append(Use(subject: subject, area: Self.unitSquare, size: size))
    }
    guard uses.count <= Self.maxCount else {
      throw VectorLimit(feature: "more than \(Self.maxCount) pictures, or a conic gradient that changes")
    }
    if case .conic = subject { uses[number].area = uses[number].area.union(area) }
    uses[number].size = Size(max(uses[number].size.width, size.width), max(uses[number].size.height, size.height))
    return "#P\(number)"
  }

  func markup(pixelsPerPoint: Double) throws -> String {
    try uses.enumerated().map { number, use in
      try Task.checkCancellation()
      let pixels: Bitmap = try Self.pixels(of: use, pixelsPerPoint: pixelsPerPoint)
      let place: [String] = [use.area.minX, use.area.minY, use.area.width, use.area.height].map(Precision(1e-4).text)
      let isBlocky: Bool =
        if case .image(let image) = use.subject { image.magnificationFilter == .nearest } else { false }
      return """
        <image id="P\(number)" x="\(place[0])" y="\(place[1])" width="\(place[2])" height="\(place[3])" preserveAspectRatio="none"\
        \(isBlocky ? " style=\"image-rendering:pixelated\"" : "") href="data:image/png;base64,\(Data(try pixels.pngFile()).base64EncodedString())"/>
        """
    }.joined()
  }

  private static func pixels(of use: Use, pixelsPerPoint: Double) throws -> Bitmap {
    func side(_ points: Double) -> Double { (points * pixelsPerPoint).rounded().clamped(to: 1...longestSide) }
    var size = Size(side(use.size.width * use.area.width), side(use.size.height * use.area.height))
    if case .image(let image) = use.subject {
      // A bitmap gains nothing from more pixels than it has.
      let own: Rect = try image.source.pixels(for: ImageRequest(frame: image.frame, size: size)).placement.bounds(
        of: unitSquare)
      size = Size(own.width.rounded().clamped(to: 1...size.width), own.height.rounded().clamped(to: 1...size.height))
    }
    let canvas = PixelRect(width: Int(size.width), height: Int(size.height))
    let toCanvas: Transform = (Transform(unitSquareTo: use.area).inverse ?? .identity).followed(
      by: Transform(unitSquareTo: canvas.rect))
    let paint: Paint =
      switch use.subject {
      case .image(let image): .image(image, in: canvas.rect)
      case .conic(let gradient): .gradient(gradient, in: toCanvas.bounds(of: unitSquare))
      }
    return try Compositor(canvas: canvas).picture(of: .fill(.box(RoundedRect(canvas.rect)), with: paint))
  }
}
