import ReelGraphics
import ReelRaster
import ReelScene

/// One worker's compositor, which takes runs of frames.
final class FramePainter {
  /// Where this share of the canvas changes, finding out what does not costs more than it saves.
  private static let busyShare: Double = 0.75

  /// It then starts this many runs from a whole picture, before it looks again.
  private static let runsTakenWhole: Int = 15

  private let scene: Scene
  private let clock: FrameClock
  private let compositor: Compositor
  private var lastFrame: Int?
  private var wholeRunsLeft: Int = 0

  init(_ scene: Scene, clock: FrameClock) {
    self.scene = scene
    self.clock = clock
    compositor = Compositor(canvas: scene.canvas)
  }

  /// Each turns the frame before it into its own.
  func patches(for run: [Int], after previous: Int?) throws -> [Bitmap] {
    func list(_ frame: Int) -> DisplayNode { scene.displayList(at: clock.time(of: frame)) }
    let startsWhole: Bool = previous == nil || wholeRunsLeft > 0
    if startsWhole || previous != lastFrame { compositor.skip(to: startsWhole ? nil : previous.map(list)) }
    lastFrame = nil
    let patches: [Bitmap] = try run.map { frame in
      let patch: Bitmap = try compositor.patch(to: list(frame)) { Task.isCancelled }
      try Task.checkCancellation()
      return patch
    }
    let isBusy: Bool = patches.allSatisfy { Double($0.bounds.area) >= Self.busyShare * Double(scene.canvas.area) }
    wholeRunsLeft = !isBusy ? 0 : startsWhole ? max(0, wholeRunsLeft - 1) : Self.runsTakenWhole
    lastFrame = run.last
    return patches
  }
}
