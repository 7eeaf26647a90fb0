import ReelGraphics
import ReelRaster
import ReelScene

extension Scene {
  /// With `isCancellable`, a cancelled task gets an unfinished picture, which it must not use.
  func picture(at time: Time, isCancellable: Bool = true) throws -> Bitmap {
    try Compositor(canvas: canvas).picture(of: displayList(at: time)) { isCancellable && Task.isCancelled }
  }
}
