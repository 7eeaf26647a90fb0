import ReelGraphics
import ReelScene
import ReelSystem

extension NestedVideo {
  /// Faster sound is only noise.
  private static let fastestHeard: Rational = 2

  /// A fade of so many seconds is too short to hear, and leaves no click at a cut.
  private static let seamFade: Double = 0.005

  /// The pieces of its `whole` sound that are heard before `end`, in the outer layer's seconds; at most `limit` and one more.
  ///
  /// It is silent while it holds, and while it plays backwards.
  func sound(_ whole: Soundtrack, until end: Time, limit: Int) -> [Soundtrack] {
    guard let presence, speed > 0 else { return [] }
    let (timing, length): (MediaTiming, Time) = (content.timing, content.map.length)
    let heard: [TimeMap.Segment] = content.map.segments.filter { $0.speed > 0 && $0.speed <= Self.fastestHeard }
    let stop: Double = min(end.value, timing.end.map { outerTime(of: $0).value } ?? .infinity, presence.upperBound)
    var (pieces, pass): ([Soundtrack], Time) = ([], timing.begin)
    while !heard.isEmpty, pieces.count <= limit, outerTime(of: pass).value < stop {
      for segment in heard {
        var piece: Soundtrack = whole
        (piece.begin, piece.speed) = (outerTime(of: pass + segment.begin).value, (segment.speed * speed).value)
        piece.part = segment.fileTime.value..<segment.fileEnd.value
        piece.fadeIn = segment.fileTime > 0 || pass > timing.begin ? Self.seamFade : 0
        (piece.fadeOut, piece.followsPicture) = (Self.seamFade, true)
        pieces.append(piece.heard(during: min(presence.lowerBound, stop)..<stop))
      }
      pass = pass + length * (timing.autoreverses ? 2 : 1)
    }
    return pieces
  }
}
