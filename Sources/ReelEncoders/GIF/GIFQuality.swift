import ReelGraphics

/// What `--quality` means for a GIF.
struct GIFQuality {
  static let standard: Int = 90

  let colorCount: Int

  /// The most extra squared error that one LZW code may bring.
  let budget: Int

  /// Whether flat colours, and pictures that fit a palette, get a palette of their own when they need one.
  let isExactWherePossible: Bool

  /// How many later pictures are looked at. With a small budget, few pixels stay near their colour for long.
  var lookahead: Int { (budget / 7).clamped(to: 1...10) }

  init(_ quality: Int?) {
    let level: Int = quality ?? Self.standard
    let loss = Double(100 - level)
    colorCount = min(Palette.mostColors, Int(255 * Maths.power(2, (30 - loss) / 22)))
    budget = level == 100 ? 0 : Int(12 * Maths.power(2, loss / 11))
    isExactWherePossible = level >= Self.standard
  }
}
