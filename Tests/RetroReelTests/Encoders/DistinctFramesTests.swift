import ReelGraphics
import Testing

@testable import ReelEncoders

@Suite(.timeLimit(.minutes(10))) struct DistinctFramesTests {
  @Test func equalFramesLengthenTheLastRunWhateverTheirPatches() {
    var frames = DistinctFrames<Range<Int>>()
    var taken: [DistinctFrames<Range<Int>>.Run] = []
    for (columns, bits) in [(0..<9, 1), (0..<9, 1), (0..<0, 1), (2..<4, 2), (3..<4, 2), (0..<9, 1)] {
      let patch = Bitmap(PixelRect(columns: columns, rows: 0..<1), filledWith: Pixel(bits: UInt32(bits)))
      frames.append(patch) { $0.columns }
      if let run = frames.takeOldest(leaving: 1) { taken.append(run) }
    }
    #expect(taken.count == 2)
    while let run = frames.takeOldest(leaving: 0) { taken.append(run) }
    #expect(taken.map(\.frames) == [0..<3, 3..<5, 5..<6])
    #expect(taken.map(\.item) == [0..<9, 2..<4, 2..<4])
  }
}
