import ReelGraphics
import ReelMotion
import ReelScene

/// Turns a series into an attribute, with SMIL keyframes if it changes.
struct Animator {
  private static let splinePrecision: Precision = Precision(0.001)
  private static let durationPrecision: Precision = Precision(1e-6)

  let clock: SampleClock

  /// The curves that the motion is likely to have been made with.
  let easings: [Easing]

  func number(_ name: String, _ series: Series<Double>, _ precision: Precision, default standard: String? = nil)
    -> Attribute
  {
    numbers(name, series.map { [$0] }, precision, default: standard)
  }

  /// Each sample has as many numbers as the others. `type` makes it one function of a transform.
  func numbers(
    _ name: String, type: String? = nil, _ series: Series<[Double]>, _ precision: Precision,
    default standard: String? = nil, text: (([Double]) -> String)? = nil
  ) -> Attribute {
    let text: ([Double]) -> String = text ?? precision.text
    guard let first = series.values.first else { return Attribute(name, nil) }
    let value: String? = text(first) == standard ? nil : type.map { "\($0)(\(text(first)))" } ?? text(first)
    // Half of the error is left to the rounding of values and times.
    let fitter = KeyframeFitter(tolerance: precision.tolerance / 2, expecting: easings)
    guard series.values.contains(where: { KeyframeFitter.distance($0, first) > fitter.tolerance }) else {
      return Attribute(name, value)
    }
    let samples: [[Double]] = series.cycle { KeyframeFitter.distance($0, $1) <= fitter.tolerance / 4 }.filled
    var keyframes: [KeyframeFitter.Keyframe] = fitter.keyframes(through: samples)
    let steps: Int = samples.count - 1
    if clock.plays == .forever, keyframes[keyframes.count - 2].index == steps { keyframes.removeLast() }

    let speeds: [Double] = keyframes.mapNeighbours { from, to in
      from.index == to.index ? 0 : KeyframeFitter.distance(from.value, to.value) / Double(to.index - from.index)
    }
    let values: [String] = keyframes.map { text($0.value) }
    let moves: Bool = speeds.indices.contains { speeds[$0] > 0 && values[$0] != values[$0 + 1] }
    guard moves else {
      return Attribute(
        name, value, animation: discrete(name, type: type, zip(keyframes.map(\.index), values), steps: steps))
    }
    // A curve is seldom more than twice as fast as its chord.
    let slack: Double = min(1, fitter.tolerance / (2 * (speeds.max() ?? 0)))
    let times: [String] = keyTimes(keyframes.map(\.index), of: steps, within: slack)
    let isEased: Bool = keyframes.contains { $0.easing != .linear }
    let pace: [Attribute] = [
      Attribute("keyTimes", times.count == 2 ? nil : times.joined(separator: ";")),
      Attribute("calcMode", isEased ? "spline" : nil),
      Attribute("keySplines", isEased ? keyframes.dropFirst().map(Self.spline).joined(separator: ";") : nil),
    ]
    return Attribute(name, value, animation: animation(name, type: type, values: values, pace: pace, steps: steps))
  }

  /// A colour without its alpha.
  func color(_ name: String, _ series: Series<Color>, default standard: String? = nil) -> Attribute {
    let channels: Series<[Double]> = series.map { [$0.red, $0.green, $0.blue].map { $0.clamped(to: 0...1) } }
    return numbers(name, channels, Precision.level.magnified(by: 0.5), default: standard) { channels in
      let levels: [Int] = channels.map { Int(($0.clamped(to: 0...1) * 255).rounded()) }
      let isShort: Bool = levels.allSatisfy { $0.isMultiple(of: 17) }
      return "#" + levels.map { (isShort ? $0 / 17 : $0).digits(atLeast: isShort ? 1 : 2, radix: 16) }.joined()
    }
  }

  func opacity(_ name: String, _ series: Series<Double>) -> Attribute {
    number(name, series.map { $0.clamped(to: 0...1) }, .level, default: "1")
  }

  func display(while isShown: Series<Bool>) -> Attribute {
    let words: [String] = isShown.cycle(where: ==).filled.map { $0 ? "inline" : "none" }
    return Attribute(
      "display", words.first == "none" ? "none" : nil,
      animation: discrete("display", type: nil, zip(words.indices, words), steps: words.count - 1))
  }

  /// Nil if the value never changes.
  private func discrete(_ name: String, type: String?, _ samples: some Sequence<(Int, String)>, steps: Int) -> Element?
  {
    var changes: [(index: Int, value: String)] = []
    for (index, value) in samples where value != changes.last?.value && (index < steps || clock.plays != .forever) {
      changes.append((index, value))
    }
    guard changes.count > 1 else { return nil }
    let times: String = keyTimes(changes.map(\.index), of: steps, within: 1).joined(separator: ";")
    let pace: [Attribute] = [Attribute("keyTimes", times), Attribute("calcMode", "discrete")]
    return animation(name, type: type, values: changes.map(\.value), pace: pace, steps: steps)
  }

  /// Each is up to `slack` samples early, so that a jump has been made by its instant however a browser rounds.
  private func keyTimes(_ indices: [Int], of steps: Int, within slack: Double) -> [String] {
    let precision = Precision(0.6 * slack / Double(steps))
    return indices.map { index in
      let share: Double = Double(index) / Double(steps)
      return index == 0 || index == steps
        ? precision.text(share) : precision.text(units: max(0, precision.units(share - 1e-6, rounding: .down)))
    }
  }

  private static func spline(to keyframe: KeyframeFitter.Keyframe) -> String {
    guard case .cubic(let first, let second) = keyframe.easing else { return "0 0 1 1" }
    return splinePrecision.text([first.x, first.y, second.x, second.y])
  }

  private func animation(_ name: String, type: String?, values: [String], pace: [Attribute], steps: Int) -> Element {
    let cycles: Int = (clock.times.count - 1) / steps
    let repeats: Int? = clock.plays.count.map { $0 * cycles }
    let timing: [Attribute] = [
      Attribute("dur", Self.durationPrecision.text(clock.length / Double(cycles)).withLeadingZero + "s"),
      Attribute("repeatCount", repeats == 1 ? nil : repeats.map(String.init) ?? "indefinite"),
      Attribute("fill", repeats == nil ? nil : "freeze"),
    ]
    let subject: [Attribute] = [
      Attribute("attributeName", name), Attribute("type", type), Attribute("values", values.joined(separator: ";")),
    ]
    return Element(type == nil ? "animate" : "animateTransform", subject + pace + timing)
  }
}

extension String {
  /// SMIL's grammar wants a digit before the point of a time.
  fileprivate var withLeadingZero: String { first == "." ? "0" + self : self }
}
