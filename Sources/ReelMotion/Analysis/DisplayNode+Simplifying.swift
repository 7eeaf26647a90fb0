import ReelGraphics

extension DisplayNode {
  /// The same picture, in terms that every vector format has. Only this node changes, and not those inside it.
  var simplified: DisplayNode {
    switch content {
    case .aligned(let node, _), .supersampled(let node, _):
      return node.simplified
    case .fill(.box(let box), let paint) where box.radius > 0 && (box.curve != .circular || box.rounded != .all):
      return .fill(.path(box.path, .nonZero), with: paint)
    case .fill(.border(let box, let width), let paint):
      return .fill(.path(Path(box.path.elements + box.inset(by: width).path.elements), .evenOdd), with: paint)
    case .fill(.glyphs(let run), let paint):
      if case .color = paint { return self }
      return .fill(.path(run.path, .nonZero), with: paint)
    case .fill(.stroke(let path, let style), let paint) where style.start > 0 || style.end < 1:
      return Self.trimmedStroke(of: path, style, paint) ?? self
    default:
      return self
    }
  }

  /// Players trim each subpath by itself, and SVG does so with a dash, which leaves no room for the author's.
  private static func trimmedStroke(of path: Path, _ style: StrokeStyle, _ paint: Paint) -> DisplayNode? {
    guard !style.dashPattern.isEmpty || path.commands.count(where: { $0 == "m" }) > 1 else { return nil }
    let subpaths: [(path: Path, length: Double)] = path.measuredSubpaths
    let total: Double = subpaths.reduce(0) { $0 + $1.length }
    var covered: Double = 0
    return .group(
      subpaths.map { path, length in
        defer { covered += length }
        var (window, dashes): (StrokeStyle, StrokeStyle) = (style, style)
        window.start = ((style.start * total - covered) / length).clamped(to: 0...1)
        window.end = ((style.end * total - covered) / length).clamped(to: 0...1)
        window.dashPattern = []
        guard window.start < window.end else { return .empty }
        guard !style.dashPattern.isEmpty else { return .fill(.stroke(path, window), with: paint) }
        (dashes.start, dashes.end, dashes.dashPhase) = (0, 1, style.dashPhase - window.start * length)
        return DisplayNode.fill(.stroke(path, dashes), with: paint).masked(
          by: .fill(.stroke(path, window), with: .color(.black)))
      })
  }

  /// With its colours multiplied; nil unless all of them are plain.
  func multiplied(by tint: Color) -> DisplayNode? {
    switch content {
    case .fill(let shape, .color(let color)):
      return .fill(shape, with: .color(color.multiplied(by: tint)))
    case .group, .transformed, .faded, .masked:
      guard parts.allSatisfy({ $0.multiplied(by: tint) != nil }) else { return nil }
      return mapContent { $0.tinted(by: tint) }
    default:
      return nil
    }
  }
}
