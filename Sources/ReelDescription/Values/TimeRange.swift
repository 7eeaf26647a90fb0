import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// A stretch of time, which may be open at either end.
  public struct TimeRange: Hashable, Sendable {
    /// Nil for the beginning.
    public var start: Time?
    /// Nil for the end.
    public var end: Time?

    /// Creates a range, as in `TimeRange(from: 2, to: 8)`.
    public init(from start: Time? = nil, to end: Time? = nil) {
      self.start = start
      self.end = end
    }
  }
}

/// A range of time, lowered.
package struct Trim: Sendable {
  fileprivate(set) var start: Time?
  fileprivate(set) var end: Time?

  /// What it leaves of `whole`. `subject` is what has that length.
  package func part(of whole: Range<Time>, in subject: String) throws -> Range<Time> {
    let first: Time = max(start ?? whole.lowerBound, whole.lowerBound)
    let last: Time = min(end ?? whole.upperBound, whole.upperBound)
    guard first < last else {
      let span: String = "\(whole.lowerBound.value.plain) to \(whole.upperBound.value.plain) s"
      throw Diagnostic("this trim leaves nothing of \(subject), which runs from \(span)")
    }
    return first..<last
  }
}

extension ValueType<Reel.TimeRange, Trim> {
  private static let expected: String = "a range of time, such as 2..8, 2.. or ..8"

  /// `A..B` or `[A, B]`. Swift's `...` and `..<` mean the same.
  package static let timeRange: Self = Self(.named("timeRange")) { node, context in
    let words: [Substring]? = node.text?.replacing("...", with: "..").replacing("..<", with: "..")
      .split(separator: "..", omittingEmptySubsequences: false)
    let ends: [Node] =
      node.items ?? (words ?? []).map { Node(.scalar(String($0.trimmed), isPlain: true), at: node.location) }
    guard ends.count == 2 else { throw node.mismatch(expecting: expected) }
    let times: [Reel.Time?] = try ends.map {
      try $0.isBlank || $0.isNull ? nil : ValueType<Reel.Time, Time>.time.decode($0, context)
    }
    return Reel.TimeRange(from: times[0], to: times[1])
  } lower: { range, context in
    let times: [Time?] = try [range.start, range.end].map {
      try $0.map { try ValueType<Reel.Time, Time>.time.lower($0, context) }
    }
    if let start = times[0], let end = times[1], start >= end {
      throw context.problem("this range must end after it starts")
    }
    return Trim(start: times[0], end: times[1])
  }
}
