import ReelGraphics
import ReelMotion

/// The transform of a layer or a group, without its opacity. It has no skew, which not every player draws.
struct Placement {
  private static let degrees: Precision = Precision(0.001)

  /// Of a scale that stands still, as a share of itself.
  private static let relativeError: Double = 2e-5

  static let identity: Placement = Placement(fixed: .identity, .canvas)

  let json: JSON

  /// Nil if it moves.
  private(set) var fixed: Transform?
  private var precision: Precision = .canvas

  /// The scale is in percent.
  init(anchor: JSON? = nil, scale: JSON? = nil, rotation: JSON? = nil, position: JSON? = nil) {
    let origin: JSON = .still(JSON([0, 0], .canvas))
    json = [
      "a": anchor ?? origin, "s": scale ?? .still(JSON([100, 100], .canvas)), "r": rotation ?? .still(0),
      "p": position ?? origin,
    ]
  }

  /// The transform has no skew. `precision` is that of the lengths outside.
  init(fixed transform: Transform, _ precision: Precision) {
    let parts = Decomposition.Parts(transform, about: .zero, after: 0)
    let percents: [JSON] = [parts.scale.x, parts.scale.y].map {
      JSON(100 * $0, Precision(100 * abs($0) * Self.relativeError))
    }
    self.init(
      scale: .still(JSON(percents)), rotation: .still(JSON(parts.degrees, Self.degrees)),
      position: .still(JSON([parts.place.x, parts.place.y], precision.magnified(by: 10))))
    (fixed, self.precision) = (transform, precision)
  }

  /// Nil unless the two can be one.
  func followed(by next: Placement) -> Placement? {
    guard let inner = fixed, let outer = next.fixed, !inner.followed(by: outer).isSkewed else { return nil }
    return Placement(fixed: inner.followed(by: outer), next.precision)
  }
}

extension Transform {
  var isSkewed: Bool {
    let (across, down): (Point, Point) = (Point(x.x, y.x), Point(x.y, y.y))
    return abs(across.dot(down)) > 1e-5 * across.length * down.length
  }
}
