import ReelGraphics
import ReelScene
import ReelSchema

extension ValueKind where Context == PresetContext, Value == Time {
  private static let longest: Double = 10_000_000

  package static let time: Self = seconds(-longest...longest)
  static let duration: Self = seconds(0...longest)

  /// An exact number, such as a speed or a repeat count.
  static func ratio(_ range: ClosedRange<Double>) -> Self {
    Self(.number(range)) { node, _ in try node.exactNumber(in: range, units: [], expecting: "a number") }
  }

  static func seconds(_ range: ClosedRange<Double>) -> Self {
    Self(.named("time")) { node, _ in
      let expected: String = "a time, such as 1.5, 1.5s, 1500ms or 4:20"
      let text: String = try node.text(expecting: expected)
      guard text.contains(":") else {
        return try node.exactNumber(
          in: range, units: [Unit("ms", dividedBy: 1000), Unit("s"), Unit("sec"), Unit("min", times: 60)],
          expecting: expected)
      }
      let parts: [Double] = text.split(separator: ":", omittingEmptySubsequences: false).map {
        Double(typed: $0) ?? .nan
      }
      guard parts.count <= 3, parts[0].sign == .plus, parts.dropFirst().allSatisfy((0..<60).contains) else {
        throw node.mismatch(expecting: expected)
      }
      return Time(approximating: try node.checked(parts.reduce(0) { $0 * 60 + $1 }, in: range))
    }
  }
}

extension ValueKind where Context == PresetContext, Value == FrameRate {
  static let frameRate: Self = Self(.named("rate")) { node, _ in
    let rate: Rational = try node.exactNumber(
      in: 0.001...1000, units: [Unit("fps")], expecting: "frames a second, such as 50 or 30000/1001")
    let broadcast: [Double: Int] = [23.976: 24, 29.97: 30, 59.94: 60]
    return FrameRate(broadcast[rate.value].map { Rational($0 * 1000, over: 1001) } ?? rate)
  }
}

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

extension Node {
  /// A decimal, or a fraction such as `1/30`.
  fileprivate func exactNumber(in range: ClosedRange<Double>, units: [Unit], expecting expected: String) throws
    -> Rational
  {
    let parts: [Double?] = (text ?? "").split(separator: "/", omittingEmptySubsequences: false).map {
      Double(typed: $0)
    }
    guard parts.count == 2, let top = parts[0], let bottom = parts[1] else {
      return Rational(approximating: try number(in: range, units: units, expecting: expected))
    }
    let quotient: Double = try checked(top / bottom, in: range)
    guard let numerator = Int32(exactly: top), let denominator = Int32(exactly: bottom) else {
      return Rational(approximating: quotient)
    }
    return Rational(Int(numerator), over: Int(denominator))
  }
}
