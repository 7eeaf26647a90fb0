import ReelGraphics
import ReelMotion

extension Motion {
  private typealias Changes = Series<(Color) -> Color>

  /// A tint or a filter, put into the paints. It stays around each part that cannot take it, and is nil if that is all.
  var recoloredParts: [Motion]? {
    let changes: Changes
    switch kind {
    case .tinted(let tints):
      changes = tints.map { tint -> (Color) -> Color in { $0.multiplied(by: tint) } }
    case .filtered(let filters) where filters.values.allSatisfy({ $0.alpha == ColorFilter.identity.alpha }):
      changes = filters.map { $0.unclamped }
    default:
      return nil
    }
    return parts.count == 1 ? recoloring(parts[0], by: changes) : recoloring(parts, by: changes)
  }

  private func recoloring(_ motions: [Motion], by changes: Changes) -> [Motion] {
    motions.flatMap { recoloring($0, by: changes) ?? [$0.replaced(by: kind, parts: [$0])] }
  }

  /// Nil for pixels, and for a gradient that clamping would bend.
  private func recoloring(_ motion: Motion, by changes: Changes) -> [Motion]? {
    switch motion.kind {
    case .fill(var fill):
      fill.paints = fill.paints.combined(with: changes) { $0.mapColors($1) }
      let isStraight: Bool = fill.gradients.values.flatMap(\.gradient.colors).allSatisfy {
        KeyframeFitter.distance($0.channels, [$0.red, $0.green, $0.blue]) < 0.01
      }
      return isStraight ? [motion.replaced(by: .fill(fill))] : nil
    case .shadow(let colors, let sigmas):
      let shades: Series<Color> = colors.combined(with: changes) { $1($0).mapChannels { $0.clamped(to: 0...1) } }
      return [motion.replaced(by: .shadow(shades.condensed, sigmas: sigmas), parts: motion.parts)]
    case .picture:
      return nil
    case .tinted, .filtered:
      return motion.recoloredParts.map { recoloring($0, by: changes) }
    default:
      return [motion.replaced(by: motion.kind, parts: recoloring(motion.parts, by: changes))]
    }
  }
}

extension Paint {
  fileprivate func mapColors(_ change: (Color) -> Color) -> Paint {
    switch self {
    case .color(let color):
      return .color(change(color).mapChannels { $0.clamped(to: 0...1) })
    case .gradient(var gradient, let rect):
      gradient.colors = gradient.colors.map(change)
      return .gradient(gradient, in: rect)
    case .image:
      return self
    }
  }
}

extension ColorFilter {
  fileprivate func unclamped(_ color: Color) -> Color {
    let channels = Row(color.red, color.green, color.blue, 1)
    return Color(
      red: (red * channels).sum(), green: (green * channels).sum(), blue: (blue * channels).sum(), alpha: color.alpha)
  }
}
