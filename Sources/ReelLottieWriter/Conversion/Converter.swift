import ReelGraphics
import ReelMotion

/// Turns motion into layers and groups. It keeps to groups while it can, since players draw those fastest.
final class Converter {
  /// The most that a Lottie file may have for retroreel to read it, less room for what is not counted.
  private static let maxLength: Int = 15 << 20

  /// What is used more than once, and longer than this, is a precomposition.
  private static let longestRepeated: Int = 2000

  let clock: SampleClock
  let scene: SceneMotion
  var assets: Assets = Assets()
  var images: [Int: Part] = [:]
  var snapshots: [DisplayNode: Snapshot] = [:]
  private var uses: [ObjectIdentifier: Int] = [:]
  private var shared: [ObjectIdentifier: [Part]] = [:]

  /// The first frame that is never shown. The one before it is the very end.
  var end: Int { clock.frameCount + 1 }

  init(_ scene: SceneMotion, clock: SampleClock) {
    self.scene = scene
    self.clock = clock
    countUses(of: scene.parts)
  }

  func convert(_ motions: [Motion]) throws -> [Part] {
    var length: Int = 0
    return try motions.flatMap { motion in
      try Task.checkCancellation()
      let key = ObjectIdentifier(motion)
      var parts: [Part] = try shared[key] ?? convert(motion)
      let own: Int = parts.reduce(0) { $0 + $1.length }
      length += own
      try checkLength(adding: length, in: motion)
      if uses[key] ?? 0 > 1, shared[key] == nil {
        if own > Self.longestRepeated { parts = [precomposition(of: parts, in: motion)] }
        shared[key] = parts
      }
      return parts
    }
  }

  func checkLength(adding length: Int, in motion: Motion) throws {
    guard assets.length + length <= Self.maxLength else { throw motion.limit("so much in a file of 16 MiB") }
  }

  private func countUses(of motions: [Motion]) {
    for motion in motions {
      uses[ObjectIdentifier(motion), default: 0] += 1
      guard uses[ObjectIdentifier(motion)] == 1 else { continue }
      switch motion.kind {
      case .shadow: break
      case .masked(let mask, _): countUses(of: motion.parts + mask)
      default: countUses(of: motion.parts)
      }
    }
  }

  private func convert(_ motion: Motion) throws -> [Part] {
    let animator = Animator(clock: clock, easings: motion.origin.easings)
    switch motion.kind {
    case .fill(let fill):
      return try parts(of: fill, in: motion, animator)
    case .picture(let number, _):
      return [try image(number, motion.precision)]
    case .bundle(let name):
      let inner: [Part] = try convert(motion.parts)
      return name == nil ? inner : setting(\.name, to: name, of: inner, in: motion)
    case .shown(let isShown):
      let stretches: [Range<Int>] = animator.frames(while: isShown)
      return stretches.isEmpty ? [] : showing(try convert(motion.parts), during: stretches, in: motion)
    case .faded(let opacities):
      return setting(\.opacity, to: animator.percent(opacities), of: try convert(motion.parts), in: motion)
    case .placed(let transforms, let pivots):
      let outer: [Placement] = animator.placements(
        by: transforms, about: pivots, of: motion.parts.bounds, motion.precision)
      var inner: [Part] = try convert(motion.parts)
      if inner.count > 1 { inner = group(of: inner).map { [$0] } ?? inner.map(\.anchored) }
      return inner.map { $0.placed(by: outer) }
    case .clipped(let outlines):
      return try clipping(convert(motion.parts), to: outlines, in: motion, animator)
    case .masked(let mask, let isInverted):
      return try matting(convert(motion.parts), by: convert(mask), isInverted: isInverted, in: motion)
    case .blended(let mode):
      guard mode == .normal else { throw motion.limit("the blend mode '\(mode.rawValue)'") }
      return try motion.parts.contains(where: \.isSlice) ? pictures(of: motion, animator) : convert(motion.parts)
    case .tinted, .filtered, .blurred, .shadow:
      return try motion.withoutEffect.map { try convert($0) } ?? pictures(of: motion, animator)
    }
  }

  private func parts(of fill: Fill, in motion: Motion, _ animator: Animator) throws -> [Part] {
    let precision: Precision = motion.precision
    guard fill.gradients.values.first?.gradient.colors.isEmpty != true else { return [] }
    if let circular = motion.withCircularGradient { return try convert([circular]) }
    guard fill.structure == .glyphs else {
      return [Part(.shapes(animator.figures(of: fill, precision) + [animator.style(of: fill, precision)]))]
    }
    let (grid, whole): (Double, Precision) = (precision.glyphGrid, Precision(1))
    let style: JSON = animator.style(of: fill, precision)
    var steady = Path()
    var parts: [Part] = []
    for glyph in fill.glyphs {
      let stretches: [Range<Int>] = animator.frames(while: glyph.isShown)
      let origins: Series<Transform> = glyph.origins.map { Transform(translation: $0 * grid) }
      if stretches == [0..<end], glyph.origins.count == 1, let origin = glyph.origins[0] {
        steady.append(glyph.outline.mapPoints { ($0 + origin) * grid })
      } else if !stretches.isEmpty {
        let outline: Path = glyph.outline.mapPoints { $0 * grid }
        let part: Part = Part(.shapes(animator.figures(of: Series(constant: outline), whole) + [style])).placed(
          by: animator.placements(by: origins, about: Series(constant: .zero), of: outline.bounds, whole))
        parts += showing([part], during: stretches, in: motion)
      }
    }
    if !steady.elements.isEmpty {
      parts.append(Part(.shapes(animator.figures(of: Series(constant: steady), whole) + [style])))
    }
    return single(parts, in: motion).map { [$0.placed(by: [Placement(fixed: Transform(scale: 1 / grid), precision)])] }
      ?? []
  }

