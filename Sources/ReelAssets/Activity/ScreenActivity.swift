import ReelGraphics
import Synchronization

/// What happens when in a recording, found from its pixels and its sound alone. Times are seconds, in tenths.
package struct ScreenActivity: Sendable {
  package struct Event: Sendable {
    package var during: Range<Double>

    /// In the upright picture's pixels.
    package var rect: Rect

    /// Whether it keeps coming back to the same pictures, as a spinner does.
    package var repeats: Bool

    package init(during: Range<Double>, rect: Rect, repeats: Bool = false) {
      (self.during, self.rect, self.repeats) = (during, rect, repeats)
    }
  }

  /// A keystroke still covers some pixels at this size, and shows for at least one look at this rate.
  private static let longestSide: Double = 240
  static let samplesPerSecond: Int = 10

  /// A shorter pause belongs to the action around it.
  private static let minRest: Double = 0.55

  package let length: Double
  package let size: Size

  /// In the order in which they begin.
  package let events: [Event]
  package let speech: [Range<Double>]

  package init(length: Double, size: Size, events: [Event], speech: [Range<Double>] = []) {
    (self.length, self.size, self.events, self.speech) = (length, size, events, speech)
  }

  /// Reads the recording once. What is redacted has no part in the result.
  package init(of recording: any Recording, redactions: [Retouching.Redaction]) throws {
    let (times, size): (FrameTimes, Size) = (recording.times, recording.size)
    let scale: Double = min(1, Self.longestSide / max(size.width, size.height))
    let layout: FrameLayout = recording.layout(for: Size(size.width * scale, size.height * scale))
    var retouching = Retouching()
    retouching.redactions = redactions
    let looks: [(frame: Int, sample: Int)] = Self.looks(at: times)
    var (detector, tracker): (ChangeDetector, EventTracker) = (ChangeDetector(), EventTracker(size: size))
    for first in stride(from: 0, to: looks.count, by: FrameFeed.maxRunLength) {
      let run: ArraySlice<(frame: Int, sample: Int)> = looks[first...].prefix(FrameFeed.maxRunLength)
      let next: FrameDecoder = try recording.decoder(of: run.map(\.frame), in: layout)
      for (frame, sample) in run {
        try Task.checkCancellation()
        let pixels: ImagePixels = retouching.applied(
          to: layout.placed(ImagePixels(try next(), isOpaque: true)), frame: frame, size: size)
        let toPicture: Transform = (pixels.placement.inverse ?? .identity).followed(
          by: Transform(unitSquareTo: Rect(size: size)))
        let changes: [ChangeDetector.Change] = detector.changes(in: pixels.bitmap)
        tracker.add(
          changes.map { (toPicture.bounds(of: $0.area.rect).intersection(Rect(size: size)), $0.isRepeat) }, at: sample)
      }
    }
    let events: [Event] = tracker.events.map {
      Event(during: $0.during.clamped(to: 0..<times.seconds), rect: $0.rect, repeats: $0.repeats)
    }
    self.init(
      length: times.seconds, size: size, events: events, speech: try recording.sound.map(Speech.stretches) ?? [])
  }

  /// Where nothing moves and nobody speaks.
  package var idle: [Range<Double>] {
    (events.map(\.during) + speech).gaps(in: 0..<length).filter { $0.upperBound - $0.lowerBound >= Self.minRest }
  }

  /// The last frame to begin before each sample, for those samples that have a new one.
  private static func looks(at times: FrameTimes) -> [(frame: Int, sample: Int)] {
    var looks: [(frame: Int, sample: Int)] = []
    for (frame, start) in times.starts.enumerated() {
      let sample = Int(
        saturating: (Double(start) / times.ticksPerSecond.perSecond * Double(samplesPerSecond) - 1e-6).rounded(.up))
      if looks.last?.sample == sample { looks.removeLast() }
      looks.append((frame, sample))
    }
    return looks
  }
}

/// The analyses of one file, so that a run or a preview makes each once.
package final class ActivityCache: Sendable {
  private let known: Mutex<[[Retouching.Redaction]: ScreenActivity]> = Mutex([:])

  package init() {}

  package func activity(of recording: any Recording, redactions: [Retouching.Redaction]) throws -> ScreenActivity {
    try known.withLock { known in
      let activity: ScreenActivity = try known[redactions] ?? ScreenActivity(of: recording, redactions: redactions)
      known[redactions] = activity
      return activity
    }
  }
}

extension [Range<Double>] {
  /// The parts of `whole` that none of them covers.
  package func gaps(in whole: Range<Double>) -> [Range<Double>] {
    var (gaps, start): ([Range<Double>], Double) = ([], whole.lowerBound)
    for range in sorted(by: { $0.lowerBound < $1.lowerBound }) + [whole.upperBound..<whole.upperBound] {
      let end: Double = Swift.min(range.lowerBound, whole.upperBound)
      if end > start { gaps.append(start..<end) }
      start = Swift.max(start, range.upperBound)
    }
    return gaps
  }
}
