import ReelGraphics
import Synchronization

/// The colours that were found in clips of one scene, for encodings that differ in nothing but the quality.
package final class Surveys: Sendable {
  fileprivate let known: Mutex<[Clip: Histogram]> = Mutex([:])

  package init() {}
}

extension Encoding {
  /// The colours of frames from all over the source. `flatten` makes each pixel of a patch opaque or clear.
  func survey(flatten: (Bitmap) -> Bitmap) async throws -> Histogram {
    if let known = surveys?.known.withLock({ $0[source.clip] }) { return known }
    let histogram: Histogram = try await Histogram(surveying: source, flatten: flatten)
    surveys?.known.withLock { $0[source.clip] = histogram }
    return histogram
  }
}

extension Histogram {
  /// A survey draws about six frames of 1920 x 1080, or more of a smaller canvas. Twice as many gave no smaller files.
  private static let surveyedPixels: Int = 12_000_000
  private static let surveyedFrames: ClosedRange<Int> = 6...24

  /// The pixels that are counted, in all those frames together.
  private static let countedPixels: Int = 1_200_000

  /// The golden ratio's fraction, whose multiples fall most evenly.
  private static let goldenStep: (parts: Int, of: Int) = (618, 1000)

  fileprivate init(surveying source: any FrameSource, flatten: (Bitmap) -> Bitmap) async throws {
    let frames: Range<Int> = source.clip.frames
    let count: Int = min(frames.count, (Self.surveyedPixels / source.clip.canvas.area).clamped(to: Self.surveyedFrames))
    // Uneven steps, so that a periodic animation is not always met at one phase.
    let chosen: [Int] = (0..<count).map { index in
      let share: Range<Int> = index * frames.count / count..<(index + 1) * frames.count / count
      let phase: Int = index * Self.goldenStep.parts % Self.goldenStep.of
      return frames.lowerBound + share.lowerBound + phase * share.count / Self.goldenStep.of
    }
    var canvas = Canvas()
    var histogram = Histogram()
    var phase: Int = 0
    try await source.play(chosen) { patch in
      canvas.apply(flatten(patch))
      histogram.add(canvas.picture, budget: Self.countedPixels / count, phase: phase)
      phase += 1
    }
    self = histogram
  }
}
