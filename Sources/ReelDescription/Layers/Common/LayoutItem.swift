import ReelGraphics
import ReelKeys
import ReelLayout
import ReelSchema

/// A layer while it is measured. Its problems wait until it is lowered, so measuring reports none.
final class LayoutItem: StackItem {
  private let description: Reel.Layer
  private let type: LayerType
  private let context: Lowering

  /// Nil for a layer with no size of its own.
  private(set) lazy var sizing: (any Sizing)? = context.load.silently { try type.sizing(description, context) } ?? nil

  /// The context is the layer's.
  init(_ description: Reel.Layer, _ context: Lowering) {
    self.description = description
    self.context = context
    type = description.type
  }

  var isHidden: Bool { description.isHidden }
  var hasOwnSize: Bool { type.hasOwnSize }
  var yields: Bool { sizing?.yields == true }

  func sides(in parent: Size) -> Sides {
    guard description.frame != nil || description.size != nil || description.bounds != nil else { return Sides() }
    let placement: Placement? = context.load.silently {
      try Placement(of: description, context.with { $0.size = parent })
    }
    return placement.map { $0.sides ?? Sides() } ?? Sides(width: 0, height: 0)
  }

  /// The open sides of a layer with no size of its own are 0.
  func size(for proposal: Proposal) throws -> Size {
    if let size = proposal.fixed.size { return size }
    try context.countMeasurement()
    return proposal.fixed.filled(from: try sizing?.size(for: proposal) ?? .zero)
  }

  func slot(for proposal: Proposal, at origin: (Size) -> Point) throws -> Slot {
    let size: Size = try size(for: proposal)
    guard max(size.width, size.height) <= ClosedRange.lengths.upperBound else {
      throw context.problem(
        "this layer would be larger than the limit of \(Int(ClosedRange.lengths.upperBound).grouped) points")
    }
    let stack: StackLayout? = type.arrangesSublayers ? sizing as? StackLayout : nil
    return Slot(frame: Rect(origin: origin(size), size: size), sublayers: try stack?.slots(for: proposal) ?? [])
  }

  /// In a parent that is no stack.
  func slot(_ placement: Placement, in parent: Size) throws -> Slot {
    let hasOwnSize: Bool =
      placement.sides == nil && (type.arrangesSublayers || placement.position != nil && type.hasOwnSize)
    let sides: Sides = placement.sides ?? (hasOwnSize ? Sides() : Sides(width: parent.width, height: parent.height))
    if sides.size == nil, !type.hasOwnSize {
      let key: String = description.frame != nil ? "frame" : description.size != nil ? "size" : "bounds"
      throw context[key].problem("this layer has no size of its own for 'auto'; give points, or a share such as 100%")
    }
    let corner: Point = placement.origin ?? .zero
    let room = Size(max(0, parent.width - max(0, corner.x)), max(0, parent.height - max(0, corner.y)))
    return try slot(for: Proposal(fixed: sides, room: room)) { size in
      let anchor = Point(description.anchorPoint.x, description.anchorPoint.y)
      return placement.origin ?? placement.position.map { $0 - size.point(at: anchor) }
        ?? Point(parent.width - size.width, parent.height - size.height) * 0.5
    }
  }
}
