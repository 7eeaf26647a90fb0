import ReelGraphics

/// What each index would cost at one pixel, in weighted squared error beyond that of the best index.
struct PixelCosts: BitwiseCopyable {
  /// More than any budget, and small enough to be summed.
  static let forbidden: Int32 = 1 << 28

  /// A weight that makes any extra error too dear.
  static let exactWeight: UInt16 = .max

  /// Below any real error, so that no colour is free in a hole: not even black, whose channels equal a clear pixel's.
  static let leastErrorOfHole: Int32 = -1

  /// The colour from which errors are measured, and the error of the best index.
  var target: Pixel
  var leastError: Int32

  /// The cost of the transparent index, which keeps what the viewer shows.
  var keepingCost: Int32

  /// The frames for which an error will be seen.
  var weight: UInt16

  /// The cheapest index, which may be the transparent one, and that of the nearest colour.
  var best: UInt8
  var nearest: UInt8

  @inline(__always) func cost(of color: Pixel) -> Int {
    (target.error(against: color) &- Int(leastError)) &* Int(weight)
  }
}

extension PixelCosts {
  /// For a pixel that must not change. Only an index of the very colour shown may stand in for the transparent one.
  @inline(__always) init(keeping shown: Pixel, transparent: UInt8) {
    self.init(
      target: shown, leastError: shown == .clear ? Self.leastErrorOfHole : 0, keepingCost: 0, weight: Self.exactWeight,
      best: transparent,
      nearest: transparent)
  }
}
