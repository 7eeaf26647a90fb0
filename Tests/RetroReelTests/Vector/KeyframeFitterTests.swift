import ReelGraphics
import ReelMotion
import ReelScene
import Testing

@Suite(.timeLimit(.minutes(10))) struct KeyframeFitterTests {
  private let fitter = KeyframeFitter(tolerance: 0.05, expecting: [.easeInEaseOut])

  @Test(arguments: 0..<20) func keyframesPassThroughEverySample(seed: Int) {
    var random = SeededRandom(seed)
    var samples = [[0.0, 0.0]]
    for _ in 0..<8 {
      let spring = Spring(settlingIn: 1, dampingRatio: random.number(0.2...1), initialVelocity: 0)
      let easing = random.pick([Easing.linear, .easeInEaseOut, .easeOut, .steps(3), .spring(spring, seconds: 1)])
      let (from, count) = (samples[samples.count - 1], random.integer(1..<200))
      let to = random.chance(0.3) ? from : [random.number(0...300), random.number(0...300)]
      samples += (1...count).map { step in
        zip(from, to).map { $0.blended(with: $1, by: easing.progress(at: Double(step) / Double(count))) }
      }
    }
    let keyframes = fitter.keyframes(through: samples)
    #expect(keyframes.count < samples.count / 3)
    #expect(keyframes.last?.value == samples.last)
    for (from, to) in zip(keyframes, keyframes.dropFirst()) {
      for index in from.index..<to.index {
        let share = to.easing.progress(at: Double(index - from.index) / Double(to.index - from.index))
        #expect(
          KeyframeFitter.distance(zip(from.value, to.value).map { $0.blended(with: $1, by: share) }, samples[index])
            <= 0.05)
      }
    }
  }

  @Test func aJumpIsTwoKeyframesAtOneTime() {
    let keyframes = fitter.keyframes(through: (0...15).map { [Double($0 % 10)] })
    #expect(keyframes.map(\.index) == [0, 10, 10, 15])
    #expect(keyframes.map(\.value) == [[0], [10], [0], [5]])
  }

  @Test func aCycleIsFoundThroughGaps() {
    #expect(Series([1, 2, 3, nil, 2, 3, 1, nil, 3, 1]).cycle(where: ==).samples == [1, 2, 3, 1])
    #expect(Series([1, 2, 3, 1, 2, 3, 4]).cycle(where: ==).samples.count == 7)
  }
}
