import ReelGraphics

/// The instants an export shows. Exact: no frame depends on the one before it.
package struct FrameClock: Hashable, Sendable {
  package let rate: FrameRate
  package let start: Time
  package let duration: Time
  package let frameCount: Int

  /// Whether the last frame shows the very end, so that a finished animation rests there.
  package var restsAtEnd: Bool = false

  /// The time at which an endless loop opens.
  package var poster: Time?

  private let spansBothEnds: Bool

  /// With `frameCount`, that many frames run from the start to the end inclusive, whatever the rate.
  package init(rate: FrameRate, start: Time = 0, duration: Time, frameCount: Int? = nil) {
    self.rate = rate
    self.start = start
    self.duration = duration
    self.frameCount = frameCount ?? max(1, (duration / rate.period).rounded)
    spansBothEnds = frameCount != nil
  }

  /// How long one play lasts.
  package var length: Time { rate.period * Time(frameCount) }

  /// The same stretch of the scene at another rate.
  package func at(_ rate: FrameRate) -> FrameClock {
    var clock = FrameClock(rate: rate, start: start, duration: duration, frameCount: spansBothEnds ? frameCount : nil)
    clock.restsAtEnd = restsAtEnd
    clock.poster = poster
    return clock
  }

  package func time(of frame: Int) -> Time {
    if restsAtEnd, frame == frameCount - 1 { return start + duration }
    let step: Time = spansBothEnds ? duration / Time(frameCount - 1) : rate.period
    guard let poster else { return start + step * Time(frame) }
    if spansBothEnds {
      return start + step * Time(((poster - start) / step).rounded + frame).wrapped(into: Time(frameCount))
    }
    return start + (poster - start + step * Time(frame)).wrapped(into: length)
  }
}

extension FrameRate {
  /// From a positive number of frames a second.
  package init(_ rate: Rational) { self.init(frames: rate.numerator, seconds: rate.denominator) }

  package var period: Time { Time(seconds, over: frames) }
}
