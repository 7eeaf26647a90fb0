import ReelGraphics
import ReelScene

/// The instants at which a scene is looked at, to find its keyframes.
package struct SampleClock: Sendable {
  /// Sampling at 300 a second meets every frame of the usual rates. A long scene takes a lower rate, to stay under
  /// `maxSamples`.
  private static let rates: [FrameRate] = [300, 100, 50].map { FrameRate(frames: $0) }
  private static let maxSamples: Int = 20_000

  /// Even in playing time, from the start of a play to its end inclusive. A still has one.
  package let times: [Time]

  /// Of one play, in seconds.
  package let length: Double
  package let plays: Plays

  /// Nil unless each frame is a sample.
  package let samplesPerFrame: Int?
  private let clock: FrameClock
  private let frames: Range<Int>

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
    (self.clock, self.frames, self.plays, samplesPerFrame) = (clock, frames, plays, nil)
  }

  /// The same play for a format that counts in frames: each frame's own instant, and even steps on to the next.
  package init(subdividingFramesOf other: SampleClock) {
    (clock, frames, plays) = (other.clock, other.frames, other.plays)
    let wanted: Int = (clock.rate.period / Self.rates[0].period).roundedUp
    let parts: Int = frames.count == 1 ? 1 : max(1, min(wanted, Self.maxSamples / frames.count))
    var even: FrameClock = clock
    // A player goes on from the last frame to the end by itself.
    even.restsAtEnd = clock.restsAtEnd && (clock.pace.bounces || clock.pace.hold > 0)
    let (end, returns): (Time, Bool) = (clock.start + clock.duration, clock.pace.bounces || clock.poster != nil)
    let instants: [Time] = (frames.lowerBound...frames.upperBound).map {
      $0 < even.frameCount ? even.time(of: $0) : returns ? even.time(of: 0) : end
    }
    let runs: [[Time]] = instants.mapNeighbours { now, next in
      // Where a loop that opens on its poster starts again, it first runs to its end.
      let target: Time = next < now && !even.pace.bounces ? end : next
      return (0..<parts).map { now + (target - now) * Time($0, over: parts) }
    }
    times = frames.count == 1 ? other.times : runs.flatMap { $0 } + instants.suffix(1)
    length = Double(frames.count) / clock.rate.perSecond
    samplesPerFrame = parts
  }

  package var rate: FrameRate { clock.rate }
  package var frameCount: Int { frames.count }
}
