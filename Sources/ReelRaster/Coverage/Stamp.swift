import ReelGraphics

/// A small shape at one of a few places within a pixel. Its coverage serves wherever the shape comes again.
struct Stamp: Hashable {
  /// Smaller than a `Shape`, since thousands are looked up for a frame.
  enum Subject: Hashable {
    case box(RoundedRect)
    case glyph(Glyph)

    /// The shape of a fill.
    case node(DisplayNode)
  }

  /// Rows are filled up with zeros to a whole number of these.
  typealias Block = SIMD16<UInt8>

  private let subject: Subject

  /// It moves the shape by less than a pixel.
  private let transform: Transform

  /// The stamp that is nearest to an affine placement, and the whole pixels by which it must then be moved.
  static func nearest(to subject: Subject, under transform: Transform, placesPerPixel places: Double) -> (
    stamp: Stamp, x: Int, y: Int
  ) {
    func split(_ position: Double) -> (whole: Int, rest: Double) {
      let snapped: Double = (position * places + .roundingBias - .roundingBias) / places
      let whole: Double = snapped.rounded(.down)
      return (Int(saturating: whole), snapped - whole)
    }
    var local: Transform = transform
    let (x, y): (Int, Int)
    (x, local.x.constant) = split(transform.x.constant)
    (y, local.y.constant) = split(transform.y.constant)
    return (Stamp(subject: subject, transform: local), x, y)
  }

  func hash(into hasher: inout Hasher) {
    switch subject {
    case .box(let box): hasher.combine(box.rect.maxX + .pi * box.rect.maxY + 7 * box.radius)
    case .glyph(let glyph): hasher.combine(glyph)
    case .node(let node): hasher.combine(node)
    }
    hasher.combine(transform)
  }

  private var shape: Shape {
    switch subject {
    case .box(let box): .box(box)
    case .glyph(let glyph): .path(glyph.outline, .nonZero)
    case .node(let node): if case .fill(let shape, _) = node.content { shape } else { .path(Path(), .nonZero) }
    }
  }

  fileprivate func imprint() -> Imprint {
    let area = PixelRect(enclosing: transform.bounds(of: shape.bounds))
    let width: Int = (area.width + Block.scalarCount - 1) / Block.scalarCount * Block.scalarCount
    let plane = Plane<UInt8>(PixelRect(columns: area.minX..<area.minX + width, rows: area.rows), filledWith: 0)
    PlacedShape(shape: shape, transform: transform, area: area).scanConverted().forEachRun(in: area) {
      y, columns, levels in
      if let levels { plane.row(y, columns).copy(from: levels) } else { plane.row(y, columns).fill(with: .max) }
    }
    return Imprint(levels: plane, area: area)
  }

  struct Imprint {
    let levels: Plane<UInt8>

    /// The part that the shape touches.
    let area: PixelRect
  }
}

/// The coverage of stamps. It is emptied whenever it outgrows its budget.
final class StampCache {
  /// Enough for an alphabet in several fonts, or for dots of several sizes at every place.
  private static let budget: Int = 6 << 20

  /// What the table and an empty plane take for each.
  private static let overhead: Int = 400

  private var known: [Stamp: Stamp.Imprint] = [:]
  private var byteCount: Int = 0

  subscript(stamp: Stamp) -> Stamp.Imprint {
    if let imprint = known[stamp] { return imprint }
    if byteCount > Self.budget { removeAll() }
    let imprint: Stamp.Imprint = stamp.imprint()
    known[stamp] = imprint
    byteCount += imprint.levels.bounds.area + Self.overhead
    return imprint
  }

  func removeAll() {
    known.removeAll(keepingCapacity: true)
    byteCount = 0
  }
}

extension PixelRect {
  func moved(x: Int, y: Int) -> PixelRect { PixelRect(columns: minX + x..<maxX + x, rows: minY + y..<maxY + y) }
}
