import ReelGraphics

/// The transform and opacity of a layer, a group or a repeater.
final class Placement: Sendable {
  let opacity: Track<Vector>
  private let anchor: Track<Vector>

  /// One track, or one for x and one for y.
  private let position: [Track<Vector>]
  private let scale: Track<Vector>

  /// About x, y and z; then the skew, and its axis.
  private let angles: [Track<Vector>]
  private let followsRoute: Bool

  init(_ json: JSONValue?, followsRoute: Bool = false, _ reading: Reading) throws {
    if let json, !json.isObject { throw json.failure("expected an object") }
    opacity = try reading.number(json?["o"], or: 100)
    anchor = try reading.number(json?["a"])
    let place: JSONValue? = try json?["p"].map(reading.lowering.filled)
    let split: [JSONValue?] = place?.flag("s") == true ? [place?["x"], place?["y"]] : [json?["p"]]
    position = try split.map { try reading.number($0) }
    scale = try reading.number(json?["s"], or: 100)
    angles = try [json?["rx"], json?["ry"], json?["r"] ?? json?["rz"], json?["sk"], json?["sa"]].map {
      try reading.number($0)
    }
    self.followsRoute = followsRoute
  }

  /// Whether its transform is.
  var isStill: Bool { ([anchor, scale] + position + angles).allSatisfy(\.isStill) }

  /// With `steps`, each part of it is applied that many times about the anchor, as a repeater does.
  func transform(at frame: Double, steps: Double? = nil) -> Transform {
    let pivot: Point = anchor.point(at: frame)
    var factors: Point = scale.point(at: frame) * 0.01
    var (offset, turn): (Point, Double) = (place(at: frame), angles[2].number(at: frame) + heading(at: frame))
    if let steps {
      func power(_ base: Double) -> Double {
        Maths.power(abs(base), steps) * (base < 0 && Int(saturating: steps) % 2 != 0 ? -1 : 1)
      }
      (factors, offset, turn) = (Point(power(factors.x), power(factors.y)), offset * steps + pivot, turn * steps)
    }
    var result = Transform(
      x: Transform.Row(factors.x, 0, -pivot.x * factors.x), y: Transform.Row(0, factors.y, -pivot.y * factors.y))
    let skew: Double = angles[3].number(at: frame)
    if skew != 0 {
      let axis: Double = angles[4].number(at: frame)
      let shear: Matrix3D = Matrix3D(degreesAboutZ: axis).followed(by: Matrix3D(skew: Point(-skew, 0)))
      result = result.followed(by: shear.followed(by: Matrix3D(degreesAboutZ: -axis)).flattened)
    }
    if turn != 0 { result = result.followed(by: Matrix3D(degreesAboutZ: turn).flattened) }
    let tilt = Point(angles[0].number(at: frame), angles[1].number(at: frame))
    if tilt != .zero {
      // There is no camera, so a turn in depth only narrows it.
      result = result.followed(
        by: Matrix3D(degreesAboutY: tilt.y).followed(by: Matrix3D(degreesAboutX: tilt.x)).flattened)
    }
    (result.x.constant, result.y.constant) = (result.x.constant + offset.x, result.y.constant + offset.y)
    return result
  }

  private func place(at frame: Double) -> Point {
    position.count == 1
      ? position[0].point(at: frame) : Point(position[0].number(at: frame), position[1].number(at: frame))
  }

  /// The direction in which it moves; before and after its keyframes, that at their ends.
  private func heading(at frame: Double) -> Double {
    guard followsRoute, let first = position.compactMap(\.spans.first?.start).min(),
      let last = position.compactMap(\.spans.last?.start).max()
    else { return 0 }
    let step: Double = 0.05
    let moment: Double = max(first + step, min(frame, last - step))
    return Maths.degrees(of: place(at: moment + step) - place(at: moment - step))
  }
}
