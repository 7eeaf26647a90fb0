import ReelGraphics

/// What a quality means for a GIF: the constants of its rate-distortion trade-off, together.
///
/// Errors are squared, and summed over red, green and blue. The constants are empirical, so judge a change by the
/// benchmark's `size` cases, which compare bytes at equal fidelity.
struct GIFQuality {
  static let standard: Int = 90

  /// The palette is full down to this many levels below the best, and then halves every `levelsPerHalving`.
  ///
  /// A full palette with a larger budget was up to half as large again at 47 dB: loosely matched strings spoil the
  /// dictionary. So a lower quality also has fewer colours.
  private static let levelsWithFullPalette: Double = 30
  private static let levelsPerHalving: Double = 22

  /// The budget starts from an error of two levels in each channel, and doubles every `levelsPerDoubling`.
  private static let minBudget: Double = 12
  private static let levelsPerDoubling: Double = 11

  /// With a small budget, few pixels stay near their colour for long, so each picture looked at takes this much.
  private static let budgetPerLookAhead: Int = 7
  private static let lookAheadDepths: ClosedRange<Int> = 1...10

  let colorCount: Int
  let budget: DistortionBudget

  /// Whether flat colours, and pictures that fit a palette, get a palette of their own when they need one.
  let isExactWherePossible: Bool

  /// How many later pictures are looked at.
  var lookAheadDepth: Int { (budget.perCode / Self.budgetPerLookAhead).clamped(to: Self.lookAheadDepths) }

  init(_ quality: Int?) {
    let level: Int = quality ?? Self.standard
    let loss = Double(Quality.levels.upperBound - level)
    let share: Double = Maths.power(2, (Self.levelsWithFullPalette - loss) / Self.levelsPerHalving)
    colorCount = min(Palette.maxColors, Int(Double(Palette.maxColors) * share))
    let perCode = Int(Self.minBudget * Maths.power(2, loss / Self.levelsPerDoubling))
    budget = loss == 0 ? .exact : DistortionBudget(perCode: perCode)
    isExactWherePossible = level >= Self.standard
  }
}

/// The error that is accepted to save one LZW code, and the thresholds that are empirical shares of it.
struct DistortionBudget {
  static let exact: DistortionBudget = DistortionBudget(perCode: 0)
  private static let standard: DistortionBudget = GIFQuality(nil).budget

  /// The most extra error that one code may bring.
  let perCode: Int

  /// In a larger image, looking ahead and searching can take four times as long as all the rest. They save a sixth of the
  /// bytes, which is worth more to someone who has lowered the quality.
  var maxThoroughArea: Int { perCode > Self.standard.perCode ? 1_100_000 : 400_000 }

  /// With dither, whose pattern a loose match would undo.
  var dithered: DistortionBudget { DistortionBudget(perCode: perCode / 8) }

  /// The mean error of a recording's block that is put down to its codec. Twice as much saved only a twentieth more.
  var noise: Int { perCode }

  /// A later pixel within this of a colour counts as that colour staying.
  var lookAheadTolerance: Int { perCode / 5 }

  /// Leaving a pixel as it is shown is free up to this, which keeps the transparent runs long and regular.
  var freeKeeping: Int { perCode / 4 }

  /// A pixel that costs no more than this to keep is no reason to enlarge an image.
  var negligibleKeeping: Int { perCode / 16 }

  /// The error at which a string would be worth nothing, however long it is. One that spends the whole budget still
  /// counts for a sixth of its length.
  var worthlessError: Int { perCode + perCode / 5 + 1 }

  /// After a match of more pixels than this, a second start rarely wins, and would cost as much to search.
  var longMatch: Int { perCode / 2 }

  /// The mean error that a local palette must save to make up for compressing worse than the one in use.
  var paletteChangePenalty: Double { Double(perCode) / 16 }
}
