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

extension Node {
  /// A decimal, or a fraction such as `1/30`.
  fileprivate func exactNumber(
    in range: ClosedRange<Double>, units: [Unit], expecting expected: String
  ) throws -> Rational {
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
