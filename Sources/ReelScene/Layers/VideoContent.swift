import ReelGraphics

/// Some footage, as its edits leave it. It shows the latest frame that has begun, and holds its ends.
package struct VideoContent: LayerContent {
  package let image: ImageContent
  package let map: TimeMap
  package private(set) var timing: MediaTiming
  private let times: FrameTimes
  private let lastFrame: Int

  /// The map is not empty. The timing's duration is replaced by its length.
  package init(_ image: ImageContent, times: FrameTimes, map: TimeMap, timing: MediaTiming) {
    self.image = image
    self.times = times
    self.map = map
    lastFrame = times.lastFrame(before: map.fileTime(at: map.length))
    self.timing = timing
    self.timing.duration = map.length
    self.timing.fillMode = .both
  }

  package var typeName: String { "video" }
  package var activity: Activity { timing.activity }

  /// How far the edited footage has played, at a time of its layer's.
  package func playhead(at time: Time) -> Time { timing.passTime(at: time) ?? 0 }

  /// The frame that it shows at a time of its layer's.
  package func frame(at time: Time) -> Int { min(lastFrame, times.frame(at: map.fileTime(at: playhead(at: time)))) }

  package func displayNode(in box: RoundedRect, at time: Time) -> DisplayNode {
    image.displayNode(ofFrame: frame(at: time), in: box.rect)
  }
}

extension FrameTimes {
  package var length: Time { ticksPerSecond.period * Time(end) }

  /// The latest that has begun.
  package func frame(at time: Time) -> Int {
    let tick: Int = (time / ticksPerSecond.period).roundedDown
    return max(0, starts.partitionPoint { $0 > tick } - 1)
  }

  /// Every frame that is on screen at some time of a range, by these times or by the file's own.
  package func frames(during range: Range<Time>) -> ClosedRange<Int> {
    let margin: Time = ticksPerSecond.period * Time(maxShift)
    let first: Int = frame(at: range.lowerBound - margin)
    return first...max(first, lastFrame(before: range.upperBound + margin))
  }

  fileprivate func lastFrame(before time: Time) -> Int {
    let tick: Int = (time / ticksPerSecond.period).roundedUp
    return max(0, starts.partitionPoint { $0 >= tick } - 1)
  }
}
