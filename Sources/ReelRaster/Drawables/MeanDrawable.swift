import ReelGraphics
import ReelKernels

/// The mean of up to 256 pictures. Where they are all alike, only one is painted.
final class MeanDrawable: Drawable {
  let bounds: PixelRect
  let footprint: Footprint
  private let items: [any Drawable]

  /// Holds every pixel in which they differ.
  private let unsteady: PixelRect

  init(_ items: [any Drawable], context: PaintContext) {
    self.items = items
    bounds = items.reduce(.empty) { $0.union($1.bounds) }
    footprint = items.reduce(.zero) { $0 + $1.footprint }
    unsteady =
      context.shortcuts.contains(.damage) ? items.reduce(.empty) { $0.union($1.damage(since: items[0])) } : bounds
  }

  func draw(_ area: PixelRect, on canvas: Bitmap, context: PaintContext) {
    context.withScratch(area) { mean in
      items[0].paint(area, on: mean, context: context)
      let part: PixelRect = area.intersection(unsteady)
      if !part.isEmpty { average(part, into: mean, context: context) }
      for y in area.rows { context.kernels.blend(mean.row(y), over: canvas.row(y, area.columns)) }
    }
  }

  func changes(since old: any Drawable) -> PixelRect? {
    guard let old = old as? MeanDrawable, old.items.count == items.count else { return nil }
    return zip(items, old.items).reduce(.empty) { $0.union($1.0.damage(since: $1.1)) }
  }

  private func average(_ area: PixelRect, into mean: Bitmap, context: PaintContext) {
    let sums = Plane<SIMD4<UInt16>>(area, filledWith: .zero)
    context.withScratch(area) { picture in
      let (pixels, totals): (Row<Pixel>, Row<SIMD4<UInt16>>) = (picture.elements, sums.elements)
      for item in items {
        item.paint(area, on: picture, context: context)
        for x in 0..<totals.count {
          @inline(__always) func level(_ shift: UInt32) -> UInt16 {
            UInt16(truncatingIfNeeded: pixels[x].bits &>> shift & 255)
          }
          totals[x] &+= SIMD4(level(0), level(8), level(16), level(24))
        }
      }
      let weight: Float = 1 / Float(items.count)
      for x in 0..<totals.count {
        @inline(__always) func byte(_ channel: Int) -> UInt32 {
          (Float(totals[x][channel]) * weight + .roundingBias).bitPattern & 255
        }
        pixels[x] = Pixel(bits: byte(0) | byte(1) &<< 8 | byte(2) &<< 16 | byte(3) &<< 24)
      }
      mean.copy(from: picture)
    }
  }
}
