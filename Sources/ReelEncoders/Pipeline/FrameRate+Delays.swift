import ReelGraphics

extension FrameRate {
  /// How long some frames last, in ticks, cut into even parts if that is more than one delay can hold.
  func delays(of frames: Range<Int>, ticksPerSecond: Int, longest: Int) -> [Int] {
    let total: Int =
      tick(ofFrame: frames.upperBound, ticksPerSecond: ticksPerSecond)
      - tick(ofFrame: frames.lowerBound, ticksPerSecond: ticksPerSecond)
    let count: Int = max(1, (total + longest - 1) / longest)
    return (0..<count).map { total * ($0 + 1) / count - total * $0 / count }
  }
}
