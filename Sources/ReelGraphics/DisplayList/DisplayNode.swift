import Synchronization

/// A picture as a value: what to draw at one instant, with no time or layers left in it.
///
/// A node's place in the tree is its identity from frame to frame, so a part that vanishes leaves `empty` behind.
package final class DisplayNode: Hashable, Sendable {
  /// The large cases are indirect, so that the many nodes that only place another stay small.
  package enum Content: Hashable, Sendable {
    indirect case fill(Shape, Paint)

    /// Back to front.
    case group([DisplayNode])
    case transformed(DisplayNode, Transform)
    case faded(DisplayNode, opacity: Double)
    case masked(DisplayNode, by: DisplayNode, isInverted: Bool)

    /// The colours of the node, multiplied by an opaque colour.
    case tinted(DisplayNode, Color)

    /// The node, moved by less than a pixel so that the seam falls between pixels.
    case aligned(DisplayNode, Seam)
    indirect case shadow(Shadow)

    /// The node is drawn by itself, on transparency, and then combined with what is under it inside the rectangle.
    case composited(DisplayNode, BlendMode, in: Rect)
    indirect case filtered(DisplayNode, ColorFilter)
    case blurred(DisplayNode, sigma: Double)
    indirect case backdrop(Backdrop)

    /// The node, isolated. Where the rectangle around it is small on the canvas, it is drawn finer and then shrunk.
    case supersampled(DisplayNode, in: Rect)

    /// The mean of several pictures.
    case averaged([DisplayNode])
  }

  package let content: Content

  /// Nothing is drawn outside these, in the node's own coordinates.
  package let bounds: Rect
  private let traits: Traits
  private let digest: Int

  /// Nodes that have been found equal share it. Shadows and glass hold one part many times, which is so compared once.
  private let equalityClass: Atomic<Int> = Atomic(0)
  private static let classCount: Atomic<Int> = Atomic(0)

  package static let empty: DisplayNode = DisplayNode(.group([]), bounds: .null)

  private init(_ content: Content, bounds: Rect) {
    self.content = content
    self.bounds = bounds.isEmpty ? .null : bounds
    digest = content.hashValue
    traits = Traits(of: content)
  }

  /// The longest chain of shadows in it, each cast by something that holds the next.
  package var shadowDepth: Int { Int(traits.shadowDepth) }

  /// The longest chain of glass in it, each piece seeing the next.
  var backdropDepth: Int { Int(traits.backdropDepth) }
  var hasBackdrop: Bool { traits.backdropDepth > 0 }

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
    return visible.isEmpty
      ? .empty : DisplayNode(.masked(self, by: mask.isolated, isInverted: isInverted), bounds: visible)
  }

  package func tinted(by color: Color) -> DisplayNode {
    let opaque: Color = color.withAlpha(1).mapChannels { $0.clamped(to: 0...1) }
    return (opaque == .white ? self : DisplayNode(.tinted(self, opaque), bounds: bounds)).faded(to: color.alpha)
  }

  package func aligningToPixels(_ seam: Seam?) -> DisplayNode {
    seam.map { DisplayNode(.aligned(self, $0), bounds: bounds) } ?? self
  }

  /// Keeps the blend modes inside it from reaching what lies under it.
  package var isolated: DisplayNode {
    traits.blends ? DisplayNode(.composited(self, .normal, in: bounds), bounds: bounds) : self
  }

  /// `area` is what the mode may change where the node is clear; by default, no more than its bounds.
  package func blended(_ mode: BlendMode, in area: Rect? = nil) -> DisplayNode {
    guard mode != .normal else { return isolated }
    let reach: Rect = area ?? bounds
    return reach.isEmpty ? .empty : DisplayNode(.composited(self, mode, in: reach), bounds: reach)
  }

  package func filtered(by filter: ColorFilter) -> DisplayNode {
    isEmpty || filter == .identity ? self : DisplayNode(.filtered(self, filter), bounds: bounds)
  }

  package func blurred(sigma: Double) -> DisplayNode {
    guard !isEmpty, sigma > 0 else { return self }
    return DisplayNode(.blurred(self, sigma: sigma), bounds: bounds.grown(by: sigma * Shadow.reachInSigmas))
  }

  package func supersampled(in frame: Rect) -> DisplayNode {
    isEmpty ? self : DisplayNode(.supersampled(isolated, in: frame), bounds: bounds)
  }

  package static func backdrop(_ glass: Backdrop) -> DisplayNode {
    glass.box.rect.isEmpty ? .empty : DisplayNode(.backdrop(glass), bounds: glass.box.rect)
  }

  package static func mean(of nodes: [DisplayNode]) -> DisplayNode {
    guard nodes.contains(where: { $0 != nodes[0] }) else { return nodes.first ?? .empty }
    return DisplayNode(.averaged(nodes), bounds: nodes.reduce(.null) { $0.union($1.bounds) })
  }

  package static func == (a: DisplayNode, b: DisplayNode) -> Bool {
    guard a !== b, a.digest == b.digest else { return a === b }
    guard a.shadowDepth > 1 || a.backdropDepth > 1 else { return a.content == b.content }
    let classes: (Int, Int) = (a.equalityClass.load(ordering: .relaxed), b.equalityClass.load(ordering: .relaxed))
    if classes.0 != 0, classes.0 == classes.1 { return true }
    guard a.content == b.content else { return false }
    let known: Int = max(classes.0, classes.1)
    let shared: Int = known != 0 ? known : classCount.add(1, ordering: .relaxed).newValue
    for node in [a, b] { node.equalityClass.store(shared, ordering: .relaxed) }
    return true
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}

extension DisplayNode {
  /// What is known of all that a node holds.
  fileprivate struct Traits {
    var shadowDepth: Int16 = 0
    var backdropDepth: Int8 = 0

    /// Whether some part has a blend mode that reaches what lies under the node.
    var blends: Bool = false

    init(of content: Content) {
      switch content {
      case .fill:
        break
      case .group(let nodes), .averaged(let nodes):
        for node in nodes {
          shadowDepth = max(shadowDepth, node.traits.shadowDepth)
          backdropDepth = max(backdropDepth, node.traits.backdropDepth)
          blends = blends || node.traits.blends
        }
      case .transformed(let node, _), .faded(let node, _), .tinted(let node, _), .aligned(let node, _):
        self = node.traits
      case .masked(let node, let mask, _):
        self = node.traits
        shadowDepth = max(shadowDepth, mask.traits.shadowDepth)
      case .shadow(let shadow):
        shadowDepth = shadow.caster.traits.shadowDepth + 1
      case .composited(let node, let mode, _):
        self = node.traits
        blends = mode != .normal
      case .filtered(let node, _), .blurred(let node, _), .supersampled(let node, _):
        self = node.traits
        blends = false
      case .backdrop(let glass):
        backdropDepth = (glass.view?.picture.traits.backdropDepth ?? 0) + 1
      }
    }
  }
}
