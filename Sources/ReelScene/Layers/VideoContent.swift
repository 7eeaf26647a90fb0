import ReelGraphics

/// A part of some footage. It shows the latest frame that has begun, and holds its ends.
package struct VideoContent: LayerContent {
  private let image: ImageContent
  private let times: FrameTimes
  private let start: Time
  private let lastFrame: Int
  private var timing: MediaTiming

  /// `part` is in the footage's own time, and not empty. The timing's duration is replaced by its length.
  package init(_ image: ImageContent, times: FrameTimes, part: Range<Time>, timing: MediaTiming) {
    self.image = image
    self.times = times
    start = part.lowerBound
    let endTick: Int = (part.upperBound / times.ticksPerSecond.period).roundedUp
    lastFrame = max(0, times.starts.partitionPoint { $0 >= endTick } - 1)
    self.timing = timing
    self.timing.duration = part.upperBound - part.lowerBound
    self.timing.fillMode = .both
  }

  package var typeName: String { "video" }
  package var activity: Activity { timing.activity }

  /// The frame that it shows at a time of its layer's.
  package func frame(at time: Time) -> Int {
    let tick: Int = ((start + (timing.passTime(at: time) ?? 0)) / times.ticksPerSecond.period).roundedDown
    return (times.starts.partitionPoint { $0 > tick } - 1).clamped(to: 0...lastFrame)
  }

  package func displayNode(in box: RoundedRect, at time: Time) -> DisplayNode {
    image.displayNode(ofFrame: frame(at: time), in: box.rect)
  }
}

extension FrameTimes {
  package var length: Time { ticksPerSecond.period * Time(end) }
}
