import ReelGraphics
import ReelScene

/// A part of the picture through all of time: a display node whose numbers are series. Several may hold the same one.
package final class Motion: Sendable {
  package enum Kind: Sendable {
    case fill(Fill)

    /// One of the scene's `pictures`, over the unit square.
    case picture(Int, Pictures.Subject)

    /// Parts that belong together, such as a layer's, with its id.
    case bundle(name: String?)
    case shown(while: Series<Bool>)
    case faded(Series<Double>)

    /// By affine transforms, which are best seen as turning about the pivots.
    case placed(Series<Transform>, pivots: Series<Point>)

    /// To opaque boxes and paths, of which one is shown at a time.
    case clipped(to: [Motion])
    case masked(by: [Motion], isInverted: Bool)

    /// `normal` isolates the blend modes inside it.
    case blended(BlendMode)
    case tinted(Series<Color>)
    case filtered(Series<ColorFilter>)
    case blurred(sigmas: Series<Double>)

    /// The shadow of the parts, right under them and without them.
    case shadow(Series<Color>, sigmas: Series<Double>)
  }

  /// The layer that it comes from.
  package struct Origin: Sendable {
    /// For a message.
    package var layer: String?
    package var easings: [Easing] = []
  }

  package let kind: Kind

  /// Back to front.
  package let parts: [Motion]

  /// All that it ever covers, and how exact lengths must be, in the coordinates around it.
  package let bounds: Rect
  package let precision: Precision
  package let origin: Origin

  package init(_ kind: Kind, parts: [Motion] = [], bounds: Rect, precision: Precision, origin: Origin) {
    (self.kind, self.parts, self.bounds, self.precision, self.origin) = (kind, parts, bounds, precision, origin)
  }

  /// Something else in its place.
  package func replaced(by kind: Kind, parts: [Motion] = []) -> Motion {
    Motion(kind, parts: parts, bounds: bounds, precision: precision, origin: origin)
  }

  package func limit(_ feature: String) -> VectorLimit { VectorLimit(feature: feature, layer: origin.layer) }
}

extension [Motion] {
  package var bounds: Rect { reduce(.null) { $0.union($1.bounds) } }

  /// What they draw at one sample.
  package func node(at sample: Int) -> DisplayNode {
    var known: [ObjectIdentifier: DisplayNode] = [:]
    func node(of motions: [Motion]) -> DisplayNode {
      .group(
        motions.map { motion in
          let found: DisplayNode = known[ObjectIdentifier(motion)] ?? drawing(of: motion) ?? .empty
          known[ObjectIdentifier(motion)] = found
          return found
        })
    }
    func drawing(of motion: Motion) -> DisplayNode? {
      var inner: DisplayNode { node(of: motion.parts) }
      return switch motion.kind {
      case .fill(let fill): fill.shapes[sample].flatMap { shape in fill.paints[sample].map { .fill(shape, with: $0) } }
      case .picture(_, let subject): .fill(.box(RoundedRect(motion.bounds)), with: subject.paint)
      case .bundle: inner
      case .shown(let isShown): isShown[sample] == true ? inner : nil
      case .faded(let opacities): opacities[sample].map { inner.faded(to: $0) }
      case .placed(let transforms, _): transforms[sample].map { inner.transformed(by: $0) }
      case .clipped(let outlines): inner.masked(by: node(of: outlines))
      case .masked(let mask, let isInverted): inner.masked(by: node(of: mask), isInverted: isInverted)
      case .blended(let mode): inner.blended(mode)
      case .tinted(let colors): colors[sample].map { inner.tinted(by: $0) }
      case .filtered(let filters): filters[sample].map { inner.filtered(by: $0) }
      case .blurred(let sigmas): sigmas[sample].map { inner.blurred(sigma: $0) }
      case .shadow(let colors, let sigmas):
        colors[sample].map { .shadow(Shadow(caster: inner, color: $0, sigma: sigmas[sample] ?? 0, offset: .zero)) }
      }
    }
    return node(of: self)
  }
}

extension Series<Transform> {
  package var greatestStretch: Double { values.reduce(0) { max($0, $1.stretch(at: .zero)) } }

  package func bounds(of rect: Rect) -> Rect { values.reduce(.null) { $0.union($1.bounds(of: rect)) } }
}
