import ReelDescription
import ReelEncoders
import ReelGraphics
import ReelRaster
import ReelScene
import ReelSystem

/// Draws the frames of a scene on all workers, and hands them over in order.
struct FrameRenderer: FrameSource {
  /// Workers take runs of consecutive frames, as many as fit these bounds.
  private static let runBytes: Int = 3 << 20
  private static let longestRun: Int = 16

  let clip: Clip
  private let workers: Workers
  private let hasFootage: Bool
  private let painters: Pool<FramePainter>
  private let displayList: @Sendable (_ frame: Int) -> DisplayNode

  init(_ preset: Preset, clock: FrameClock, clip: Clip, workers: Workers) throws {
    let resting: FrameClock = try preset.resting(clock)
    self.clip = clip
    self.workers = workers
    hasFootage = preset.hasFootage
    painters = Pool { [scene = preset.scene, clock = resting] in FramePainter(scene, clock: clock) }
    displayList = { [scene = preset.scene] in scene.displayList(at: resting.time(of: $0)) }
  }

  func drawnChanges() -> (Int) -> PixelRect {
    let compositor = Compositor(canvas: clip.canvas)
    return { compositor.skipIgnoringFootage(to: displayList($0)) }
  }

  func play(
    _ frames: some RandomAccessCollection<Int> & Sendable, into receive: (Bitmap) async throws -> Void
  ) async throws {
    let frameBytes: Int = clip.canvas.area * MemoryLayout<Pixel>.stride
    let runLength: Int = (Self.runBytes / frameBytes).clamped(to: 1...Self.longestRun)
    // Workers that took turns at frames far apart would send a video's decoder to and fro.
    let takesTurns: Bool = hasFootage && frames.count < clip.frames.count
    let work = OrderedWork<[Bitmap]>(on: takesTurns ? Workers(count: 1) : workers, itemBytes: runLength * frameBytes)
    var started: Int = 0
    while true {
      while started < frames.count, !work.isFull {
        let run: [Int] = Array(frames.dropFirst(started).prefix(runLength))
        let previous: Int? = frames.prefix(started).last
        work.add { try painters.withTool { try $0.patches(for: run, after: previous) } }
        started += run.count
      }
      guard let patches = try await work.next() else { return }
      for patch in patches {
        try Task.checkCancellation()
        try await receive(patch)
      }
    }
  }
}
