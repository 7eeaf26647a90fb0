import ReelGraphics

/// A GIF, an APNG or a WebP as footage, with its own delays.
package struct AnimatedPicture: Recording {
  private static let ticksPerSecond: Int = 1_000_000

  /// By how much a rate's times are missed when they are rounded to hundredths or to thousandths of a second.
  private static let coarseRounding: Double = 0.007
  private static let fineRounding: Double = 0.001

  /// The fastest rate at which browsers play a GIF.
  private static let maxRate: FrameRate = FrameRate(frames: 50)

  package let times: FrameTimes
  package let hasRandomAccess: Bool = false
  package let isNoisy: Bool = false
  private let picture: PictureSource

  /// The picture is animated.
  package init(_ picture: PictureSource) throws(AssetError) {
    if let damage = picture.header.laterDamage { throw damage }
    self.picture = picture
    times = Self.times(of: picture.header.delays)
  }

  package var size: Size { picture.size }
  package var plays: Plays { picture.header.plays }
  package var notes: [String] { picture.notes }

  package func layout(for wanted: Size) -> FrameLayout { FrameLayout(of: picture.header, for: wanted) }

  package func entryPoint(for frame: Int) -> Int { 0 }

  package func decoder(of frames: [Int], in layout: FrameLayout) throws -> FrameDecoder {
    guard let animation = try picture.contents.naming({ try picture.open().animation() }) else {
      throw UnreadableInput(name: picture.contents.name, cause: "is not animated")
    }
    var wanted: ArraySlice<Int> = frames[...]
    var next: Int = 0
    return {
      try picture.contents.naming {
        let frame: Int = wanted.popFirst() ?? next
        for _ in next..<frame {
          try Task.checkCancellation()
          _ = try animation.nextFrame()
        }
        next = frame + 1
        return try PictureBuilder.picture(of: animation.nextFrame(), halvings: layout.halvings, colors: picture.colors)
      }
    }
  }

  private static func times(of delays: [Double]) -> FrameTimes {
    // Rounded down, so that no frame begins late, but for what the sum has lost.
    let ticks: [Int] = delays.reduce(into: [0.0]) { $0.append($0[$0.count - 1] + $1) }
      .map { Int($0 * Double(ticksPerSecond) + 1e-3) }
    var exact = FrameTimes(
      starts: ticks.dropLast(), end: ticks[ticks.count - 1], ticksPerSecond: FrameRate(frames: ticksPerSecond))
    let tolerance: Double = ticks.allSatisfy { $0.isMultiple(of: ticksPerSecond / 100) } ? coarseRounding : fineRounding
    let rates: [FrameRate?] = [FrameRate(frames: ticksPerSecond, over: ticks[1]), FrameRate(nearest: exact.meanRate)]
    let steady: [FrameTimes] = rates.compactMap { $0.flatMap { exact.steadied(at: $0, tolerance: tolerance) } }
    if let whole = steady.first(where: { abs($0.seconds - exact.seconds) <= tolerance }) { return whole }
    // Next best is a clock that meets every delay exactly, and then one that at least shows every picture.
    if let common = FrameRate(frames: ticksPerSecond, over: ticks.reduce(0, Maths.greatestCommonDivisor)),
      common <= maxRate
    {
      exact.rate = common
      return exact
    }
    exact.rate = max(maxRate, FrameRate(nearest: min(1 / (delays.min() ?? 1), 100).rounded(.up)) ?? maxRate)
    let isFast: Bool = exact.meanRate ?? 0 > maxRate.perSecond / 4
    return (isFast ? rates[1].flatMap(exact.aligned) : nil) ?? exact
  }
}

extension FrameRate {
  /// Nil unless both numbers are positive.
  init?(frames: Int, over seconds: Int) {
    guard frames > 0, seconds > 0 else { return nil }
    let common: Int = Maths.greatestCommonDivisor(frames, seconds)
    self.init(frames: frames / common, seconds: seconds / common)
  }

  /// The nearest whole rate.
  init?(nearest rate: Double?) { self.init(frames: Int(saturating: (rate ?? 0).rounded()), over: 1) }
}
