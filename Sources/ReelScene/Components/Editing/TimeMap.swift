import ReelGraphics

/// From the time of edited footage to the time of its file.
package struct TimeMap: Sendable {
  /// A stretch that plays at one speed, which for a hold is 0.
  package struct Segment: Sendable {
    package let begin: Time
    package let duration: Time
    package let fileTime: Time
    package let speed: Rational

    package var fileEnd: Time { fileTime + duration * speed }
  }

  /// In the order of both times. Empty if nothing is left.
  package private(set) var segments: [Segment] = []
  package private(set) var length: Time = 0

  /// `changes` do not overlap, and a speed of nil is a cut. A hold at a time that is left out has no effect.
  package init(
    of part: Range<Time>, changes: [(range: Range<Time>, speed: Rational?)] = [],
    holds: [(at: Time, duration: Time)] = []
  ) {
    let ordered: [(range: Range<Time>, speed: Rational?)] = changes.sorted { $0.range.lowerBound < $1.range.lowerBound }
    let marks: [Time] = changes.flatMap { [$0.range.lowerBound, $0.range.upperBound] } + holds.map(\.at)
    let ends: [Time] = Set(marks.filter(part.contains) + [part.lowerBound, part.upperBound]).sorted()
    func hold(at time: Time) {
      for hold in holds where hold.at == time && hold.duration > 0 { append(hold.duration, from: time, speed: 0) }
    }
    for (start, end) in zip(ends, ends.dropFirst()) {
      var speed: Rational? = 1
      if let change = ordered.dropFirst(ordered.partitionPoint { $0.range.upperBound > start }).first,
        change.range.contains(start)
      {
        speed = change.speed
      }
      guard let speed else { continue }
      hold(at: start)
      append((end - start) / speed, from: start, speed: speed)
      if end == part.upperBound { hold(at: end) }
    }
  }

  package func fileTime(at time: Time) -> Time {
    guard let segment = segments.prefix(max(1, segments.partitionPoint { $0.begin > time })).last else { return 0 }
    return segment.fileTime + min(max(0, time - segment.begin), segment.duration) * segment.speed
  }

  /// When this time of the file is first shown, or else the next one that is.
  package func time(reaching fileTime: Time) -> Time {
    let index: Int = segments.partitionPoint { $0.fileEnd > fileTime || $0.fileTime >= fileTime }
    guard let segment = segments.dropFirst(index).first else { return length }
    return segment.begin + max(0, fileTime - segment.fileTime) / segment.speed
  }

  /// Nil if that moment is left out.
  package func time(showing fileTime: Time) -> Time? {
    let time: Time = time(reaching: fileTime)
    return self.fileTime(at: time) == fileTime ? time : nil
  }

  /// Nil if all of it is left out. One that runs to the end of what is kept takes a last hold with it.
  package func times(showing range: Range<Time>) -> Range<Time>? {
    let reachesEnd: Bool =
      segments.last.map { range.upperBound >= $0.fileEnd && range.lowerBound < $0.fileEnd } ?? false
    let (start, end): (Time, Time) = (
      time(reaching: range.lowerBound), reachesEnd ? length : time(reaching: range.upperBound)
    )
    return start < end ? start..<end : nil
  }

  private mutating func append(_ duration: Time, from fileTime: Time, speed: Rational) {
    segments.append(Segment(begin: length, duration: duration, fileTime: fileTime, speed: speed))
    length = length + duration
  }
}
