import ReelGraphics

extension Layer {
  /// Measured on pictures that Apple's renderers drew: 0.947 on an iPhone's screen, and 0.92 to 0.95 by
  /// `CALayer.render(in:)` for radii from 2 to 10. It is not the half that CSS uses.
  private static let sigmaPerShadowRadius: Double = 0.94

  /// The layer as it is now, in its own coordinates, around the nodes of its sublayers and its mask.
  package func displayNode(sublayers: [DisplayNode], mask: DisplayNode?, at time: Time) -> DisplayNode {
    let box = RoundedRect(bounds, radius: cornerRadius, curve: cornerCurve, rounding: maskedCorners)
    var inside: [DisplayNode] = []
    // Under a clip the background needs no corners of its own, and two soft edges would darken each other.
    let area: RoundedRect = masksToBounds ? RoundedRect(bounds.grown(by: bounds.isEmpty ? 0 : Self.bleed)) : box
    if effects.hasBackdrop { inside.append(effects.backdrop(in: area)) }
    if backgroundColor.alpha > 0 { inside.append(.fill(.box(area), with: .color(backgroundColor))) }
    let held: [DisplayNode] =
      (content.map { [$0.displayNode(in: box, at: time).transformed(by: view)] } ?? []) + sublayers
    inside += camera == nil ? held : [DisplayNode.group(held).masked(by: .fill(.box(box), with: .color(.black)))]

    let outline: DisplayNode = masksToBounds ? .fill(.box(box), with: .color(.black)) : .empty
    func clipped(_ node: DisplayNode) -> DisplayNode { masksToBounds ? node.masked(by: outline) : node }
    var whole: DisplayNode = clipped(.group(inside))
    if borderWidth > 0 { whole = .group([whole, .fill(.border(box, width: borderWidth), with: .color(borderColor))]) }
    if shadowOpacity > 0 { whole = .group([clipped(shadow(of: whole)), whole]) }
    whole = effects.filtering(effects.isSupersampled ? whole.supersampled(in: bounds) : whole)
    if mask != nil || opacity < 1 || effects.isIsolated { whole = whole.isolated }
    if let mask { whole = whole.masked(by: mask, isInverted: invertsMask) }
    return effects.blending(whole.faded(to: opacity), in: bounds).aligningToPixels(seam)
  }

  /// How far paint reaches past the clip that gives it its edge, in points: a pixel at any scale down to a quarter.
  static let bleed: Double = 4

  private func shadow(of whole: DisplayNode) -> DisplayNode {
    let caster: DisplayNode =
      shadowPath.elements.isEmpty ? whole : .fill(.path(shadowPath, .nonZero), with: .color(.black))
    return .shadow(
      Shadow(
        caster: caster, color: shadowColor.withAlpha(shadowColor.alpha * min(shadowOpacity, 1)),
        sigma: shadowRadius * Self.sigmaPerShadowRadius, offset: shadowOffset))
  }
}
