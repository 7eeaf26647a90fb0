import ReelDescription
import ReelScene
import ReelSchema
import Testing

@Suite(.timeLimit(.minutes(10))) struct ClockTests {
  private func clock(_ keys: String, _ animations: String = "") throws -> FrameClock {
    try load(preset("{animations: [\(animations)]}", keys)).clock
  }

  @Test(arguments: [
    ("50", "2.3", 115), ("10", "0.3", 3), ("29.97", "2.002", 60), ("30000/1001", "1001", 30000), ("24", "1ms", 1),
    ("1", "4:20", 260),
  ])
  func frameCount(fps: String, duration: String, count: Int) throws {
    #expect(try clock("fps: \(fps)\nduration: \(duration)").frameCount == count)
  }

  @Test func timeIsExactAfterAMillionFrames() throws {
    #expect(try clock("fps: 59.94\nduration: 16000").time(of: 900_000) == 15015)
  }

  @Test func arithmeticOnLongFractionsDoesNotTrap() {
    let sum = (1..<200).reduce(Rational(0)) { $0 + Rational(1, over: $1) }
    #expect(near(sum.value, 5.87303, within: 1e-4))
    #expect((0..<9).reduce(Rational(1)) { product, _ in product * 1_000_000_007 } > 1_000_000_000_000)
    #expect(Rational(-1, over: 4).wrapped(into: 1) == Rational(3, over: 4))
  }

  @Test func theDefaultDurationIsWholePeriodsPastTheLastEnd() throws {
    let (once, loop) = (
      "{keyPath: opacity, to: 0, at: 1, duration: 3}",
      "{keyPath: cornerRadius, to: 9, repeatCount: forever"
    )
    #expect(try clock("").frameCount == 1)
    #expect(try clock("", once).duration == 4)
    #expect(try clock("", "\(once), \(loop), duration: 1.5}").duration == Time(9, over: 2))
    #expect(try clock("", "\(loop), duration: 1.5}, \(loop), duration: 1, autoreverses: true}").duration == 6)
    #expect(try clock("", "\(loop), duration: 7}, \(loop), duration: 11}").duration == 11)
    #expect(
      problems(preset("{animations: [\(loop), duration: 7}, \(loop), duration: 11}]}")).map(\.severity) == [.note])
  }

  @Test func aStaggeredLoopStartsOnceAllHasBegun() throws {
    let loop = "{keyPath: opacity, to: 0, duration: 1, repeatCount: forever, at: 0.4}"
    #expect(try clock("", loop).time(of: 0) == Time(2, over: 5))
    #expect(try clock("start: 3", loop).time(of: 0) == 3)
  }

  @Test func aPosterRotatesTheLoop() throws {
    let rotated = try clock("fps: 1\nduration: 4\nposter: 3")
    #expect((0..<4).map(rotated.time) == [3, 0, 1, 2])
  }

  @Test func frameCountSpansBothEnds() throws {
    let spread = try clock("duration: 2\nframeCount: 101")
    #expect([0, 50, 100].map(spread.time) == [0, 1, 2])
  }
}
