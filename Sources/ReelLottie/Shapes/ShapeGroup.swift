import ReelGraphics

/// A list of shapes, from front to back. Styles and modifiers act on the figures before them, also those in groups.
final class ShapeGroup: Sendable {
  enum Item: Sendable {
    case figure(Figure)
    case style(Style)
    case modifier(Modifier)
    case repeater(Repeater)
    case group(ShapeGroup)

    /// A group that never changes, and whose figures nothing else needs.
    case drawn(DisplayNode)
  }

  private static let maxLevels: Int = 64

  /// In vertices that are painted for one frame of one layer.
  private static let maxWork: Double = 5_000_000

  private static let leftOut: [String: String] = ["zz": "a zig zag", "pb": "a pucker or bloat", "tw": "a twist"]

  let items: [Item]
  let placement: Placement?
  let isStill: Bool

  /// How many fills and strokes it draws.
  let paintCount: Double

  /// The vertices of its figures, and of all that it paints.
  private let vertexCount: Double
  private let work: Double

  /// `isShared` tells whether something outside acts on its figures.
  init(_ list: [JSONValue], isShared: Bool = false, level: Int = 0, _ outer: Reading) throws {
    let shown: [(json: JSONValue, type: String)] = list.filter { !$0.flag("hd") }.map { ($0, $0["ty"]?.text ?? "") }
    let lastActor: Int = shown.lastIndex { ["fl", "st", "gf", "gs", "tm", "rd", "op"].contains($0.type) } ?? -1
    var (items, placement, isStill): ([Item], Placement?, Bool) = ([], nil, true)
    var (paints, vertices, work): (Double, Double, Double) = (0, 0, 0)
    for (index, (json, type)) in shown.enumerated() {
      let reading: Reading = outer.inside(json.name)
      if type == "gr" {
        guard level < Self.maxLevels else {
          throw json.failure("groups are nested deeper than the limit of \(Self.maxLevels) levels")
        }
        let isNeeded: Bool = isShared || index < lastActor
        let group = try ShapeGroup(json.objects("it"), isShared: isNeeded, level: level + 1, reading)
        items.append(group.isStill && !isNeeded ? .drawn(group.node(at: 0)) : .group(group))
        (paints, vertices, work) = (paints + group.paintCount, vertices + group.vertexCount, work + group.work)
        isStill = isStill && group.isStill
      } else if type == "tr" {
        let own = try Placement(json, reading)
        (placement, isStill) = (own, isStill && own.isStill && own.opacity.isStill)
      } else if type == "rp" {
        let repeater = try Repeater(json, reading)
        items.append(.repeater(repeater))
        let copies: Double = repeater.maxCopies
        (paints, vertices, work, isStill) = (
          paints * copies, vertices * copies, (work + vertices + 1) * copies, isStill && repeater.isStill
        )
      } else if let figure = try Figure(json, type: type, reading) {
        items.append(.figure(figure))
        (vertices, isStill) = (vertices + Double(figure.size + 1), isStill && figure.isStill)
      } else if let style = try Style(json, type: type, reading) {
        items.append(.style(style))
        (paints, work, isStill) = (paints + 1, work + vertices, isStill && style.isStill)
      } else if let modifier = try Modifier(json, type: type, reading) {
        items.append(.modifier(modifier))
        (vertices, work, isStill) = (
          vertices * modifier.growth, (work + vertices) * modifier.growth, isStill && modifier.isStill
        )
      } else if type == "mm", try json.integer("mm") ?? 1 != 1 {
        reading.leaveOut("a boolean merge of paths")
      } else if let feature = Self.leftOut[type] {
        reading.leaveOut(feature)
      }
      guard work <= Self.maxWork else {
        throw json.failure("with this, the shapes are past the limit of 5 million vertices")
      }
    }
    (self.items, self.placement, self.isStill) = (items, placement, isStill)
    (paintCount, vertexCount, self.work) = (paints, vertices, work)
  }

  func node(at frame: Double) -> DisplayNode {
    var painter = ShapePainter(frame: frame)
    let plan: ShapePainter.Plan = painter.lay(self).plan
    return painter.node(of: plan)
  }

  /// All its figures, whatever paints them.
  func path(at frame: Double) -> Path {
    var painter = ShapePainter(frame: frame)
    let uses: [ShapePainter.Use] = painter.lay(self).uses
    return painter.path(of: uses)
  }
}
