import ReelGraphics

/// What each index would cost at one pixel, in weighted squared error beyond that of the best index.
struct PixelChoice: BitwiseCopyable {
  /// More than any budget, and small enough to be summed.
  static let forbidden: Int32 = 1 << 28

  /// A weight that makes any extra error too dear.
  static let exactWeight: UInt16 = .max

  var target: Pixel
  var leastError: Int32

  /// The cost of the transparent index, which keeps what the viewer shows.
  var keepingCost: Int32
  var weight: UInt16
  var best: UInt8
  var nearest: UInt8

  @inline(__always) func cost(of color: Pixel) -> Int {
    (target.error(against: color) &- Int(leastError)) &* Int(weight)
  }
}
