import ReelGraphics

/// Joins changes that are near in time and place into events.
package struct EventTracker {
  private struct Track {
    var samples: ClosedRange<Int>
    var rect: Rect
    var changeCount: Int = 0
    var repeatCount: Int = 0
  }

  /// In samples. A typist pauses this long inside a word.
  private static let maxPause: Int = 5

  /// As a share of the longer side: a word's gap, or a pointer's step.
  private static let reach: Double = 0.06

  /// An event stops growing at this share of a side, so that a pointer's trail does not tie distant places together.
  private static let maxLocalExtent: Double = 0.5

  /// A phone's clock and signal change by themselves, in this share of its height.
  private static let statusBarShare: Double = 0.065
  private static let maxPhoneRatio: Double = 0.62

  private let size: Size
  private var open: [Track] = []
  private var closed: [Track] = []

  package init(size: Size) { self.size = size }

  /// A change that is seen at a sample has happened since the one before.
  package var events: [ScreenActivity.Event] {
    let rate = Double(ScreenActivity.samplesPerSecond)
    return (closed + open).sorted { $0.samples.lowerBound < $1.samples.lowerBound }.map {
      ScreenActivity.Event(
        during: Double($0.samples.lowerBound - 1) / rate..<Double($0.samples.upperBound) / rate, rect: $0.rect,
        repeats: 2 * $0.repeatCount >= $0.changeCount)
    }
  }

  package mutating func add(_ changes: [(rect: Rect, isRepeat: Bool)], at sample: Int) {
    closed += open.filter { sample - $0.samples.upperBound > Self.maxPause }
    open.removeAll { sample - $0.samples.upperBound > Self.maxPause }
    let statusBar: Double = size.width / size.height < Self.maxPhoneRatio ? Self.statusBarShare * size.height : 0
    var counted: [(rect: Rect, isRepeat: Bool)] = changes.filter { $0.rect.maxY > statusBar }
    // Many places that change at once are one change of screen.
    let whole: Rect = counted.reduce(.null) { $0.union($1.rect) }
    if counted.count > 3, !isLocal(whole) { counted = [(whole, false)] }
    for (rect, isRepeat) in counted {
      let index: Int = open.lastIndex { belongs(rect, to: $0.rect) } ?? open.count
      if index == open.count { open.append(Track(samples: sample...sample, rect: rect)) }
      (open[index].samples, open[index].rect) = (open[index].samples.lowerBound...sample, open[index].rect.union(rect))
      open[index].changeCount += 1
      open[index].repeatCount += isRepeat ? 1 : 0
    }
  }

  private func belongs(_ change: Rect, to event: Rect) -> Bool {
    guard isLocal(change) else { return !isLocal(event) }
    // A change far larger than all that went before is what that led to, such as a result after a spinner.
    let isLeap: Bool =
      change.width * change.height > 8 * max(event.width * event.height, 0.002 * size.width * size.height)
    return !isLeap && event.grown(by: Self.reach * max(size.width, size.height)).overlaps(change)
      && isLocal(event.union(change))
  }

  private func isLocal(_ rect: Rect) -> Bool {
    max(rect.width / size.width, rect.height / size.height) <= Self.maxLocalExtent
  }
}
