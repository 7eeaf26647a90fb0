import ReelGraphics

/// Turns polygons into the exact area that they cover of each pixel, under either fill rule.
///
/// In each row, edges that overlap from left to right form a cluster. Between clusters the winding number is the same
/// over the row's whole height, so only a cluster in which edges turn or cross needs cutting into thinner slices.
struct ScanConverter {
  /// A cluster is cut at the ends of its edges, and into this many even slices for the crossings between those.
  private static let evenSlices: Int = 8

  /// Cutting at every end takes quadratic time, so a cluster of more edges gets only even slices, but finer ones.
  private static let maxEdgesCutAtEnds: Int = 24
  private static let evenSlicesAlone: Int = 32

  private let rule: FillRule
  private var row: CoverageBuilder

  /// The parts of edges inside the current row, from the left.
  private var pieces: [Edge] = []
  private var cuts: [Double] = []
  private var crossings: [(x: Double, piece: Int)] = []

  static func coverage(of polygons: [[Point]], rule: FillRule, in area: PixelRect) -> Coverage {
    var converter = ScanConverter(rule: rule, row: CoverageBuilder(columns: area.columns))
    converter.sweep(edges(of: polygons, in: area.rect), rows: area.rows)
    return converter.row.finished()
  }

  private init(rule: FillRule, row: CoverageBuilder) {
    self.rule = rule
    self.row = row
  }

  /// The edges that can change a pixel of `window`, from the top.
  private static func edges(of polygons: [[Point]], in window: Rect) -> [Edge] {
    var edges: [Edge] = []
    for polygon in polygons {
      guard var previous: Point = polygon.last else { continue }
      for point in polygon {
        let edge = Edge(from: previous, to: point)
        if edge.bottom.y > window.minY, edge.top.y < window.maxY { edges.append(edge) }
        previous = point
      }
    }
    edges.sort { $0.top.y < $1.top.y }
    return edges
  }

  private mutating func sweep(_ edges: [Edge], rows: Range<Int>) {
    var active: [Edge] = []
    var next: Int = 0
    var y: Int = rows.lowerBound
    while y < rows.upperBound {
      let upper = Double(y)
      let lower = Double(y + 1)
      while next < edges.count, edges[next].top.y < lower {
        active.append(edges[next])
        next += 1
      }
      active.removeAll { $0.bottom.y <= upper }

      // Rows repeat for as long as only upright edges pass through them.
      var firstChange: Double = next < edges.count ? edges[next].top.y : .infinity
      pieces.removeAll(keepingCapacity: true)
      for edge in active {
        pieces.append(edge.part(from: upper, to: lower))
        firstChange = min(firstChange, edge.slope == 0 && edge.top.y <= upper ? edge.bottom.y : upper)
      }
      pieces.sort { $0.minX < $1.minX }
      convertRow(at: upper)
      let end: Int = Int(saturating: firstChange.rounded(.down)).clamped(to: y + 1...rows.upperBound)
      row.endRow(repeatedOver: y..<end)
      y = end
    }
  }

  private mutating func convertRow(at y: Double) {
    var winding: Int = 0
    var start: Int = 0
    while start < pieces.count {
      var end: Int = start
      var right: Double = pieces[start].maxX
      var signedHeight: Double = 0
      var height: Double = 0
      while end < pieces.count, pieces[end].minX <= right {
        right = max(right, pieces[end].maxX)
        signedHeight += pieces[end].height * Double(pieces[end].winding)
        height += pieces[end].height
        end += 1
      }
      let after: Int = winding + Int(signedHeight.rounded())
      if row.beginCluster(from: pieces[start].minX, to: right, isInsideAfter: encloses(after)) {
        if height == 1 && abs(signedHeight) == 1 {
          for index in start..<end { addBoundary(pieces[index], between: winding, and: after) }
        } else {
          slice(start..<end, at: y, winding: winding)
        }
      }
      winding = after
      start = end
    }
  }

  /// Cuts a cluster where edges end, and finely enough in between that a crossing does not show.
  private mutating func slice(_ cluster: Range<Int>, at y: Double, winding initialWinding: Int) {
    let cutsAtEnds: Bool = cluster.count <= Self.maxEdgesCutAtEnds
    let evenCuts: Int = cutsAtEnds ? Self.evenSlices : Self.evenSlicesAlone
    cuts.removeAll(keepingCapacity: true)
    for step in 0...evenCuts { cuts.append(y + Double(step) / Double(evenCuts)) }
    for index in cluster where cutsAtEnds {
      cuts.append(pieces[index].top.y)
      cuts.append(pieces[index].bottom.y)
    }
    cuts.sort()

    for cut in 1..<cuts.count where cuts[cut] > cuts[cut - 1] {
      let upper: Double = cuts[cut - 1]
      let lower: Double = cuts[cut]
      let middle: Double = (upper + lower) / 2
      crossings.removeAll(keepingCapacity: true)
      for index in cluster where pieces[index].top.y <= middle && middle < pieces[index].bottom.y {
        crossings.append((pieces[index].x(at: middle), index))
      }
      crossings.sort { $0.x < $1.x }
      var winding: Int = initialWinding
      for crossing in crossings {
        let part: Edge = pieces[crossing.piece].spanning(from: upper, to: lower)
        addBoundary(part, between: winding, and: winding + part.winding)
        winding += part.winding
      }
    }
  }

  private mutating func addBoundary(_ edge: Edge, between left: Int, and right: Int) {
    guard encloses(left) != encloses(right) else { return }
    row.addArea(rightOf: edge.minX, edge.maxX, height: encloses(right) ? edge.height : -edge.height)
  }

  private func encloses(_ winding: Int) -> Bool { rule == .nonZero ? winding != 0 : winding & 1 != 0 }
}
