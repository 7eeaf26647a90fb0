import ReelGraphics

extension Histogram {
  /// The colours of frames from all over the source. `flatten` makes each pixel of a patch opaque or clear.
  init(surveying source: any FrameSource, flatten: (Bitmap) -> Bitmap) async throws {
    let frames: Range<Int> = source.clip.frames
    let count: Int = min(frames.count, (12_000_000 / source.clip.canvas.area).clamped(to: 6...24))
    // Uneven steps, so that a periodic animation is not always met at one phase.
    let chosen: [Int] = (0..<count).map { index in
      let share: Range<Int> = index * frames.count / count..<(index + 1) * frames.count / count
      return frames.lowerBound + share.lowerBound + (index * 618 % 1000) * share.count / 1000
    }
    var canvas = Canvas()
    var histogram = Histogram()
    var phase: Int = 0
    try await source.play(chosen) { patch in
      canvas.apply(flatten(patch))
      histogram.add(canvas.picture, budget: 1_200_000 / count, phase: phase)
      phase += 1
    }
    self = histogram
  }
}