  func showing(_ parts: [Part], during stretches: [Range<Int>], in motion: Motion) -> [Part] {
    guard let first = stretches.first, let last = stretches.last, first != 0..<end else { return parts }
    var shown: [Part] = parts.count > 1 ? group(of: parts).map { [$0] } ?? parts : parts
    if stretches.count > 1 {
      shown = setting(\.opacity, to: Animator.opacity(showing: stretches), of: shown, in: motion)
      if shown.first?.shapes != nil { return shown }
    }
    return shown.compactMap { part in
      var part: Part = part
      part.frames = (part.frames ?? 0..<end).clamped(to: first.lowerBound..<last.upperBound)
      return part.frames?.isEmpty == true ? nil : part
    }
  }

  /// By a mask where one path will do, which costs a player less than a matte.
  private func clipping(_ parts: [Part], to outlines: [Motion], in motion: Motion, _ animator: Animator) throws
    -> [Part]
  {
    guard outlines.count == 1, case .fill(let fill) = outlines[0].kind, fill.isOneContour else {
      return try matting(parts, by: convert(outlines), isInverted: false, in: motion)
    }
    guard
      var part = single(parts, in: motion, where: { $0.outline == nil && $0.mattes.isEmpty && $0.placements.isEmpty })
    else { return [] }
    let offset: Point = part.placements.first?.fixed?.apply(to: .zero) ?? .zero
    let paths: Series<Path> = fill.structure == .rect ? fill.boxes.map(\.pathOfFourArcs) : fill.paths
    part.outline =
      animator.outlines(of: paths.map { $0.mapPoints { $0 - offset } }, closesAll: true, motion.precision).first
    return part.outline == nil ? [] : [part]
  }

  private func matting(_ parts: [Part], by mask: [Part], isInverted: Bool, in motion: Motion) -> [Part] {
    // Players differ on a matte that has one itself, or is outside its frames.
    guard let matte = single(mask, in: motion, where: { $0.mattes.isEmpty && $0.frames == nil }) else {
      return isInverted ? parts : []
    }
    guard var part = single(parts, in: motion, where: \.mattes.isEmpty) else { return [] }
    (part.mattes, part.invertsMatte) = ([matte], isInverted)
    return [part]
  }

  private func setting<Value>(
    _ key: WritableKeyPath<Part, Value?>, to value: Value?, of parts: [Part], in motion: Motion
  )
    -> [Part]
  {
    guard var part = single(parts, in: motion, where: { $0[keyPath: key] == nil }) else { return [] }
    part[keyPath: key] = value
    return [part]
  }

  /// The only part if that passes the test, or else a new one around them all; nil for none.
  private func single(_ parts: [Part], in motion: Motion, where isFit: (Part) -> Bool = { _ in true }) -> Part? {
    guard let first = parts.first else { return nil }
    return parts.count == 1 && isFit(first) ? first : group(of: parts) ?? precomposition(of: parts, in: motion)
  }

  private func group(of parts: [Part]) -> Part? {
    parts.allSatisfy { $0.shapes != nil } ? Part(.shapes(parts.reversed().compactMap(\.group))) : nil
  }

  private func precomposition(of parts: [Part], in motion: Motion) -> Part {
    assets.precomposition(of: parts, covering: motion.bounds, endingAt: end, motion.precision)
  }
}

extension Fill {
  /// A mask has no fill rule, and no holes.
  fileprivate var isOneContour: Bool {
    if case .path(let commands, let rule) = structure {
      rule == .nonZero && commands.count { $0 == "m" } == 1
    } else {
      structure == .rect
    }
  }
}

extension RoundedRect {
  /// With circular corners, and one structure whatever its radius.
  fileprivate var pathOfFourArcs: Path {
    let handle: Double = radius * (1 - 0.5523)
    var (path, heading): (Path, Point) = (Path(), Point(0, -1))
    for corner in rect.corners {
      let onward: Point = heading.perpendicular
      path.addLine(to: corner - heading * radius)
      path.addCurve(to: corner + onward * radius, controls: corner - heading * handle, corner + onward * handle)
      heading = onward
    }
    path.close()
    return path
  }
}
