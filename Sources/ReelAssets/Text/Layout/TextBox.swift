import ReelGraphics

/// The room that a text has, and what it may do to fit. Its lengths are ems of the layer's font size.
package struct TextBox: Hashable, Sendable {
  package var size: Size = Size(.infinity, .infinity)
  package var wraps: Bool = false
  package var maxLines: Int = .max

  /// The shares of its font size at which it may be set. It takes the largest that fits.
  package var scales: ClosedRange<Double> = 1...1
  package var isBalanced: Bool = false

  /// From baseline to baseline; nil for the font's own.
  package var lineHeight: Double?

  package init() {}
}
