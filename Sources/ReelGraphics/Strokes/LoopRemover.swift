/// Cuts out the small loops that one side of a stroke makes on the inside of a tight turn.
enum LoopRemover {
  /// How many pieces before and after a fold are searched.
  private static let window: Int = 200

  /// `folds` are the indices, in order, at which the edge turns back. A loop is no wider than `reach`.
  static func cutting(_ edge: [Point], at folds: [Int], within reach: Double) -> [Point] {
    var result: [Point] = []
    var next: Int = 0
    for fold in folds where fold >= next {
      result += edge[next...fold]
      next = fold + 1
      func isNear(_ point: Point) -> Bool { (point - edge[fold]).length <= reach }
      let back: Int = result.dropFirst().suffix(window).reversed().prefix(while: isNear).count
      let ahead: Int = edge[next...].dropLast().prefix(window).prefix(while: isNear).count
      search: for own in result.count - back..<result.count {
        for other in (next..<next + ahead).reversed() {
          guard let point = crossing(result[own - 1], result[own], edge[other], edge[other + 1]) else { continue }
          result[own...] = [point]
          next = other + 1
          break search
        }
      }
    }
    return result + edge[next...]
  }

  private static func crossing(_ a: Point, _ b: Point, _ c: Point, _ d: Point) -> Point? {
    let area: Double = (b - a).cross(d - c)
    let own: Double = (c - a).cross(d - c) / area
    let other: Double = (c - a).cross(b - a) / area
    return (0...1).contains(own) && (0...1).contains(other) ? a.blended(with: b, by: own) : nil
  }
}
