/// A picture as a value: what to draw at one instant, with no time or layers left in it.
///
/// A node's place in the tree is its identity from frame to frame, so a part that vanishes leaves `empty` behind.
package final class DisplayNode: Hashable, Sendable {
  package enum Content: Hashable, Sendable {
    case fill(Shape, Paint)

    /// Back to front.
    case group([DisplayNode])
    case transformed(DisplayNode, Transform)
    case faded(DisplayNode, opacity: Double)
    case masked(DisplayNode, by: DisplayNode, isInverted: Bool)

    /// The colours of the node, multiplied by an opaque colour.
    case tinted(DisplayNode, Color)

    /// The node, moved by less than a pixel so that the seam falls between pixels.
    case aligned(DisplayNode, Seam)
    case shadow(Shadow)
  }

  package let content: Content

  /// Nothing is drawn outside these, in the node's own coordinates.
  package let bounds: Rect
  /// The longest chain of shadows in it, each cast by something that holds the next.
  package let shadowDepth: Int
  private let digest: Int

  package static let empty: DisplayNode = DisplayNode(.group([]), bounds: .null)

  private init(_ content: Content, bounds: Rect) {
    self.content = content
    self.bounds = bounds.isEmpty ? .null : bounds
    digest = content.hashValue
    shadowDepth =
      switch content {
      case .fill: 0
      case .group(let nodes): nodes.reduce(0) { max($0, $1.shadowDepth) }
      case .transformed(let node, _), .faded(let node, _), .tinted(let node, _), .aligned(let node, _): node.shadowDepth
      case .masked(let node, let mask, _): max(node.shadowDepth, mask.shadowDepth)
      case .shadow(let shadow): shadow.caster.shadowDepth + 1
      }
  }

  package var isEmpty: Bool { bounds.isEmpty }

  package static func fill(_ shape: Shape, with paint: Paint) -> DisplayNode {
    if case .color(let color) = paint, color.alpha <= 0 { return .empty }
    return shape.bounds.isEmpty ? .empty : DisplayNode(.fill(shape, paint), bounds: shape.bounds)
  }

  package static func group(_ nodes: [DisplayNode]) -> DisplayNode {
    nodes.count == 1 ? nodes[0] : DisplayNode(.group(nodes), bounds: nodes.reduce(.null) { $0.union($1.bounds) })
  }

  /// The shadow alone, without its caster.
  package static func shadow(_ shadow: Shadow) -> DisplayNode {
    guard !shadow.caster.isEmpty, shadow.color.alpha > 0 else { return .empty }
    return DisplayNode(.shadow(shadow), bounds: shadow.bounds)
  }

  package func transformed(by transform: Transform) -> DisplayNode {
    if isEmpty || transform == .identity { return self }
    return DisplayNode(.transformed(self, transform), bounds: transform.bounds(of: bounds))
  }

  package func faded(to opacity: Double) -> DisplayNode {
    if isEmpty || opacity >= 1 { return self }
    return opacity > 0 ? DisplayNode(.faded(self, opacity: opacity), bounds: bounds) : .empty
  }

  package func masked(by mask: DisplayNode, isInverted: Bool = false) -> DisplayNode {
    let visible: Rect = isInverted ? bounds : bounds.intersection(mask.bounds)
    return visible.isEmpty ? .empty : DisplayNode(.masked(self, by: mask, isInverted: isInverted), bounds: visible)
  }

  package func tinted(by color: Color) -> DisplayNode {
    let opaque: Color = color.withAlpha(1).mapChannels { $0.clamped(to: 0...1) }
    return (opaque == .white ? self : DisplayNode(.tinted(self, opaque), bounds: bounds)).faded(to: color.alpha)
  }

  package func aligningToPixels(_ seam: Seam?) -> DisplayNode {
    seam.map { DisplayNode(.aligned(self, $0), bounds: bounds) } ?? self
  }

  package static func == (a: DisplayNode, b: DisplayNode) -> Bool {
    a === b || (a.digest == b.digest && a.content == b.content)
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}

/// The blurred alpha of a node, in one colour.
package struct Shadow: Hashable, Sendable {
  /// Past this many sigmas, less than a third of a level is left.
  package static let reachInSigmas: Double = 3

  package let caster: DisplayNode
  package let color: Color
  package let sigma: Double
  package let offset: Point

  package init(caster: DisplayNode, color: Color, sigma: Double, offset: Point) {
    self.caster = caster
    self.color = color
    self.sigma = max(0, sigma)
    self.offset = offset
  }

  package var bounds: Rect { caster.bounds.moved(by: offset).grown(by: sigma * Self.reachInSigmas) }
}
