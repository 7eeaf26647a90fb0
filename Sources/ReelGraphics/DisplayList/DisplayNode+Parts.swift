extension DisplayNode {
  /// The nodes that are its content.
  package var parts: [DisplayNode] {
    switch content {
    case .fill, .shadow, .backdrop: []
    case .group(let parts), .averaged(let parts): parts
    case .transformed(let part, _), .faded(let part, _), .masked(let part, _, _), .tinted(let part, _),
      .aligned(let part, _),
      .composited(let part, _, _), .filtered(let part, _), .supersampled(let part, _), .blurred(let part, _):
      [part]
    }
  }

  /// The same node around other content. A mask, the caster of a shadow and the view of glass are no content.
  package func mapContent(_ change: (DisplayNode) -> DisplayNode) -> DisplayNode {
    switch content {
    case .fill, .shadow, .backdrop: self
    case .group(let parts): .group(parts.map(change))
    case .averaged(let parts): .mean(of: parts.map(change))
    case .transformed(let part, let transform): change(part).transformed(by: transform)
    case .faded(let part, let opacity): change(part).faded(to: opacity)
    case .masked(let part, let mask, let isInverted): change(part).masked(by: mask, isInverted: isInverted)
    case .tinted(let part, let color): change(part).tinted(by: color)
    case .aligned(let part, let seam): change(part).aligningToPixels(seam)
    case .composited(let part, let mode, let area): change(part).blended(mode, in: area)
    case .filtered(let part, let filter): change(part).filtered(by: filter)
    case .supersampled(let part, let frame): change(part).supersampled(in: frame)
    case .blurred(let part, let sigma): change(part).blurred(sigma: sigma)
    }
  }
}
