import ReelGraphics

/// Where layout has put a layer, and for a stack, its sublayers.
package struct Slot {
  package let frame: Rect
  package let sublayers: [Slot]

  package init(frame: Rect, sublayers: [Slot]) {
    self.frame = frame
    self.sublayers = sublayers
  }
}

/// What a stack asks of the layers that it lays out.
package protocol StackItem: AnyObject {
  var isHidden: Bool { get }

  /// Whether its content has a size. One that has none takes a share of the spare room.
  var hasOwnSize: Bool { get }

  /// Whether it gets narrower when it is offered less.
  var yields: Bool { get }

  /// The sides that it states, inside a parent of this size.
  func sides(in parent: Size) -> Sides
  func size(for proposal: Proposal) throws -> Size

  /// `origin` is given the size that it takes.
  func slot(for proposal: Proposal, at origin: (Size) -> Point) throws -> Slot
}
