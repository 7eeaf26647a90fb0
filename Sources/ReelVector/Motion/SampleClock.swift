import ReelGraphics
import ReelScene

/// The instants at which a scene is looked at, to find its keyframes.
package struct SampleClock: Sendable {
  /// Sampling at 300 a second meets every frame of the usual rates. A long scene takes a lower rate, to stay under
  /// `maxSamples`.
  private static let rates: [FrameRate] = [300, 100, 50].map { FrameRate(frames: $0) }
  private static let maxSamples: Int = 20_000

  /// Even in playing time, from the start of a play to its end inclusive. A still has one.
  let times: [Time]

  /// Of one play, in seconds.
  let length: Double
  let plays: Plays

  /// It plays what these frames of an export would.
  package init(_ clock: FrameClock, frames: Range<Int>, plays: Plays) {
    // A clock with a given number of frames keeps it at any rate, and so would play for another time.
    let finer: FrameClock? = Self.rates.map(clock.at).first { $0.frameCount <= Self.maxSamples }
    let fine: FrameClock = finer.flatMap { $0.frameCount > clock.frameCount ? $0 : nil } ?? clock
    let (first, end): (Int, Int) = (
      frames.lowerBound * fine.frameCount / clock.frameCount, frames.upperBound * fine.frameCount / clock.frameCount
    )
    let returns: Bool = clock.pace.bounces || clock.poster != nil
    let last: Time =
      end < fine.frameCount ? fine.time(of: end) : returns ? fine.time(of: 0) : clock.start + clock.duration
    times = frames.count == 1 ? [clock.time(of: frames.lowerBound)] : (first..<end).map(fine.time) + [last]
    length = Double(end - first) / fine.rate.perSecond
    self.plays = plays
  }
}
