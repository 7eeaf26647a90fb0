import ReelGraphics

/// Keeps to one palette for the whole GIF, and makes a local one only for a picture that needs it.
final class PaletteChooser {
  /// A mean squared error, over three channels, that nobody sees: 48 dB.
  private static let negligibleError: Double = 3

  /// A local palette's price is its size in codes times the error that a code is worth. Its three bytes a colour are
  /// two codes; the empirical 8 leans towards the palette in use, as does a floor under a code's worth.
  private static let codesPerColor: Int = 8
  private static let leastErrorPerCode: Int = 24

  /// A palette is kept while its error is within this factor, 3 dB, of what a new one could reach.
  private static let toleratedErrorRatio: Double = 2

  /// Palettes are judged on one pixel in 64, but on no fewer than `minSampleSize`.
  private static let samplingRatio: Int = 64
  private static let minSampleSize: Int = 1024

  /// The further pixels that are counted to make a local palette.
  private static let histogramSize: Int = 1 << 16

  /// The room for what moves, beside the colours of a still picture that disposal makes every image draw again.
  private static let spareColors: Int = 48

  let global: Palette
  private let quality: GIFQuality
  private let globalLookup: NearestColor
  private var localLookup: NearestColor?

  /// The mean error that the last made-to-measure palette reached; a palette that does nearly as well is kept.
  private var reachableError: Double = 0

  init(survey histogram: Histogram, quality: GIFQuality) {
    self.quality = quality
    global = Quantizer.palette(for: histogram, colorCount: quality.colorCount)
    globalLookup = NearestColor(global)
  }

  /// A palette that holds all of `colors`.
  func palette(holding colors: [Pixel]) -> Palette {
    global.contains(colors) ? global : Palette(colors, pinnedCount: colors.count)
  }

  /// The palette for the pixels of `current` that differ from `previous`. It has all the `required` colours.
  ///
  /// With `leavesRoom`, its own colours may be required next, so a new one is not filled.
  func palette(for current: Bitmap, changedFrom previous: Bitmap?, holding required: [Pixel], leavesRoom: Bool)
    -> Palette
  {
    var sample = Histogram()
    let sampleSize: Int = max(Self.minSampleSize, current.bounds.area / Self.samplingRatio)
    sample.add(current, changedFrom: previous, budget: sampleSize, phase: current.bounds.height / 2)
    let flatColors: [Pixel] = quality.isExactWherePossible ? sample.flatColors : []
    let pixels = Double(max(1, sample.pixelCount))
    // A local palette must save more error than its own bytes could, and make up for compressing worse.
    let errorPerCode: Int = quality.budget.perCode + Self.leastErrorPerCode
    let tablePrice = Double(errorPerCode * quality.colorCount * Self.codesPerColor)
    let price: Double = tablePrice / pixels + quality.budget.paletteChangePenalty
    func isGoodEnough(_ lookup: NearestColor, against reachable: Double) -> Bool {
      lookup.palette.contains(flatColors) && lookup.palette.contains(required)
        && Double(sample.error(with: lookup)) / pixels <= Self.toleratedErrorRatio * reachable + price
          + Self.negligibleError
    }
    if isGoodEnough(globalLookup, against: reachableError) { return global }
    if let localLookup, isGoodEnough(localLookup, against: reachableError) { return localLookup.palette }

    var histogram: Histogram = sample
    histogram.add(current, changedFrom: previous, budget: Self.histogramSize)
    let usual: Int = min(quality.colorCount, Palette.maxColors - (leavesRoom ? Self.spareColors : 0))
    let count: Int = min(Palette.maxColors, max(usual, required.count + Self.spareColors))
    let lookup = NearestColor(
      Quantizer.palette(for: histogram, colorCount: required.isEmpty ? usual : count, holding: required))
    reachableError = Double(sample.error(with: lookup)) / pixels
    localLookup = lookup
    return isGoodEnough(globalLookup, against: reachableError) ? global : lookup.palette
  }
}
