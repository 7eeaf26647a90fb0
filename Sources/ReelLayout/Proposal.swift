import ReelGraphics

/// A width and a height, either of which may be left open.
package struct Sides: Hashable, Sendable {
  package var width: Double?
  package var height: Double?

  package init(width: Double? = nil, height: Double? = nil) {
    self.width = width
    self.height = height
  }

  var transposed: Sides { Sides(width: height, height: width) }

  /// Both, if neither is open.
  package var size: Size? { width.flatMap { width in height.map { Size(width, $0) } } }

  package func filled(from size: Size) -> Size { Size(width ?? size.width, height ?? size.height) }
}

/// What a layer is offered when it is asked for its size.
package struct Proposal: Hashable {
  /// The sides that it has no say in.
  package var fixed: Sides

  /// What the open sides should stay within.
  package var room: Size

  package init(fixed: Sides, room: Size) {
    self.fixed = fixed
    self.room = room
  }

  package var limits: Size { fixed.filled(from: room) }
}

/// How content that has a size of its own finds it.
package protocol Sizing {
  /// Whether it gets narrower when it is offered less, as wrapped text does.
  var yields: Bool { get }

  /// Only the open sides of the answer count.
  func size(for proposal: Proposal) throws -> Size
}

/// The sizing of a picture. Where only one side is given, the other keeps its proportions.
package struct NaturalSize: Sizing {
  private let natural: Size

  package init(_ natural: Size) {
    self.natural = natural
  }

  package var yields: Bool { false }

  package func size(for proposal: Proposal) -> Size {
    if let width = proposal.fixed.width { return Size(width, width * natural.height / natural.width) }
    return proposal.fixed.height.map { Size($0 * natural.width / natural.height, $0) } ?? natural
  }
}

extension Size {
  var transposed: Size { Size(height, width) }
}
