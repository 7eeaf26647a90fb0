import ReelGraphics

/// Keeps to one palette for the whole GIF, and makes a local one only for a picture that needs it.
final class PaletteChooser {
  /// A mean squared error, over three channels, that nobody sees: 48 dB.
  private static let negligibleError: Double = 3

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

  /// The palette for the pixels of `current` that differ from `previous`.
  func palette(for current: Bitmap, changedFrom previous: Bitmap?) -> Palette {
    var glance = Histogram()
    glance.add(
      current, changedFrom: previous, budget: max(1024, current.bounds.area / 64), phase: current.bounds.height / 2)
    let flatColors: [Pixel] = quality.isExactWherePossible ? glance.flatColors : []
    let pixels = Double(max(1, glance.pixelCount))
    // A local palette must save more error than its own bytes could, and make up for compressing worse.
    let price: Double = Double((quality.budget + 24) * quality.colorCount * 8) / pixels + Double(quality.budget) / 16
    func isGoodEnough(_ lookup: NearestColor, against reachable: Double) -> Bool {
      lookup.palette.contains(flatColors)
        && Double(glance.error(with: lookup)) / pixels <= 2 * reachable + price + Self.negligibleError
    }
    if isGoodEnough(globalLookup, against: reachableError) { return global }
    if let localLookup, isGoodEnough(localLookup, against: reachableError) { return localLookup.palette }

    var histogram: Histogram = glance
    histogram.add(current, changedFrom: previous, budget: 1 << 16)
    let lookup = NearestColor(Quantizer.palette(for: histogram, colorCount: quality.colorCount))
    reachableError = Double(glance.error(with: lookup)) / pixels
    localLookup = lookup
    return isGoodEnough(globalLookup, against: reachableError) ? global : lookup.palette
  }
}
