import ReelGraphics

/// The table of the compositor's inner loops. Each conforming type is one variant of them all, and a worker holds
/// the one that it uses as a value, so the choice is made once and at run time.
///
/// Every variant gives the bits of `ScalarKernels`, and neither loads nor stores outside the rows that it is given.
/// A kernel changes `row` in place. Its other rows are at least as long, and do not overlap that one.
package protocol PixelKernels: SendableMetatype {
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

  /// Mixes what was drawn with `backdrop`. A level of 255 keeps all that was drawn, and 0 restores the backdrop.
  static func fade(_ row: Row<Pixel>, to backdrop: Row<Pixel>, keeping level: UInt8)
  static func fade(_ row: Row<Pixel>, to backdrop: Row<Pixel>, keeping levels: Row<UInt8>)
  static func fade(_ row: Row<Pixel>, to backdrop: Row<Pixel>, keepingAlphaOf mask: Row<Pixel>, isInverted: Bool)

  /// Each output is the sum, in order, of the weights times the inputs that lie `step` apart from its own index on.
  static func convolve(_ input: Row<Float>, step: Int, weights: Row<Float>, into output: Row<Float>)

  /// Each pixel becomes the weighted mean of the four that stand over one another in `rows`.
  static func mix(
    _ rows: (Row<Pixel>, Row<Pixel>, Row<Pixel>, Row<Pixel>), weights: SIMD4<UInt32>, into row: Row<Pixel>)

  /// Each pixel becomes the weighted mean of its taps, which lie inside `source`.
  static func resample(_ source: Row<Pixel>, at taps: Row<Taps>, into row: Row<Pixel>)
  static func isOpaque(_ row: Row<Pixel>) -> Bool
}

/// A row of numbers that all count `weight` times.
package struct WeightedRow {
  package let values: Row<Float>
  package let weight: Float

  package init(values: Row<Float>, weight: Float) {
    self.values = values
    self.weight = weight
  }
}

/// Four neighbours in a row or a column, from `first`. Their weights add up to 256, and each fills both halves of its lane.
package struct Taps: BitwiseCopyable {
  package let weights: SIMD4<UInt32>
  package let first: Int

  package init(first: Int, weights: SIMD4<UInt32>) {
    self.first = first
    self.weights = weights
  }
}
