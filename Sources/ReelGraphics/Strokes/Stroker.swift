/// Traces the edge of a stroke: along the line's right-hand side, around its end, and back along the other side.
struct Stroker {
  /// How far from a fold its loop is looked for, in radii: three widths of the stroke.
  private static let widestLoop: Double = 6

  /// The chords of a round cap or join. The upper bound limits the work for an enormous stroke.
  private static let chordsPerArc: ClosedRange<Int> = 2...512

  let style: StrokeStyle
  let tolerance: Double

  /// On the inside of a tight turn the edge crosses itself. A non-zero fill does not mind, but an even-odd one does.
  var removesLoops: Bool = false

  private var radius: Double { style.width / 2 }

  func polygons(of line: Polyline) -> [[Point]] {
    guard line.points.count > 1 else {
      guard let center = line.points.first, style.cap != .butt else { return [] }
      var dot = Polyline()
      dot.add(center)
      dot.add(center + Point(Polyline.dotLength, 0))
      return polygons(of: dot)
    }
    let forwards: Polyline = line.isClosed ? Self.startingMidway(line) : line
    var backwards: Polyline = forwards
    backwards.points.reverse()
    backwards.isSmooth.reverse()
    guard !line.isClosed else { return [side(of: forwards), side(of: backwards)] }
    let halves: [[Point]] = [forwards, backwards].map { side(of: $0) + cap(atEndOf: $0) }
    return [halves[0] + halves[1]]
  }

  /// The loop cut open in the middle of its longest piece, so that every corner gets a join.
  private static func startingMidway(_ loop: Polyline) -> Polyline {
    let count: Int = loop.points.count - 1
    let lengths: [Double] = loop.points.mapNeighbours { ($1 - $0).length }
    let longest: Int = lengths.indices.max { lengths[$0] < lengths[$1] } ?? 0
    let middle: Point = loop.points[longest].blended(with: loop.points[longest + 1], by: 0.5)
    var line = Polyline()
    line.points = [middle] + (1...count).map { loop.points[(longest + $0) % count] } + [middle]
    line.isSmooth = [true] + (1...count).map { loop.isSmooth[(longest + $0) % count] } + [true]
    return line
  }

  private static func heading(of line: Polyline, into index: Int) -> Point {
    let step: Point = line.points[index] - line.points[index - 1]
    return step.length > 0 ? step * (1 / step.length) : Point(1, 0)
  }

  private func side(of line: Polyline) -> [Point] {
    var before: Point = Self.heading(of: line, into: 1)
    var edge: [Point] = [line.points[0] + before.perpendicular * radius]
    var folds: [Int] = []
    for index in 1..<line.points.count - 1 {
      let corner: Point = line.points[index]
      let after: Point = Self.heading(of: line, into: index + 1)
      let from: Point = before.perpendicular * radius
      let to: Point = after.perpendicular * radius
      let sine: Double = before.cross(after)
      let cosine: Double = before.dot(after)
      let tip: Point = corner + (from + to) * (1 / (1 + cosine))
      let join: StrokeStyle.Join = line.isSmooth[index] ? .round : style.join
      if sine > 0 {
        let room: Double = min((corner - line.points[index - 1]).length, (line.points[index + 1] - corner).length) / 2
        if radius * sine <= room * (1 + cosine) {
          edge.append(tip)
        } else {
          folds.append(edge.count)
          edge += removesLoops ? [corner + from, corner + to] : [corner + from, corner, corner + to]
        }
      } else if cosine > 0, radius * (1 - cosine) < 2 * tolerance {
        // So slight a turn looks the same with any join.
        edge.append(tip)
      } else if join == .miter, (1 + cosine) * style.miterLimit * style.miterLimit >= 2 {
        edge.append(tip)
      } else {
        edge.append(corner + from)
        if join == .round { edge += arc(about: corner, from: from, by: -abs(Maths.degrees(of: Point(cosine, sine)))) }
        edge.append(corner + to)
      }
      before = after
    }
    edge.append(line.points[line.points.count - 1] + before.perpendicular * radius)
    return removesLoops ? LoopRemover.cutting(edge, at: folds, within: Self.widestLoop * radius) : edge
  }

  /// The points between the end of one side and the start of the other.
  private func cap(atEndOf line: Polyline) -> [Point] {
    let last: Int = line.points.count - 1
    let end: Point = line.points[last]
    let heading: Point = Self.heading(of: line, into: last)
    let side: Point = heading.perpendicular * radius
    switch style.cap {
    case .butt: return []
    case .round: return arc(about: end, from: side, by: -180)
    case .square: return [end + side + heading * radius, end - side + heading * radius]
    }
  }

  /// Without its two ends.
  private func arc(about center: Point, from spoke: Point, by degrees: Double) -> [Point] {
    // A chord over a small angle strays from its arc by radius x angle^2 / 8.
    let longestStep: Double = (8 * tolerance / radius).squareRoot() * 180 / .pi
    let count: Int = Int(saturating: (abs(degrees) / longestStep).rounded(.up)).clamped(to: Self.chordsPerArc)
    return (1..<count).map { index in
      let turn: Point = Maths.direction(degrees: degrees * Double(index) / Double(count))
      return center + spoke * turn.x + spoke.perpendicular * turn.y
    }
  }
}
