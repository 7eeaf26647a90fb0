import ReelGraphics
import ReelMotion

extension Motion {
  /// In sigmas from an edge: where the straight pieces meet that follow a Gaussian to about a hundredth.
  private static let edgeStops: [Double] = [-2.6, -1.5, -0.65, 0.65, 1.5, 2.6]
  private static let tapCount: Int = 24

  /// How much less exact than a sharp edge its stops may be.
  private static let slack: Double = 8

  /// The shadow of a box that changes, such as the bar's shimmer, as one gradient across seen through another down.
  /// A Gaussian is such a product, so this is right but for the corners, which must be small beside the blur.
  var glow: Motion? {
    guard case .shadow(let colors, let sigmas) = kind, parts.count == 1, case .fill(let fill) = parts[0].kind,
      fill.structure == .rect, max(fill.shapes.count, fill.paints.count, sigmas.count, colors.count) > 1,
      fill.gradients.values.allSatisfy({ $0.gradient.kind == .axial && $0.way.y == 0 && $0.way.x != 0 })
    else { return nil }
    // A band of light is faint at its ends, and so may have rounder ones.
    let roundest: Double = fill.gradients.values.isEmpty ? 1 : 3
    let boxes: Series<(box: RoundedRect, sigma: Double)> = fill.boxes.combined(with: sigmas) { ($0, $1) }
    guard boxes.values.allSatisfy({ $0.sigma > 0 && $0.box.radius <= roundest * $0.sigma }) else { return nil }

    let alphas: Series<[(x: Double, alpha: Double)]> = fill.paints.map { paint in
      guard case .gradient(let gradient, let rect) = paint else { return nil }
      let placed = PlacedGradient(gradient: gradient, rect: rect)
      let stops: [(x: Double, alpha: Double)] = zip(gradient.stops, gradient.colors).map {
        (placed.start.x + placed.way.x * $0, $1.alpha)
      }
      return placed.way.x < 0 ? stops.reversed() : stops
    }
    let bands: Series<[(x: Double, alpha: Double)]> =
      alphas.values.isEmpty ? fill.colors.map { [(0, $0.alpha)] } : alphas
    let across: Series<Paint> = boxes.combined(with: bands) { ($0, $1) }.combined(with: colors) { caster, color in
      let ((box, sigma), band) = caster
      return Self.blurring(
        box.rect.minX...box.rect.maxX, along: Point(1, 0), sigma: sigma, color: color,
        bends: band.count > 1 ? band.map(\.x) : []
      ) { Self.alpha(of: band, at: $0) * box.shareOfHeight(at: $0) }
    }
    let down: Series<Paint> = boxes.map { box, sigma in
      Self.blurring(box.rect.minY...box.rect.maxY, along: Point(0, 1), sigma: sigma, color: .black, bends: []) { _ in 1
      }
    }
    func sheet(_ paints: Series<Paint>) -> Motion {
      Motion(
        .fill(Fill(Series(constant: .box(RoundedRect(bounds))), as: .rect, with: paints)), bounds: bounds,
        precision: precision.magnified(by: 1 / Self.slack), origin: origin)
    }
    return replaced(by: .masked(by: [sheet(down)], isInverted: false), parts: [sheet(across)])
  }

  /// A gradient whose alpha is that of `profile` over the extent, blurred.
  private static func blurring(
    _ extent: ClosedRange<Double>, along axis: Point, sigma: Double, color: Color, bends: [Double],
    profile: (Double) -> Double
  ) -> Paint {
    let middle: Double = (extent.lowerBound + extent.upperBound) / 2
    let rising: [Double] = edgeStops.map { min(extent.lowerBound + $0 * sigma, middle) }
    let falling: [Double] = edgeStops.map { max(extent.upperBound + $0 * sigma, middle) }
    let inside: [Double] = bends.map { min(max($0, rising[rising.count - 1]), falling[0]) }
    let places: [Double] = rising + inside + falling
    var gradient = Gradient(
      colors: places.enumerated().map { index, place in
        let reach: Double = Shadow.reachInSigmas * sigma
        let (low, high): (Double, Double) = (
          max(extent.lowerBound, place - reach), min(extent.upperBound, place + reach)
        )
        guard index > 0, index < places.count - 1, low < high else { return color.withAlpha(0) }
        let step: Double = (high - low) / Double(tapCount)
        let sum: Double = (0..<tapCount).reduce(0) { sum, tap in
          let source: Double = low + (Double(tap) + 0.5) * step
          let distance: Double = (source - place) / sigma
          return sum + profile(source) * Maths.exponential(-distance * distance / 2)
        }
        return color.withAlpha(color.alpha * sum * step / (sigma * (2 * Double.pi).squareRoot()))
      })
    (gradient.startPoint, gradient.endPoint, gradient.locations) = (.zero, axis, places)
    return .gradient(gradient, in: Rect(size: Size(1, 1)))
  }

  private static func alpha(of band: [(x: Double, alpha: Double)], at x: Double) -> Double {
    let next: Int = band.partitionPoint { $0.x > x }
    guard next > 0, next < band.count else { return (next == 0 ? band.first : band.last)?.alpha ?? 0 }
    return band[next - 1].alpha.blended(
      with: band[next].alpha, by: (x - band[next - 1].x) / (band[next].x - band[next - 1].x))
  }
}

extension RoundedRect {
  fileprivate func shareOfHeight(at x: Double) -> Double {
    let intoCorner: Double = max(0, radius - min(x - rect.minX, rect.maxX - x))
    return 1 - 2 * (radius - max(0, radius * radius - intoCorner * intoCorner).squareRoot()) / rect.height
  }
}
