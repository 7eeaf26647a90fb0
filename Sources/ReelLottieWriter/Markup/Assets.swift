import ReelGraphics
import ReelMotion

/// The file's precompositions and images. Equal ones are written once.
struct Assets {
  private(set) var all: [JSON] = []
  private(set) var length: Int = 0
  private var ids: [JSON: JSON] = [:]

  /// An image that covers the rectangle.
  mutating func image(_ bitmap: Bitmap, over area: Rect, _ precision: Precision) throws -> Part {
    let pixels: PixelRect = bitmap.bounds
    let id: JSON = id(of: [
      "w": JSON(pixels.width), "h": JSON(pixels.height), "u": "", "e": 1, "p": JSON(try bitmap.dataURL()),
    ])
    let pixel = Size(area.width / Double(pixels.width), area.height / Double(pixels.height))
    let placement = Placement(fixed: Transform(unitSquareTo: Rect(origin: area.origin, size: pixel)), precision)
    return Part(.image(id: id)).placed(by: [placement])
  }

  /// A precomposition shows only what lies between its origin and its size, so the parts are moved into that.
  mutating func precomposition(of parts: [Part], covering bounds: Rect, endingAt end: Int, _ precision: Precision)
    -> Part
  {
    let box = PixelRect(enclosing: bounds.grown(by: 1 / precision.zoom).intersection(Self.farthest))
    let origin = Point(Double(min(0, box.minX)), Double(min(0, box.minY)))
    let shift = Placement(fixed: Transform(translation: origin * -1), precision)
    let id: JSON = id(of: ["layers": parts.map { $0.placed(by: [shift]) }.layers(endingAt: end)])
    return Part(
      .precomposition(id: id, width: max(1, box.maxX - Int(origin.x)), height: max(1, box.maxY - Int(origin.y)))
    )
    .placed(by: [Placement(fixed: Transform(translation: origin), precision)])
  }

  /// Players keep coordinates as floats, which beyond this lose more than a hundredth of a point.
  private static let farthest: Rect = Rect(size: .zero).grown(by: 100_000)

  private mutating func id(of asset: JSON) -> JSON {
    if let known = ids[asset] { return known }
    let id = JSON("a\(all.count)")
    ids[asset] = id
    all.append(["id": id] + asset)
    length += asset.length
    return id
  }
}
