import ReelEncoders
import ReelFoundation
import ReelGraphics
import ReelRaster

/// What has to be embedded as pixels. Each is drawn once, as large as its largest use needs.
package struct Pictures: Sendable {
  package enum Subject: Hashable, Sendable {
    case image(Image)
    case conic(Gradient)

    /// Over the unit square.
    var paint: Paint {
      switch self {
      case .image(let image): .image(image, in: unitSquare)
      case .conic(let gradient): .gradient(gradient, in: unitSquare)
      }
    }
  }

  package struct Picture: Sendable {
    let subject: Subject

    /// The part that is needed, in unit space.
    package fileprivate(set) var area: Rect

    /// The points of the canvas that the unit square covers.
    fileprivate var size: Size

    package var isBlocky: Bool {
      if case .image(let image) = subject { image.magnificationFilter == .nearest } else { false }
    }
  }

  /// A conic gradient whose colours or centre move is a picture for each sample, and soon passes this.
  package static let maxCount: Int = 250
  package static let longestSide: Double = 4096
  static let unitSquare: Rect = Rect(size: Size(1, 1))

  package private(set) var all: [Picture] = []
  private var numbers: [Subject: Int] = [:]

  /// Its place in `all`.
  mutating func number(of subject: Subject, covering area: Rect, size: Size) throws -> Int {
    let number: Int = numbers[subject] ?? all.count
    if numbers.updateValue(number, forKey: subject) == nil {
      all.append(Picture(subject: subject, area: Self.unitSquare, size: size))
    }
    guard all.count <= Self.maxCount else {
      throw VectorLimit(feature: "more than \(Self.maxCount) pictures, or a conic gradient that changes")
    }
    if case .conic = subject { all[number].area = all[number].area.union(area) }
    all[number].size = Size(max(all[number].size.width, size.width), max(all[number].size.height, size.height))
    return number
  }
}

extension Pictures.Picture {
  /// A bitmap gains nothing from more pixels than it has, unless it `enlarges` them for a player that cannot.
  package func pixels(perPoint density: Double, enlarges: Bool = false) throws -> Bitmap {
    try Task.checkCancellation()
    func side(_ points: Double) -> Double { (points * density).rounded().clamped(to: 1...Pictures.longestSide) }
    var size = Size(side(size.width * area.width), side(size.height * area.height))
    if case .image(let image) = subject, !enlarges {
      let own: Rect = try image.source.pixels(for: ImageRequest(frame: image.frame, size: size)).placement.bounds(
        of: Pictures.unitSquare)
      size = Size(own.width.rounded().clamped(to: 1...size.width), own.height.rounded().clamped(to: 1...size.height))
    }
    let canvas = PixelRect(width: Int(size.width), height: Int(size.height))
    let toCanvas: Transform = (Transform(unitSquareTo: area).inverse ?? .identity).followed(
      by: Transform(unitSquareTo: canvas.rect))
    let paint: Paint =
      switch subject {
      case .image(let image): .image(image, in: canvas.rect)
      case .conic(let gradient): .gradient(gradient, in: toCanvas.bounds(of: Pictures.unitSquare))
      }
    return try Compositor(canvas: canvas).picture(of: .fill(.box(RoundedRect(canvas.rect)), with: paint))
  }
}

extension Bitmap {
  /// As a PNG.
  package func dataURL() throws -> String { "data:image/png;base64," + Data(try pngFile()).base64EncodedString() }
}
