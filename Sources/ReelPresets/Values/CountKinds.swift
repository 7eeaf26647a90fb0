import ReelGraphics
import ReelScene
import ReelSchema

extension ValueKind where Context == PresetContext, Value == Plays {
  static let plays: Self = Kind.integer(1...1_000_000_000).map(Plays.times).orForever(.forever)
}

extension ValueKind where Context == PresetContext, Value == MediaTiming.Repeats {
  static let repeatCount: Self = Kind.ratio(0.001...1_000_000_000).map(MediaTiming.Repeats.count).orForever(.forever)
}

extension ValueKind where Context == PresetContext, Value == ClosedRange<Int> {
  /// `A..B` or `[A, B]`, with both ends.
  package static let frameRange: Self = Self(.named("range")) { node, _ in
    let words: [Substring]? =
      node.items?.map { ($0.text ?? "")[...] } ?? node.text?.split(separator: "..", omittingEmptySubsequences: false)
    let ends: [Int?] = (words ?? []).map { Int($0.trimmed) }
    guard (1...2).contains(ends.count), let first = ends[0], let last = ends[ends.count - 1], first >= 0, first <= last,
      last < Int32.max
    else { throw node.mismatch(expecting: "a range of frames, such as 30..59") }
    return first...last
  }
}

extension ValueKind where Context == PresetContext, Value: Sendable {
  /// This, or the word `forever`.
  func orForever(_ endless: Value) -> Self {
    Self(.oneOf([form, .choice(["forever"])])) { node, context in
      let word: String = node.text.map(Spelling.key) ?? ""
      if ["forever", "infinity", "infinite"].contains(word) { return endless }
      guard Spelling.nearest(to: word, among: ["forever"]) == nil else {
        throw node.problem(Spelling.unknown("count", word, among: ["forever"]))
      }
      return try read(node, context)
    }
  }
}
