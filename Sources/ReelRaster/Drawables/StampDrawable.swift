import ReelGraphics
import ReelKernels

/// Small shapes in one colour each, from back to front. A scene may have thousands, so none is an object of its own.
final class StampDrawable: Drawable {
  private struct Instance {
    static var nothing: Instance { Instance(bounds: .empty, levels: nil, x: 0, y: 0, color: .clear) }

    let bounds: PixelRect
    let levels: Plane<UInt8>?
    let x: Int
    let y: Int
    let color: Pixel

    func isSame(as other: Instance) -> Bool {
      (x, y, color) == (other.x, other.y, other.color) && levels === other.levels
    }
  }

  /// In pixels.
  private static let longestSide: Double = 24

  /// Snapping moves an edge by at most four levels.
  private static let placesPerPixel: Double = 32

  private(set) var bounds: PixelRect = .empty
  private var instances: [Instance] = []

  /// Nil unless each node is such a shape, or empty. Those outside `visible` are left out.
  init?(_ nodes: [DisplayNode], placement: Placement, visible: Rect = .everything, stamps: StampCache) {
    for node in nodes {
      guard let instance = node.bounds.overlaps(visible) ? Self.instance(of: node, placement, stamps) : .nothing else {
        return nil
      }
      instances.reserveCapacity(nodes.count)
      instances.append(instance)
      bounds = bounds.union(instance.bounds)
    }
  }

  /// Nil under perspective. A plain rectangle is quick as it is, and stays exact.
  private static func instance(of placed: DisplayNode, _ outer: Placement, _ stamps: StampCache) -> Instance? {
    var placement: Placement = outer
    let node: DisplayNode = placed.unwrapped(into: &placement)
    guard !node.isEmpty else { return .nothing }
    let size: Size = placement.transform.bounds(of: node.bounds).size
    guard size.width <= longestSide, size.height <= longestSide, placement.transform.isAffine,
      case .fill(let shape, .color(let color)) = node.content
    else { return nil }
    let subject: Stamp.Subject
    switch shape {
    case .glyphs: return nil
    case .box(let box) where box.radius == 0: return nil
    case .box(let box): subject = .box(box)
    default: subject = .node(node)
    }
    let (stamp, x, y): (Stamp, Int, Int) = Stamp.nearest(
      to: subject, under: placement.transform, placesPerPixel: placesPerPixel)
    let imprint: Stamp.Imprint = stamps[stamp]
    return Instance(
      bounds: imprint.area.moved(x: x, y: y).intersection(placement.viewport), levels: imprint.levels, x: x, y: y,
      color: Pixel(color.multiplied(by: placement.tint)))
  }

  var footprint: Footprint { Footprint(bytes: instances.reduce(0) { $0 + $1.bounds.area }) }

  func draw(_ area: PixelRect, on canvas: Bitmap, context: PaintContext) {
    let (instances, kernels): ([Instance], any PixelKernels.Type) = (instances, context.kernels)
    for index in instances.indices where instances[index].bounds.minY < area.maxY {
      let part: PixelRect = instances[index].bounds.intersection(area)
      guard !part.isEmpty, case let instance = instances[index], let levels = instance.levels else { continue }
      let columns: Range<Int> = part.minX - instance.x..<part.maxX - instance.x
      for y in part.rows {
        kernels.blend(instance.color, coverage: levels.row(y - instance.y, columns), over: canvas.row(y, part.columns))
      }
    }
  }

  func changes(since old: any Drawable) -> PixelRect? {
    guard let old = old as? StampDrawable, old.instances.count == instances.count else { return nil }
    return zip(instances, old.instances).reduce(.empty) {
      $1.0.isSame(as: $1.1) ? $0 : $0.union($1.0.bounds).union($1.1.bounds)
    }
  }
}
