import ReelGraphics

/// The table of the compositor's inner loops. Each conforming type is one variant of them all, and a worker holds
/// the one that it uses as a value, so the choice is made once and at run time.
///
/// Every variant gives the bits of `ScalarKernels`, and neither loads nor stores outside the rows that it is given.
/// A kernel changes `row` in place. Its other rows are at least as long, and do not overlap that one.
protocol PixelKernels: SendableMetatype {
  /// Source-over with one colour.
  static func blend(_ color: Pixel, over row: Row<Pixel>)
  static func blend(_ color: Pixel, coverage: Row<UInt8>, over row: Row<Pixel>)

  /// Source-over with a colour for each pixel.
  static func blend(_ source: Row<Pixel>, over row: Row<Pixel>)
  static func blend(_ source: Row<Pixel>, coverage: Row<UInt8>, over row: Row<Pixel>)

  /// Source-over with an opaque colour, at a level from 0 to 255 that is the sum of two rows.
  static func blend(_ color: Pixel, levels upper: WeightedRow, plus lower: WeightedRow, over row: Row<Pixel>)

  static func blend(_ source: Row<Pixel>, by mode: BlendMode, over row: Row<Pixel>)
  static func filter(_ row: Row<Pixel>, by filter: PixelFilter)

  /// Takes back what was drawn over `backdrop`, but for a level's parts in 255.
  static func fade(_ row: Row<Pixel>, to backdrop: Row<Pixel>, keeping level: UInt8)
  static func fade(_ row: Row<Pixel>, to backdrop: Row<Pixel>, keeping levels: Row<UInt8>)
  static func fade(_ row: Row<Pixel>, to backdrop: Row<Pixel>, keepingAlphaOf mask: Row<Pixel>, isInverted: Bool)

  /// Each output is the sum, in order, of the weights times the inputs that lie `step` apart from its own index on.
  static func convolve(_ input: Row<Float>, step: Int, weights: Row<Float>, into output: Row<Float>)
}

/// A row of numbers that all count `weight` times.
struct WeightedRow {
  let values: Row<Float>
  let weight: Float
}

/// The reference: one pixel at a time, in the plainest arithmetic.
enum ScalarKernels: PixelKernels {
  static func blend(_ color: Pixel, over row: Row<Pixel>) {
    for x in row.indices { row[x] = color.over(row[x]) }
  }

  static func blend(_ color: Pixel, coverage: Row<UInt8>, over row: Row<Pixel>) {
    for x in row.indices { row[x] = color.scaled(by: Int(coverage[x])).over(row[x]) }
  }

  static func blend(_ source: Row<Pixel>, over row: Row<Pixel>) {
    for x in row.indices { row[x] = source[x].over(row[x]) }
  }

  static func blend(_ source: Row<Pixel>, coverage: Row<UInt8>, over row: Row<Pixel>) {
    for x in row.indices { row[x] = source[x].scaled(by: Int(coverage[x])).over(row[x]) }
  }

  static func blend(_ color: Pixel, levels upper: WeightedRow, plus lower: WeightedRow, over row: Row<Pixel>) {
    for x in row.indices {
      let level: Float = upper.values[x] * upper.weight + lower.values[x] * lower.weight
      row[x] = mix(color, row[x], keeping: Int(level.rounded(.toNearestOrEven).clamped(to: 0...255)))
    }
  }

  static func blend(_ source: Row<Pixel>, by mode: BlendMode, over row: Row<Pixel>) {
    @inline(never) func blend(_ x: Int) { row[x] = mode.blend(source[x], over: row[x]) }
    row.indices.forEach(blend)
  }

  static func filter(_ row: Row<Pixel>, by filter: PixelFilter) {
    @inline(never) func change(_ x: Int) { row[x] = filter.apply(to: row[x]) }
    row.indices.forEach(change)
  }

  static func fade(_ row: Row<Pixel>, to backdrop: Row<Pixel>, keeping level: UInt8) {
    for x in row.indices { row[x] = mix(row[x], backdrop[x], keeping: Int(level)) }
  }

  static func fade(_ row: Row<Pixel>, to backdrop: Row<Pixel>, keeping levels: Row<UInt8>) {
    for x in row.indices { row[x] = mix(row[x], backdrop[x], keeping: Int(levels[x])) }
  }

  static func fade(_ row: Row<Pixel>, to backdrop: Row<Pixel>, keepingAlphaOf mask: Row<Pixel>, isInverted: Bool) {
    for x in row.indices {
      row[x] = mix(row[x], backdrop[x], keeping: isInverted ? 255 - mask[x].alpha : mask[x].alpha)
    }
  }

  static func convolve(_ input: Row<Float>, step: Int, weights: Row<Float>, into output: Row<Float>) {
    for x in output.indices { output[x] = weights.indices.reduce(0) { $0 + input[x + $1 * step] * weights[$1] } }
  }

  /// `a` where the level is 255 and `b` where it is 0, rounded once.
  private static func mix(_ a: Pixel, _ b: Pixel, keeping level: Int) -> Pixel {
    func mixed(_ own: Int, _ other: Int) -> Int { (own * level + other * (255 - level) + 127) / 255 }
    return Pixel(
      red: mixed(a.red, b.red), green: mixed(a.green, b.green), blue: mixed(a.blue, b.blue),
      alpha: mixed(a.alpha, b.alpha))
  }
}
