import ReelAssets
import ReelGraphics
import Synchronization
import Testing

@Suite(.timeLimit(.minutes(10))) struct FrameFeedTests {
  /// Counts the frames that a real decoder would pass through. Each shows its number, and every tenth is a key frame.
  private final class CountingRecording: Recording {
    let (size, notes, isNoisy, hasRandomAccess) = (Size(1, 1), [String](), false, false)
    let times = FrameTimes(count: 1000, rate: FrameRate(frames: 10))
    let decodedCount = Atomic(0)

    func layout(for wanted: Size) -> FrameLayout { FrameLayout(bounds: PixelRect(width: 1, height: 1)) }

    func entryPoint(for frame: Int) -> Int { frame / 10 * 10 }

    func decoder(of frames: [Int], in layout: FrameLayout) -> FrameDecoder {
      var (wanted, position) = (frames[...], entryPoint(for: frames[0]))
      return {
        let frame = wanted.removeFirst()
        self.decodedCount.add(frame + 1 - position, ordering: .relaxed)
        position = frame + 1
        return Bitmap(count: 1, filledWith: Pixel(bits: UInt32(frame / 2)))
      }
    }
  }

  /// Asks for the frames, checks each, and returns how many were decoded.
  private func cost(of frames: [Int], slots: Int, isAnnounced: Bool = true) throws -> Int {
    let recording = CountingRecording()
    let source = FootageSource(recording, spoolBudget: 4 * slots)
    if isAnnounced { source.expect(Set(frames)) }
    let shown = try frames.map { try source.pixels(for: ImageRequest(frame: $0, size: Size(1, 1))).bitmap[0, 0].bits }
    #expect(shown == frames.map { UInt32($0 / 2) })
    return recording.decodedCount.load(ordering: .relaxed)
  }

  @Test(arguments: 0..<5) func whatFitsTheSpoolIsDecodedOnceInAnyOrder(seed: Int) throws {
    var random = SeededRandom(seed)
    let frames = (Array(500..<700) + Array(500..<700)).shuffled(using: &random)
    #expect(try cost(of: frames, slots: 200) == 200)
    _ = try cost(of: frames, slots: 16, isAnnounced: seed.isMultiple(of: 2))
  }

  @Test func longFootageIsSurveyedBySeeksAndReversedInStretches() throws {
    let all = Array(0..<1000)
    #expect(try cost(of: stride(from: 53, to: 1000, by: 100) + all, slots: 64) < 1100)
    #expect(try cost(of: all.reversed(), slots: 64) < 1400)
    #expect(try cost(of: all, slots: 64, isAnnounced: false) == 1000)
  }
}
