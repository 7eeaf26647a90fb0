import ReelGraphics
import ReelKernels

/// A small shape in one colour, of which a scene may have thousands.
final class StampDrawable: Drawable {
  /// In pixels.
  private static let longestSide: Double = 24

  /// Snapping moves an edge by at most four levels.
  private static let placesPerPixel: Double = 32

  let bounds: PixelRect
  private let levels: Plane<UInt8>
  private let x: Int
  private let y: Int
  private let color: Pixel

  /// Nil for any other node, and under perspective. A plain rectangle is quick as it is, and stays exact.
  init?(_ node: DisplayNode, placement: Placement, stamps: StampCache) {
    let size: Size = placement.transform.bounds(of: node.bounds).size
    guard size.width <= Self.longestSide, size.height <= Self.longestSide, placement.transform.isAffine,
      case .fill(let shape, .color(let color)) = node.content
    else { return nil }
    let subject: Stamp.Subject
    switch shape {
    case .glyphs: return nil
    case .box(let box) where box.radius == 0: return nil
    case .box(let box): subject = .box(box)
    default: subject = .node(node)
    }
    let stamp: Stamp
    (stamp, x, y) = Stamp.nearest(to: subject, under: placement.transform, placesPerPixel: Self.placesPerPixel)
    let imprint: Stamp.Imprint = stamps[stamp]
    levels = imprint.levels
    bounds = imprint.area.moved(x: x, y: y).intersection(placement.viewport)
    self.color = Pixel(color.multiplied(by: placement.tint))
  }

  var footprint: Footprint { Footprint(bytes: levels.bounds.area) }

  func draw(_ area: PixelRect, on canvas: Bitmap, context: PaintContext) {
    let (columns, kernels): (Range<Int>, any PixelKernels.Type) = (area.minX - x..<area.maxX - x, context.kernels)
    for row in area.rows {
      kernels.blend(color, coverage: levels.row(row - y, columns), over: canvas.row(row, area.columns))
    }
  }

  func changes(since old: any Drawable) -> PixelRect? {
    guard let old = old as? StampDrawable else { return nil }
    return (old.x, old.y, old.color) == (x, y, color) && old.levels === levels ? .empty : nil
  }
}
