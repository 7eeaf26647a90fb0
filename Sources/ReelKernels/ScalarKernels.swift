import ReelGraphics

/// The reference: one pixel at a time, in the plainest arithmetic.
package enum ScalarKernels: PixelKernels {
  package static func blend(_ color: Pixel, over row: Row<Pixel>) {
    for x in row.indices { row[x] = color.over(row[x]) }
  }

  package static func blend(_ color: Pixel, coverage: Row<UInt8>, over row: Row<Pixel>) {
    for x in row.indices { row[x] = color.scaled(by: Int(coverage[x])).over(row[x]) }
  }

  package static func blend(_ source: Row<Pixel>, over row: Row<Pixel>) {
    for x in row.indices { row[x] = source[x].over(row[x]) }
  }

  package static func blend(_ source: Row<Pixel>, coverage: Row<UInt8>, over row: Row<Pixel>) {
    for x in row.indices { row[x] = source[x].scaled(by: Int(coverage[x])).over(row[x]) }
  }

  package static func blend(_ color: Pixel, levels upper: WeightedRow, plus lower: WeightedRow, over row: Row<Pixel>) {
    for x in row.indices {
      let level: Float = upper.values[x] * upper.weight + lower.values[x] * lower.weight
      row[x] = mix(color, row[x], keeping: Int(level.rounded(.toNearestOrEven).clamped(to: 0...255)))
    }
  }

  package static func blend(_ source: Row<Pixel>, by mode: BlendMode, over row: Row<Pixel>) {
    @inline(never) func blend(_ x: Int) { row[x] = mode.blend(source[x], over: row[x]) }
    row.indices.forEach(blend)
  }

  package static func filter(_ row: Row<Pixel>, by filter: PixelFilter) {
    @inline(never) func change(_ x: Int) { row[x] = filter.apply(to: row[x]) }
    row.indices.forEach(change)
  }

  package static func fade(_ row: Row<Pixel>, to backdrop: Row<Pixel>, keeping level: UInt8) {
    for x in row.indices { row[x] = mix(row[x], backdrop[x], keeping: Int(level)) }
  }

  package static func fade(_ row: Row<Pixel>, to backdrop: Row<Pixel>, keeping levels: Row<UInt8>) {
    for x in row.indices { row[x] = mix(row[x], backdrop[x], keeping: Int(levels[x])) }
  }

  package static func fade(
    _ row: Row<Pixel>, to backdrop: Row<Pixel>, keepingAlphaOf mask: Row<Pixel>, isInverted: Bool
  ) {
    for x in row.indices {
      row[x] = mix(row[x], backdrop[x], keeping: isInverted ? 255 - mask[x].alpha : mask[x].alpha)
    }
  }

  package static func convolve(_ input: Row<Float>, step: Int, weights: Row<Float>, into output: Row<Float>) {
    for x in output.indices { output[x] = weights.indices.reduce(0) { $0 + input[x + $1 * step] * weights[$1] } }
  }

  package static func mix(
    _ rows: (Row<Pixel>, Row<Pixel>, Row<Pixel>, Row<Pixel>), weights: SIMD4<UInt32>, into row: Row<Pixel>
  ) {
    for x in row.indices { row[x] = mean(of: [rows.0[x], rows.1[x], rows.2[x], rows.3[x]], weights: weights) }
  }

  package static func resample(_ source: Row<Pixel>, at taps: Row<Taps>, into row: Row<Pixel>) {
    for x in row.indices { row[x] = mean(of: (0..<4).map { source[taps[x].first + $0] }, weights: taps[x].weights) }
  }

  package static func isOpaque(_ row: Row<Pixel>) -> Bool { row.allSatisfy(\.isOpaque) }

  private static func mean(of pixels: [Pixel], weights: SIMD4<UInt32>) -> Pixel {
    func mean(_ channel: (Pixel) -> Int) -> Int {
      pixels.indices.reduce(128) { $0 + channel(pixels[$1]) * Int(weights[$1] >> 16) } / 256
    }
    return Pixel(red: mean(\.red), green: mean(\.green), blue: mean(\.blue), alpha: mean(\.alpha))
  }

  /// `a` where the level is 255 and `b` where it is 0, rounded once.
  private static func mix(_ a: Pixel, _ b: Pixel, keeping level: Int) -> Pixel {
    func mixed(_ own: Int, _ other: Int) -> Int { (own * level + other * (255 - level) + 127) / 255 }
    return Pixel(
      red: mixed(a.red, b.red), green: mixed(a.green, b.green), blue: mixed(a.blue, b.blue),
      alpha: mixed(a.alpha, b.alpha))
  }
}
