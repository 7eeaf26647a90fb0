import Testing

@testable import ReelScene

@Suite(.timeLimit(.minutes(10))) struct SpanIndexTests {
  @Test(arguments: 0..<10) func itFindsWhatASearchOfAllWould(seed: Int) {
    var random = SeededRandom(seed)
    var (index, spans) = (SpanIndex(), [ClosedRange<Double>]())
    for count in 1...200 {
      let start = Double(count) + random.number(-30...30)
      spans.append(start...start + random.pick([0, 1, 5, 5, 5, 5, seed < 5 ? 9 : .infinity]))
      index.append(spans[count - 1])
      let (seconds, limit) = (random.number(0...Double(count)), random.integer(0..<count + 1))
      #expect(index.lastIndex(holding: seconds, below: limit) == spans[..<limit].lastIndex { $0.contains(seconds) })
    }
  }
}
