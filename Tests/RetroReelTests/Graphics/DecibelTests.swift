import ReelGraphics
import Testing

/// The encoders' tests are only as strict as their measure.
@Suite(.timeLimit(.minutes(10))) struct DecibelTests {
  private func gray(_ level: Int, count: Int) -> [Pixel] {
    Array(repeating: Pixel(red: level, green: level, blue: level), count: count)
  }

  @Test func oneLevelEverywhereIs48Decibels() {
    #expect(near(decibels(gray(9, count: 5), gray(10, count: 5)), 48.13, within: 0.01))
  }

  @Test(arguments: [(4, 5), (5, 4), (0, 5), (0, 0)]) func unlikeOrEmptyPicturesFail(own: Int, other: Int) {
    #expect(decibels(gray(9, count: own), gray(9, count: other)).isNaN)
  }
}
