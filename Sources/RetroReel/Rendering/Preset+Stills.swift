import ReelGraphics
import ReelPresets
import ReelRaster
import ReelScene

extension Scene {
  func picture(at time: Time) -> Bitmap { Compositor(canvas: canvas).picture(of: displayList(at: time)) }
}

extension Preset {
  /// The clock, made to rest on the very end if the preset stops playing and that end is another picture than its start.
  func resting(_ clock: FrameClock) -> FrameClock {
    guard settings.plays != .forever, clock.duration > 0, !scene.activity.isStill else { return clock }
    let compositor = Compositor(canvas: scene.canvas)
    let first: Bitmap = compositor.picture(of: scene.displayList(at: clock.start))
    var resting: FrameClock = clock
    resting.restsAtEnd = !first.areaOfDifference(
      from: compositor.patch(to: scene.displayList(at: clock.start + clock.duration))
    ).isEmpty
    return resting
  }
}
