import ReelGraphics
import ReelScene
import Testing

@Suite(.timeLimit(.minutes(10))) struct TimingTests {
  /// Where a square that rests at x = 5 is, under some animations of `position.x`.
  private func x(_ animations: String..., at time: Double, layer: String = "") throws -> Double {
    let list = animations.map { $0.hasPrefix("group") ? "{\($0)}" : "{keyPath: position.x, \($0)}" }.joined(
      separator: ", ")
    return try draw(
      "{frame: [0, 0, 10, 2], backgroundColor: black, animations: [\(list)], \(layer)}", size: (160, 2), at: time
    ).centerOfInk.x
  }

  @Test(arguments: [
    (Easing.easeIn, [0.09346, 0.31536, 0.62186]), (.easeOut, [0.37814, 0.68464, 0.90654]),
    (.easeInEaseOut, [0.12916, 0.5, 0.87084]), (.systemDefault, [0.40851, 0.80240, 0.96046]),
    (.steps(2), [0, 0.5, 0.5]),
  ])
  func curves(easing: Easing, values: [Double]) {
    for (fraction, value) in zip([0.25, 0.5, 0.75], values) {
      #expect(near(easing.progress(at: fraction), value, within: 1e-5))
    }
  }

  @Test(arguments: [
    ("at: 1", 0.5, 5), ("at: 1, fillMode: backwards", 0.5, 10), ("at: 0", 3, 110), ("fillMode: removed", 1, 5),
    ("repeatCount: 2.5", 1.25, 35), ("repeatCount: 2.5", 9, 60), ("repeatCount: 2", 9, 110),
    ("repeatDuration: 1.2", 9, 30),
    ("autoreverses: true, repeatCount: forever", 3.25, 85), ("autoreverses: true", 9, 10), ("at: 1, speed: 2", 1.2, 50),
    ("timeOffset: 0.75", 0.5, 35), ("speed: 0, timeOffset: 0.3", 7, 40), ("additive: true", 0.5, 65),
    ("timing: 'cubic-bezier(0, 0, 0.58, 1)'", 0.75, 100.654), ("timing: [0.42, 0, 1, 1]", 0.5, 41.536),
  ])
  func mediaTiming(keys: String, time: Double, expected: Double) throws {
    #expect(near(try x("from: 10, to: 110, duration: 1, \(keys)", at: time), expected, within: 0.01))
  }

  @Test func aMissingFromIsTheValueThenShown() throws {
    #expect(near(try x("to: 105, duration: 1", "to: 15, at: 0.5, duration: 1", at: 1), 35, within: 0.01))
    #expect(near(try x("to: 105, duration: 1", "by: 20, at: 1, duration: 1", at: 1.5), 115, within: 0.01))
  }

  @Test func aGroupClipsItsChildrenAndLendsThemItsDuration() throws {
    let long = "group: [{keyPath: position.x, from: 10, to: 110, duration: 4}], duration: 1"
    #expect(near(try x(long, at: 3), 35, within: 0.01))
    #expect(
      near(
        try x("group: [{keyPath: position.x, from: 10, to: 110}], duration: 2, repeatCount: forever", at: 5), 60,
        within: 0.01))
  }

  @Test func aLayerHasItsOwnTime() throws {
    #expect(
      near(try x("from: 10, to: 110, duration: 1", at: 0.1, layer: "speed: 2, timeOffset: 0.3"), 60, within: 0.01))
  }

  @Test(
    arguments: [
      (CalculationMode.linear, [], [5, 0]), (.paced, [], [10, 15]), (.linear, [0, 0.8, 1], [3.125, 0]),
      (.discrete, [], [0, 0]),
      (.cubic, [], [5.625, -5.625]),
    ] as [(CalculationMode, [Double], [Double])])
  func keyframes(mode: CalculationMode, keyTimes: [Double], expected: [Double]) {
    let frames = Keyframes(
      [.numbers([0, 0]), .numbers([10, 0]), .numbers([10, 90])], keyTimes: keyTimes, mode: mode)
    #expect(zip(frames.value(at: 0.25).numbers, expected).allSatisfy { near($0, $1, within: 1e-9) })
  }

  /// The stiffness that UIKit reports, as published by the openuikit project.
  @Test(arguments: [
    [1, 1, 0, 85.255929], [1, 1, 1, 83.138036], [0.5, 1, 0, 161.719503], [0.5, 1, 1, 152.868414],
    [0.5, 1, -2, 175.422412],
    [0.5, 0.3, 0, 1796.883361], [0.1, 1, 0, 2125.390128], [0.9, 1, 0, 71.924729],
  ])
  func fittedSpring(row: [Double]) {
    let frequency = Spring(settlingIn: row[1], dampingRatio: row[0], initialVelocity: row[2]).frequency
    #expect(near(frequency * frequency / row[3], 1, within: 1e-6))
  }

  @Test func springsFollowTheirClosedForms() throws {
    #expect(
      near(
        Spring(mass: 1, stiffness: 100, damping: 10, initialVelocity: 0).settlingTime, 1.4727003346780927, within: 1e-6)
    )
    #expect(near(try x("from: 10, to: 110, timing: {spring: {stiffness: 100}}", at: 0.35), 126.165, within: 0.01))
    let uiKit = "from: 10, to: 110, duration: 0.5, timing: {spring: {dampingRatio: 1, initialVelocity: 0.5}}"
    #expect(near(try x(uiKit, at: 0.1), 65.724, within: 0.01))
    #expect(try x(uiKit, at: 0.5) == 110)
    // 1 - (1 + 2 pi) exp(-2 pi), after one perceptual duration.
    #expect(near(try x("from: 10, to: 110, duration: 1, timing: {spring: {bounce: 0}}", at: 1), 108.640, within: 0.01))
  }
}
