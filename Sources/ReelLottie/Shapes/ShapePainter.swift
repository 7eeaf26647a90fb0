import ReelGraphics

/// Draws shapes at one frame, in two passes: a modifier changes figures that earlier styles paint too.
struct ShapePainter {
  /// A figure as a group sees it.
  struct Use {
    let figure: Int
    var transform: Transform = .identity
  }

  /// What is to be drawn, once the figures are final.
  indirect enum Plan {
    case drawn(DisplayNode)
    case painted([Use], Style)

    /// From front to back, once for each copy; those run from back to front.
    case group([Plan], copies: [(transform: Transform, opacity: Double)])
  }

  private let frame: Double
  private var figures: [[Subpath]] = []

  init(frame: Double) {
    self.frame = frame
  }

  /// The group's plan and its figures, as the group around it sees them.
  mutating func lay(_ group: ShapeGroup) -> (plan: Plan, uses: [Use]) {
    var (plans, uses): ([Plan], [Use]) = ([], [])
    let firstFigure: Int = figures.count
    func enclose(in copies: [(transform: Transform, opacity: Double)]) {
      plans = [.group(plans, copies: copies)]
      uses = copies.flatMap { copy in
        uses.map { Use(figure: $0.figure, transform: $0.transform.followed(by: copy.transform)) }
      }
    }
    for item in group.items {
      switch item {
      case .figure(let figure):
        uses.append(Use(figure: figures.count))
        figures.append(figure.subpaths(at: frame))
      case .style(let style):
        plans.append(.painted(uses, style))
      case .modifier(let modifier):
        figures.replaceSubrange(firstFigure..., with: modifier.apply(Array(figures[firstFigure...]), frame))
      case .repeater(let repeater):
        enclose(in: repeater.copies(at: frame))
      case .group(let inner):
        let laid: (plan: Plan, uses: [Use]) = lay(inner)
        plans.append(laid.plan)
        uses += laid.uses
      case .drawn(let node):
        plans.append(.drawn(node))
      }
    }
    enclose(in: [group.placement.map { ($0.transform(at: frame), $0.opacity.share(at: frame)) } ?? (.identity, 1)])
    return (plans[0], uses)
  }

  func node(of plan: Plan) -> DisplayNode {
    switch plan {
    case .drawn(let node):
      return node
    case .painted(let uses, let style):
      return style.node(of: path(of: uses), at: frame)
    case .group(let plans, let copies):
      guard copies.contains(where: { $0.opacity > 0 }) else { return .empty }
      let content: DisplayNode = .group(plans.reversed().map(node))
      return .group(copies.map { content.faded(to: $0.opacity).transformed(by: $0.transform) })
    }
  }

  func path(of uses: [Use]) -> Path {
    var path = Path()
    for use in uses {
      for subpath in figures[use.figure] { path.append(subpath, under: use.transform) }
    }
    return path
  }
}
