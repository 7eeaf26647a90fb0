import ReelGraphics
import ReelMotion

extension Animator {
  /// The elements under affine transforms. `precision` is that of the lengths outside.
  func placing(_ elements: [Element], by map: Decomposition, _ precision: Precision) -> [Element] {
    let parts: Series<Decomposition.Parts> = map.parts
    let isUniform: Bool = parts.values.allSatisfy { abs($0.scale.x - $0.scale.y) < map.scaling.tolerance / 4 }
    let functions: [Attribute] =
      translation(by: parts.map { $0.pivot * -1 }, map.inner) + [
        numbers("transform", type: "skewX", parts.map { [$0.skewDegrees] }, map.turning, default: "0"),
        numbers(
          "transform", type: "scale", parts.map { isUniform ? [$0.scale.x] : [$0.scale.x, $0.scale.y] }, map.scaling,
          default: "1"),
        numbers("transform", type: "rotate", parts.map { [$0.degrees] }, map.turning, default: "0"),
      ] + translation(by: parts.map(\.place), precision)
    return functions.reduce(elements) { $0.under($1) }
  }

  /// As one function, or as one for each axis, which along a curve needs far fewer keyframes.
  private func translation(by offsets: Series<Point>, _ precision: Precision) -> [Attribute] {
    func function(_ offset: (Point) -> [Double]) -> Attribute {
      numbers("transform", type: "translate", offsets.map(offset), precision, default: "0 0")
    }
    let joint: Attribute = function { [$0.x, $0.y] }
    guard let length = joint.animation?.length else { return [joint] }
    let apart: [Attribute] = [function { [$0.x, 0] }, function { [0, $0.y] }]
    return apart.reduce(0) { $0 + ($1.animation?.length ?? length) } < length ? apart : [joint]
  }
}
