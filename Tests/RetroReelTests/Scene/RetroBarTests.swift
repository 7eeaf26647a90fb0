import ReelGraphics
import ReelSchema
import Testing

@Suite(.timeLimit(.minutes(10))) struct RetroBarTests {
  private func bar(_ keys: String, at time: Double = 0) throws -> Bitmap {
    try draw(
      "{type: retroBar, borderWidth: 0, shimmer: false, glare: false, innerShadow: false, \(keys)}", size: (200, 20),
      at: time)
  }

  private func filledWidth(_ keys: String, at time: Double) throws -> Int {
    try bar("progressColor: black, \(keys)", at: time).extent()[2]
  }

  @Test func theFillHasThreeShades() throws {
    let picture = try draw(
      "{type: retroBar, value: 1, glare: false, shimmer: false, borderWidth: 0, progressColor: 'rgb(100, 200, 40)'}",
      size: (9, 1001))
    let expected = [
      Pixel(red: 176, green: 255, blue: 116), Pixel(red: 100, green: 200, blue: 40),
      Pixel(red: 50, green: 100, blue: 20),
    ]
    #expect(worst([picture[4, 0], picture[4, 500], picture[4, 1000]], expected) <= 1)
  }

  @Test func stepsChainJumpAndInterrupt() throws {
    #expect(try filledWidth("value: 10%, progress: [{at: 1, to: 0.5}]", at: 0.9) == 20)
    #expect(try filledWidth("progress: [{to: 0.5}, {delay: 1, to: 1}]", at: 2.5) == 150)
    #expect(try filledWidth("progress: [{at: 1, to: 0.3, duration: 0}]", at: 1) == 60)
    #expect(try filledWidth("progress: [{to: 1, duration: 2}, {at: 1, to: 0}]", at: 1.5) == 50)
    #expect(try filledWidth("value: 1, progress: [{to: 0}]", at: 1) == 0)
  }

  @Test func theShimmerSweepsAndThenPauses() throws {
    func picture(at time: Double) throws -> Bitmap {
      try draw("{type: retroBar, value: 1, progressColor: black, glare: false}", size: (200, 20), at: time)
    }
    let sweeping = try picture(at: 0.75)
    #expect(abs(((0..<200).max { sweeping[$0, 5].red < sweeping[$1, 5].red } ?? 0) - 100) <= 2)
    #expect(try worst(picture(at: 1.6), picture(at: 4.4)) == 0)
    #expect(try worst(sweeping, picture(at: 5.25)) == 0)
  }

  @Test func theFillGrowsInItsDirection() throws {
    #expect(try bar("progressColor: black, value: 0.25, direction: rightToLeft").extent() == [150, 0, 200, 20])
    #expect(try bar("progressColor: black, value: 0.25, direction: upwards").extent() == [0, 15, 200, 20])
    #expect(try bar("progressColor: black, indeterminate: true", at: 1.125).extent() == [140, 0, 200, 20])
  }

  @Test func colorsFollowTheValueAndAnyLayerCanFill() throws {
    #expect(
      try worst(
        bar("value: 0.75, progressColor: {50%: black, 100%: red}"),
        bar("value: 0.75, progressColor: 'rgb(127.5, 0, 0)'")) == 0)
    #expect(
      try bar("value: 0.5, fill: {frame: [50, 0, 150, 10], backgroundColor: black}").extent() == [50, 0, 100, 10])
  }

  @Test func stripesMoveAndComeRound() throws {
    let striped = "value: 1, stripes: {duration: 2}"
    #expect(try worst(bar(striped), bar(striped, at: 1)) > 50)
    #expect(try worst(bar(striped), bar(striped, at: 1.999999)) <= 1)
  }

  @Test func aValuePastOneIsClampedWithAHint() {
    let found = problems(preset("{type: retroBar, progress: [{to: 75}]}"))
    #expect(found.map(\.severity) == [.warning])
    #expect(found[0].message.contains("75%"))
  }
}
