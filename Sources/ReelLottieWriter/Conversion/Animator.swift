import ReelGraphics
import ReelMotion
import ReelScene

/// Turns a series into a property, with keyframes if it changes. Whatever jumps does so at a frame.
struct Animator {
  private static let timePrecision: Precision = Precision(0.001)
  private static let easingPrecision: Precision = Precision(0.001)

  /// ThorVG takes curves that agree to two decimals for the same.
  private static let heightSteps: Double = 100

  /// In frames. Players differ on two keyframes at one time, so the move before a jump ends this much earlier.
  private static let jumpTime: Double = 0.01

  let clock: SampleClock

  /// The curves that the motion is likely to have been made with.
  let easings: [Easing]

  private var samplesPerFrame: Int { clock.samplesPerFrame ?? 1 }

  /// The sample of each frame, and of the very end, at which an app may hold the animation.
  var frameSamples: [Int] { (0...clock.frameCount).map { min($0 * samplesPerFrame, clock.times.count - 1) } }

  func number(_ series: Series<Double>, _ precision: Precision) -> JSON {
    property(series.map { [$0] }, precision, isList: false) { JSON($0[0], precision) }
  }

  func point(_ series: Series<Point>, _ precision: Precision) -> JSON {
    property(series.map { [$0.x, $0.y] }, precision) { JSON($0, precision) }
  }

  /// A share from 0 to 1.
  func percent(_ series: Series<Double>, _ precision: Precision = .level) -> JSON {
    number(series.map { 100 * $0.clamped(to: 0...1) }, precision.magnified(by: 0.01))
  }

  /// A colour without its alpha.
  func color(_ series: Series<Color>) -> JSON {
    property(series.map(\.channels), Precision.level.magnified(by: 0.5)) { JSON($0 + [1], .channel) }
  }

  /// Each sample has as many numbers as the others. A keyframe's value is a list, so one that is not is put in one.
  func property(_ series: Series<[Double]>, _ precision: Precision, isList: Bool = true, value: ([Double]) -> JSON)
    -> JSON
  {
    var samples: [[Double]] = series.condensed.filled
    guard let first = samples.first else { return .still(0) }
    // Half of the error is left to the rounding of values and times.
    let fitter = KeyframeFitter(tolerance: precision.tolerance / 2, expecting: easings, heightSteps: Self.heightSteps)
    guard samples.contains(where: { KeyframeFitter.distance($0, first) > fitter.tolerance }) else {
      return .still(value(first))
    }
    for jump in fitter.jumps(in: samples) {
      for index in samples.indices[jump...].prefix(while: { $0 % samplesPerFrame != 0 }) {
        samples[index] = samples[index - 1]
      }
    }
    let keyframes: [KeyframeFitter.Keyframe] = fitter.keyframes(through: samples)
    let values: [JSON] = keyframes.map { value($0.value) }
    var keys: [JSON] = []
    var held: JSON?
    for (index, keyframe) in keyframes.enumerated() {
      let next: KeyframeFitter.Keyframe? = keyframes.dropFirst(index + 1).first
      let jumps: Bool = next?.index == keyframe.index
      let easing: Easing? = next == nil || jumps || values[index + 1] == values[index] ? nil : next?.easing
      guard easing != nil || values[index] != held else { continue }
      held = easing == nil ? values[index] : nil
      let frame: Double = Double(keyframe.index) / Double(samplesPerFrame) - (jumps ? Self.jumpTime : 0)
      let key: JSON = ["t": JSON(frame, Self.timePrecision), "s": isList ? values[index] : JSON([values[index]])]
      keys.append(key + (easing.map(Self.handles) ?? ["h": 1]))
    }
    return keys.count > 1 ? ["a": 1, "k": JSON(keys)] : .still(values[0])
  }

  /// The stretches of frames in which it is true.
  func frames(while isShown: Series<Bool>) -> [Range<Int>] {
    let all: [Bool] = isShown.filled
    return frameSamples.map { all.isEmpty || all[min($0, all.count - 1)] }.split(separator: false).map(\.indices)
  }

  static func opacity(showing stretches: [Range<Int>]) -> JSON {
    let changes: [(frame: Int, percent: Int)] =
      (stretches.first?.lowerBound == 0 ? [] : [(0, 0)])
      + stretches.flatMap { [($0.lowerBound, 100), ($0.upperBound, 0)] }
    return ["a": 1, "k": JSON(changes.map { ["t": JSON($0.frame), "s": JSON([JSON($0.percent)]), "h": 1] as JSON })]
  }

  private static func handles(of easing: Easing) -> JSON {
    func handle(_ point: Point) -> JSON { ["x": JSON(point.x, easingPrecision), "y": JSON(point.y, easingPrecision)] }
    guard case .cubic(let first, let second) = easing else { return ["o": handle(.zero), "i": handle(Point(1, 1))] }
    return ["o": handle(first), "i": handle(second)]
  }
}

extension Precision {
  /// A colour's digits, with which it comes back as the same level.
  static let channel: Precision = Precision(0.001)
}

extension Color {
  var channels: [Double] { [red, green, blue].map { $0.clamped(to: 0...1) } }
}
