/// Premultiplied pixels, at their place on a canvas.
@usableFromInline
package typealias Bitmap = Plane<Pixel>

extension Row where Element == Pixel {
  @inlinable package var isOpaque: Bool {
    var common: UInt32 = .max
    for index in 0..<count { common &= self[index].bits }
    return Pixel(bits: common).isOpaque
  }
}
