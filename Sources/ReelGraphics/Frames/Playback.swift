/// An exact number of frames a second, such as 30000 in 1001 seconds. Always positive.
package struct FrameRate: Hashable, Comparable, Sendable, CustomStringConvertible {
  package let frames: Int
  package let seconds: Int

  /// Both numbers must be positive and in lowest terms.
  package init(frames: Int, seconds: Int = 1) {
    precondition(frames > 0 && seconds > 0)
    self.frames = frames
    self.seconds = seconds
  }

  package var perSecond: Double { Double(frames) / Double(seconds) }
  package var description: String { seconds == 1 ? "\(frames)" : "\(frames)/\(seconds)" }

  /// The tick nearest to the start of a frame. Delays taken as differences of these never drift.
  package func tick(ofFrame index: Int, ticksPerSecond: Int) -> Int {
    let doubled: Int128 = 2 * Int128(index) * Int128(seconds) * Int128(ticksPerSecond)
    return Int(clamping: (doubled + Int128(frames)) / (2 * Int128(frames)))
  }

  package static func < (a: FrameRate, b: FrameRate) -> Bool {
    Int128(a.frames) * Int128(b.seconds) < Int128(b.frames) * Int128(a.seconds)
  }
}

/// How often a viewer plays an animation.
package enum Plays: Hashable, Sendable {
  case forever
  case times(Int)

  /// Nil for ever.
  package var count: Int? {
    if case .times(let count) = self { count } else { nil }
  }
}
