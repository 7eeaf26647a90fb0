import ReelDescription
import ReelGraphics
import ReelRaster
import ReelScene
import ReelSchema

extension Preset {
  static let jumpNote: String =
    "the loop ends far from where it starts, so it jumps; animate back to the start, or set 'plays: 1'"
  /// Whether a loop's end is so far from its start that a viewer sees a jump. A small picture is enough to tell.
  func jumpsAtLoop() throws -> Bool {
    guard settings.plays != .times(1), clock.frameCount > 1 else { return false }
    let small = Scene(
      root: scene.root, scale: min(settings.scale, 400 / max(settings.size.width, settings.size.height)),
      background: settings.background)
    let first: Bitmap = try small.picture(at: clock.start)
    let last: Bitmap = try small.picture(at: clock.start + clock.duration)
    let far: Int = zip(first.elements, last.elements).count { $0.distance(to: $1) > 32 }
    return far > small.canvas.area / 1000
  }

  /// Its clock, trimmed and paced as the options say.
  func clock(with options: ExportSettings) throws -> FrameClock {
    var paced: FrameClock = clock
    if let trim = options.trim {
      paced = clock.trimmed(to: try trim.part(of: clock.start..<clock.start + clock.duration, in: "the scene"))
    }
    paced.pace = options.pace
    guard paced.frameCount <= Self.maxFrames else {
      throw Diagnostic("at this pace there are more than the limit of \(Self.maxFrames.grouped) frames")
    }
    return paced
  }

  /// The clock, made to rest on the very end if the preset stops playing there, on another picture than its first.
  func resting(_ clock: FrameClock, isCancellable: Bool = true) throws -> FrameClock {
    guard settings.plays != .forever, clock.duration > 0, !scene.activity.isStill else { return clock }
    let compositor = Compositor(canvas: scene.canvas)
    func patch(to time: Time) throws -> Bitmap {
      try compositor.patch(to: scene.displayList(at: time)) { isCancellable && Task.isCancelled }
    }
    let first: Bitmap = try patch(to: clock.start)
    let last: Bitmap = try patch(to: clock.start + clock.duration)
    var resting: FrameClock = clock
    resting.restsAtEnd = !first.areaOfDifference(from: last).isEmpty
    return resting
  }
}
