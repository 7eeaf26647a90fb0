/// Frosted glass: an area in which what lies behind is replaced by a filtered and blurred copy.
package struct Backdrop: Hashable, Sendable {
  /// What lies behind, which is known only once the whole picture is.
  package struct View: Hashable, Sendable {
    /// In the canvas's pixels.
    package let picture: DisplayNode

    /// From the glass's coordinates to those pixels.
    package let toCanvas: Transform
    package let canvas: PixelRect

    /// In pixels.
    package let sigma: Double
  }

  package let box: RoundedRect
  package let filter: ColorFilter
  package let sigma: Double

  /// Without one, as in a mask or the caster of a shadow, the glass is solid.
  package fileprivate(set) var view: View?

  package init(_ box: RoundedRect, filter: ColorFilter, sigma: Double) {
    self.box = box
    self.filter = filter
    self.sigma = max(0, sigma)
  }
}

extension DisplayNode {
  /// Glass sees glass that sees glass, to this depth. What is deeper is left out of the view.
  private static let maxBackdropDepth: Int = 24

  /// A blur reads 3 sigmas around it, and some cells of its grid, each of at most 0.37 sigmas or one pixel.
  private static let viewMargin: (sigmas: Double, pixels: Double) = (4.5, 4)

  /// In the canvas's shorter sides. A wider blur looks no different.
  private static let widestBlur: Double = 10

  /// The whole picture, with each piece of glass in it given its view.
  package func resolvingBackdrops(on canvas: PixelRect) -> DisplayNode {
    resolved(canvas: canvas, toCanvas: .identity) { $0 }
  }

  /// `behind` takes all that has been drawn so far at this level, and gives the canvas as it then is.
  ///
  /// Glass looks through its ancestors' opacity and filters, which then apply to it and its siblings alike.
  private func resolved(canvas: PixelRect, toCanvas: Transform, behind: (DisplayNode) -> DisplayNode) -> DisplayNode {
    guard hasBackdrop else { return self }
    func inner(_ part: DisplayNode, under transform: Transform = .identity, seen: (DisplayNode) -> DisplayNode = { $0 })
      -> DisplayNode
    {
      part.resolved(canvas: canvas, toCanvas: transform.followed(by: toCanvas)) { behind(seen($0)) }
    }
    switch content {
    case .backdrop(var glass):
      let scale: Double =
        toCanvas.isAffine ? abs(toCanvas.determinant).squareRoot() : toCanvas.stretch(at: bounds.center)
      let sigma: Double = (glass.sigma * scale).clamped(to: 0...Self.widestBlur * canvas.rect.size.shorterSide)
      let shown: Rect = toCanvas.bounds(of: bounds).intersection(canvas.rect)
      guard !shown.isEmpty else { return .empty }
      let read: Rect = shown.grown(by: sigma * Self.viewMargin.sigmas + Self.viewMargin.pixels)
      glass.view = Backdrop.View(
        picture: behind(.empty).culled(to: read), toCanvas: toCanvas, canvas: canvas, sigma: sigma)
      return .backdrop(glass)
    case .group(let parts):
      var done: [DisplayNode] = []
      for part in parts { done.append(inner(part) { .group(done + [$0]) }) }
      return .group(done)
    case .transformed(let part, let transform):
      return inner(part, under: transform) { $0.transformed(by: transform) }.transformed(by: transform)
    case .masked, .tinted, .aligned, .composited(_, .normal, _):
      return mapContent { inner($0) { drawn in mapContent { _ in drawn } } }
    default:
      return mapContent { inner($0) }
    }
  }

  /// Without the parts that lie outside `area`, so that it stays equal while only those change.
  private func culled(to area: Rect) -> DisplayNode {
    guard !bounds.intersection(area).isEmpty else { return .empty }
    switch content {
    case .backdrop:
      return backdropDepth < Self.maxBackdropDepth ? self : .empty
    case .group(let parts):
      return .group(parts.map { $0.culled(to: area) }.filter { !$0.isEmpty })
    case .transformed(let part, let transform):
      return part.culled(to: transform.source(of: area) ?? .everything).transformed(by: transform)
    case .blurred(_, let sigma):
      return mapContent { $0.culled(to: area.grown(by: sigma * Self.viewMargin.sigmas)) }
    default:
      return mapContent { $0.culled(to: area) }
    }
  }
}
