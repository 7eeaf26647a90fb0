import ReelGraphics
import ReelMotion

/// Turns motion into elements. Its extensions take shapes, paints and effects in turn.
final class Converter {
  let clock: SampleClock
  var definitions: Definitions = Definitions()
  private var converted: [ObjectIdentifier: [Element]] = [:]

  init(_ clock: SampleClock) {
    self.clock = clock
  }

  func convert(_ motions: [Motion]) throws -> [Element] {
    try motions.flatMap { motion in
      try Task.checkCancellation()
      let elements: [Element] = try converted[ObjectIdentifier(motion)] ?? convert(motion)
      converted[ObjectIdentifier(motion)] = elements
      return elements
    }
  }

  private func convert(_ motion: Motion) throws -> [Element] {
    let animator = Animator(clock: clock, easings: motion.origin.easings)
    let (inner, precision): ([Element], Precision) = (try convert(motion.parts), motion.precision)
    guard !inner.isEmpty || motion.parts.isEmpty else { return [] }
    switch motion.kind {
    case .fill(let fill):
      return elements(of: fill, animator, precision)
    case .picture(let number, _):
      return [Element("use", [Attribute("href", "#P\(number)")])]
    case .bundle:
      return inner.grouped()
    case .shown(let isShown):
      return inner.under(animator.display(while: isShown))
    case .faded(let opacities):
      return inner.under(animator.opacity("opacity", opacities))
    case .placed(let transforms, let pivots):
      let map = Decomposition(transforms, about: pivots, of: motion.parts.bounds, precision)
      return animator.placing(inner, by: map, precision)
    case .clipped(let outlines):
      let clip = Element("clipPath", children: try convert(outlines))
      return inner.grouped([definitions.reference("clip-path", to: clip)])
    case .masked(let mask, let isInverted):
      return try masking(inner, in: motion.bounds, by: mask, isInverted: isInverted, animator, precision)
    case .blended(let mode):
      guard !mode.isPorterDuff, mode != .plusDarker else { throw motion.limit("the blend mode '\(mode.rawValue)'") }
      return inner.blended(mode)
    case .tinted(let colors):
      return applying(animator.tinting(by: colors), to: inner, in: motion.bounds)
    case .filtered(let filters):
      return applying(animator.filtering(by: filters), to: inner, in: motion.bounds)
    case .blurred(let sigmas):
      return applying(animator.blurring(by: sigmas, precision), to: inner, in: motion.bounds, precision)
    case .shadow(let colors, let sigmas):
      let steps: [Element] = animator.flooding(with: colors) + animator.blurring(by: sigmas, precision)
      return applying(steps, to: inner, in: motion.bounds, precision)
    }
  }
}
