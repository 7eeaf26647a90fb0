import ReelGraphics
import ReelRaster
import ReelScene

extension Scene {
  func picture(at time: Time) -> Bitmap { Compositor(canvas: canvas).picture(of: displayList(at: time)) }
}
