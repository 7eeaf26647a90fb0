import ReelGraphics

/// A layer's filters, its glass and its blend mode.
package struct LayerEffects: Sendable {
  /// Fitted to a picture that Apple's renderer drew.
  package static let sigmaPerBlurRadius: Double = 0.98

  package var blur: Double = 0
  package var saturation: Double = 1
  package var hueRotation: Double = 0
  package var contrast: Double = 1
  package var brightness: Double = 0

  /// After those four.
  package var filters: [ColorFilter] = []

  package var backdropBlur: Double = 0
  package var backdropSaturation: Double = 1
  package var blendMode: BlendMode = .normal
  package var isIsolated: Bool = false

  /// Whether it is drawn finer while it is small. Shapes that meet then show no seam, which in an icon is much of it.
  package var isSupersampled: Bool = false

  /// What a material adds to the glass's blur and saturation.
  private var material: Material.Recipe?

  package mutating func apply(_ recipe: Material.Recipe) {
    material = recipe
    backdropBlur = recipe.radius
    backdropSaturation = recipe.saturation
  }

  var hasBackdrop: Bool { backdropBlur > 0 || backdropSaturation != 1 || material != nil }

  func backdrop(in box: RoundedRect) -> DisplayNode {
    var filter: ColorFilter = .identity.saturated(by: backdropSaturation).brightened(by: material?.brightness ?? 0)
    filter.tone = material?.tone
    return .backdrop(Backdrop(box, filter: filter, sigma: backdropBlur * Self.sigmaPerBlurRadius))
  }

  /// The colour filters, and then the blur.
  func filtering(_ node: DisplayNode) -> DisplayNode {
    var result: DisplayNode = node
    if saturation != 1 || hueRotation != 0 || contrast != 1 || brightness != 0 {
      result = node.filtered(
        by: .identity.saturated(by: saturation).hueRotated(by: hueRotation).contrasted(by: contrast).brightened(
          by: brightness))
    }
    return filters.reduce(result) { $0.filtered(by: $1) }.blurred(sigma: blur * Self.sigmaPerBlurRadius)
  }

  func blending(_ node: DisplayNode, in bounds: Rect) -> DisplayNode {
    guard blendMode != .normal else { return node }
    guard blendMode.isPorterDuff else { return node.blended(blendMode) }
    return node.blended(blendMode, in: bounds).masked(by: .fill(.box(RoundedRect(bounds)), with: .color(.black)))
  }
}
