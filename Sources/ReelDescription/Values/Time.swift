import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// A number that stays exact as a fraction, so that loops of a third and of a thirtieth still come round together.
  public struct ExactNumber: Hashable, Sendable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
    /// The nearest `Double`.
    public let value: Double
    private var fraction: Rational?

    /// Creates the nearest billionth.
    public init(_ value: Double) { self.value = value }

    /// Creates a fraction.
    public init(_ numerator: Int, over denominator: Int) {
      value = Double(numerator) / Double(denominator)
      fraction = Rational(numerator, over: denominator)
    }

    /// Creates the nearest billionth.
    public init(floatLiteral value: Double) { self.init(value) }

    /// Creates a whole number.
    public init(integerLiteral value: Int) { self.init(Double(value)) }

    /// A time in seconds.
    public static func seconds(_ seconds: Double) -> ExactNumber { ExactNumber(seconds) }

    /// Without end, as a count or a length of repeats.
    public static let forever: ExactNumber = ExactNumber(.infinity)

    fileprivate func lowered(in range: ClosedRange<Double>, _ context: Lowering) throws -> Rational {
      let checked: Double = try context.checked(value, in: range)
      return fraction ?? Rational(approximating: checked)
    }
  }

  /// Seconds.
  public typealias Time = ExactNumber
}

extension ValueType<Reel.ExactNumber, Rational> {
  private static let longest: Double = 10_000_000
  private static let timeUnits: [Unit] = [Unit("ms", dividedBy: 1000), Unit("s"), Unit("sec"), Unit("min", times: 60)]

  package static let time: Self = seconds(-longest...longest)
  package static let duration: Self = seconds(0...longest)
  static let speed: Self = exact(0...1000)

  /// A speed at which something still moves.
  package static let pace: Self = exact(0.001...1000, units: [Unit("x")])

  /// A decimal, or a fraction such as `1/30`.
  fileprivate static func exact(
    _ range: ClosedRange<Double>, form: Form? = nil, units: [Unit] = [], expecting expected: String = "a number"
  ) -> Self {
    Self(form ?? .number(range)) { node, _ in
      let parts: [Double?] = (node.text ?? "").split(separator: "/", omittingEmptySubsequences: false).map {
        Double(typed: $0)
      }
      guard parts.count == 2, let top = parts[0], let bottom = parts[1] else {
        return Reel.ExactNumber(try node.number(in: range, units: units, expecting: expected))
      }
      let quotient: Double = try node.checked(top / bottom, in: range)
      guard let numerator = Int32(exactly: top), let denominator = Int32(exactly: bottom) else {
        return Reel.ExactNumber(quotient)
      }
      return Reel.ExactNumber(Int(numerator), over: Int(denominator))
    } lower: {
      try $0.lowered(in: range, $1)
    }
  }

  static func seconds(_ range: ClosedRange<Double>) -> Self {
    let expected: String = "a time, such as 1.5, 1.5s, 1500ms or 4:20"
    let plain: Self = exact(range, form: .named("time"), units: timeUnits, expecting: expected)
    return Self(plain.form) { node, context in
      let text: String = try node.text(expecting: expected)
      guard text.contains(":") else { return try plain.decode(node, context) }
      let parts: [Double] = text.split(separator: ":", omittingEmptySubsequences: false).map {
        Double(typed: $0) ?? .nan
      }
      guard parts.count <= 3, parts[0].sign == .plus, parts.dropFirst().allSatisfy((0..<60).contains) else {
        throw node.mismatch(expecting: expected)
      }
      return .seconds(try node.checked(parts.reduce(0) { $0 * 60 + $1 }, in: range))
    } lower: {
      try plain.lower($0, $1)
    }
  }

  /// This, or the word `forever`.
  fileprivate func orForever(_ finite: @escaping @Sendable (Rational) -> MediaTiming.Repeats) -> ValueType<
    Reel.ExactNumber, MediaTiming.Repeats
  > {
    ValueType<Reel.ExactNumber, MediaTiming.Repeats>(.oneOf([form, .choice(["forever"])])) { node, context in
      try node.saysForever() ? .forever : decode(node, context)
    } lower: { number, context in
      number == .forever ? .forever : finite(try lower(number, context))
    }
  }
}

extension ValueType<Reel.ExactNumber, MediaTiming.Repeats> {
  static let repeatCount: Self = ValueType<Reel.ExactNumber, Rational>.exact(0.001...1_000_000_000).orForever {
    .count($0)
  }
  static let repeatDuration: Self = ValueType<Reel.ExactNumber, Rational>.duration.orForever { .duration($0) }
}

extension ValueType<Reel.ExactNumber, FrameRate> {
  /// The whole rates of which NTSC's are 1000/1001, by the decimals that people write for those.
  private static let broadcastRates: [Double: Int] = [23.976: 24, 29.97: 30, 59.94: 60]

  static let frameRate: Self = ValueType<Reel.ExactNumber, Rational>.exact(
    0.001...1000, form: .named("rate"), units: [Unit("fps")], expecting: "frames a second, such as 50 or 30000/1001"
  ).map { rate in FrameRate(broadcastRates[rate.value].map { Rational($0 * 1000, over: 1001) } ?? rate) }
}

extension ValueType<Int?, Plays> {
  /// Nil is for ever.
  static let plays: Self = {
    let count: ValueType<Int, Int> = .integer(1...1_000_000_000)
    return Self(.oneOf([count.form, .choice(["forever"])])) { node, context in
      try node.saysForever() ? nil : count.decode(node, context)
    } lower: { times, context in
      try times.map { .times(try count.lower($0, context)) } ?? .forever
    }
  }()
}

extension ValueType<ClosedRange<Int>, ClosedRange<Int>> {
  private static let expected: String = "a range of frames, such as 30..59"

  /// `A..B` or `[A, B]`, with both ends.
  package static let frameRange: Self = Self(.named("range")) { node, _ in
    let words: [Substring]? =
      node.items?.map { ($0.text ?? "")[...] } ?? node.text?.split(separator: "..", omittingEmptySubsequences: false)
    let ends: [Int?] = (words ?? []).map { Int($0.trimmed) }
    guard (1...2).contains(ends.count), let first = ends[0], let last = ends[ends.count - 1], first <= last,
      isNumbered(first...last)
    else { throw node.mismatch(expecting: expected) }
    return first...last
  } lower: { frames, context in
    guard isNumbered(frames) else { throw context.problem("expected \(expected), but found \(frames)") }
    return frames
  }

  private static func isNumbered(_ frames: ClosedRange<Int>) -> Bool {
    frames.lowerBound >= 0 && frames.upperBound < Int32.max
  }
}

extension Node {
  /// Throws for what is nearly that word.
  fileprivate func saysForever() throws -> Bool {
    let word: String = text.map(Spelling.key) ?? ""
    if ["forever", "infinity", "infinite"].contains(word) { return true }
    guard Spelling.nearest(to: word, among: ["forever"]) == nil else {
      throw problem(Spelling.unknown("count", word, among: ["forever"]))
    }
    return false
  }
}
