import ReelGraphics

/// The instants an export shows. Exact: no frame depends on the one before it.
package struct FrameClock: Hashable, Sendable {
  /// How an export plays its stretch of the scene.
  package struct Pace: Hashable, Sendable {
    package var speed: Rational = 1

    /// Whether it goes back again, with neither end shown twice.
    package var bounces: Bool = false

    /// How much longer it rests on the furthest frame.
    package var hold: Time = 0

    package init() {}
  }

  package private(set) var rate: FrameRate
  package private(set) var start: Time
  package private(set) var duration: Time
  package var pace: Pace = Pace()

  /// Whether the last frame shows the very end, so that a finished animation rests there.
  package var restsAtEnd: Bool = false

  /// The time at which an endless loop opens.
  package var poster: Time?

  /// The frames that span both ends, where their number is given.
  private var givenCount: Int?

  /// With `frameCount`, that many frames run from the start to the end inclusive, whatever the rate.
  package init(rate: FrameRate, start: Time = 0, duration: Time, frameCount: Int? = nil) {
    self.rate = rate
    self.start = start
    self.duration = duration
    givenCount = frameCount
  }

  package var frameCount: Int { forwardCount + heldCount + (pace.bounces ? max(0, forwardCount - 2) : 0) }

  /// How long one play lasts.
  package var length: Time { rate.period * Time(frameCount) }

  /// The same stretch of the scene at another rate.
  package func at(_ rate: FrameRate) -> FrameClock {
    var clock: FrameClock = self
    clock.rate = rate
    return clock
  }

  /// Only a part of the scene's time.
  package func trimmed(to part: Range<Time>) -> FrameClock {
    var clock: FrameClock = self
    clock.start = part.lowerBound
    clock.duration = part.upperBound - part.lowerBound
    clock.poster = poster.flatMap { part.contains($0) ? $0 : nil }
    clock.givenCount = givenCount.map { (Rational($0) * clock.duration / duration).rounded }
    return clock
  }

  package func time(of frame: Int) -> Time {
    let count: Int = forwardCount
    let step: Time = givenCount == nil ? rate.period * pace.speed : duration / Time(count - 1)
    if let poster, givenCount == nil, frameCount == count {
      return start + (poster - start + step * Time(frame)).wrapped(into: step * Time(count))
    }
    let turned: Int =
      poster.map { Time((($0 - start) / step).rounded + frame).wrapped(into: Time(frameCount)).rounded } ?? frame
    let index: Int = turned < count + heldCount ? min(turned, count - 1) : 2 * (count - 1) + heldCount - turned
    return start + (restsAtEnd && index == count - 1 ? duration : step * Time(index))
  }

  private var forwardCount: Int {
    max(1, ((givenCount.map { Time($0) } ?? duration / rate.period) / pace.speed).rounded)
  }
  private var heldCount: Int { pace.hold == 0 ? 0 : (pace.hold / rate.period).rounded }
}

extension FrameRate {
  /// From a positive number of frames a second.
  package init(_ rate: Rational) { self.init(frames: rate.numerator, seconds: rate.denominator) }

  package var period: Time { Time(seconds, over: frames) }
}
