import ReelGraphics
import ReelMotion

/// Lottie's players share no effect. So each is rewritten as vectors, or else cut down to what must be pixels.
extension Motion {
  /// The same picture with less under the effect; nil if all that is left must be pixels.
  var withoutEffect: [Motion]? { recoloredParts ?? (fadedShadow ?? turnedInsideOut ?? glow).map { [$0] } }

  var sigmas: Series<Double>? {
    switch kind {
    case .blurred(let sigmas), .shadow(_, let sigmas): sigmas
    default: nil
    }
  }

  /// Whether it is one of the pieces of a stretched image, which are added so that they meet without a seam.
  var isSlice: Bool {
    switch kind {
    case .blended(let mode): mode == .plusLighter
    case .shown: parts.contains(where: \.isSlice)
    default: false
    }
  }

  /// An elliptical gradient as a circular one that is squashed, and seen through the shape.
  var withCircularGradient: Motion? {
    guard case .fill(var fill) = kind,
      fill.gradients.values.contains(where: { $0.gradient.kind == .radial && abs($0.squash - 1) > 1e-4 })
    else { return nil }
    let squashes: Series<Transform> = fill.gradients.map { Transform(unitSquareTo: Rect(size: Size(1, $0.squash))) }
    let inverses: Series<Transform> = squashes.map(\.inverse)
    let paints: Series<Paint> = fill.gradients.combined(with: inverses) {
      .gradient($0.gradient, in: $1.bounds(of: $0.rect))
    }
    let area: Rect = inverses.bounds(of: bounds.grown(by: 1))
    let circle = Motion(
      .fill(Fill(Series(constant: .box(RoundedRect(area))), as: .rect, with: paints)), bounds: area,
      precision: precision.magnified(by: squashes.greatestStretch), origin: origin)
    fill.paints = Series(constant: .color(.black))
    return replaced(
      by: .clipped(to: [replaced(by: .fill(fill))]),
      parts: [replaced(by: .placed(squashes.condensed, pivots: Series(constant: .zero)), parts: [circle])])
  }

  /// A shadow whose alpha changes, as an opaque one that fades.
  private var fadedShadow: Motion? {
    guard case .shadow(let colors, let sigmas) = kind, colors.map(\.alpha).condensed.count > 1 else { return nil }
    let opaque: Motion = replaced(by: .shadow(colors.map { $0.withAlpha(1) }.condensed, sigmas: sigmas), parts: parts)
    return replaced(by: .faded(colors.map(\.alpha)), parts: [opaque])
  }

  /// The effect of something that moves or fades as a whole, as an effect that moves or fades.
  private var turnedInsideOut: Motion? {
    guard parts.count == 1 else { return nil }
    var outer: Kind = parts[0].kind
    switch (outer, kind) {
    case (.bundle, .shadow): outer = .bundle(name: nil)
    case (.bundle, _), (.shown, _), (.faded, _): break
    case (.placed(let transforms, _), _) where transforms.values.allSatisfy(\.isRigid): break
    default: return nil
    }
    let inner: [Motion] = parts[0].parts
    let reach: Double = Shadow.reachInSigmas * (sigmas?.values.max() ?? 0)
    let effect = Motion(kind, parts: inner, bounds: inner.bounds.grown(by: reach), precision: precision, origin: origin)
    return Motion(outer, parts: [effect], bounds: bounds, precision: precision, origin: parts[0].origin)
  }
}

extension Transform {
  fileprivate var isRigid: Bool { !isSkewed && abs(stretch(at: .zero) - 1) < 1e-5 && abs(abs(determinant) - 1) < 1e-5 }
}
