import ReelGraphics

extension Plane where Element == Pixel {
  /// Red, green, blue and straight alpha, row by row.
  package var straightBytes: [UInt8] {
    let picture: Bitmap = straightened
    return withExtendedLifetime(picture) { picture.elements.withUnsafeMutableBytes { Array($0) } }
  }

  /// The bitmap with `change` applied to every pixel that is not opaque; itself if there is none.
  func mapTranslucent(_ change: (Pixel) -> Pixel) -> Bitmap {
    guard !isOpaque else { return self }
    let result = Bitmap(unfilled: bounds)
    let input: Row<Pixel> = elements
    let output: Row<Pixel> = result.elements
    for index in input.indices { output[index] = input[index].isOpaque ? input[index] : change(input[index]) }
    return result
  }

  /// With straight alpha, as files hold it.
  package var straightened: Bitmap { mapTranslucent { $0.straightened } }

  /// A copy in which what equals `before` is clear, to be blended over it; nil if a changed pixel is not opaque.
  func overlay(on before: Bitmap) -> Bitmap? {
    let overlay = Bitmap(unfilled: bounds)
    for y in bounds.rows {
      let old: Row<Pixel> = before.row(y, bounds.columns)
      let new: Row<Pixel> = row(y)
      let output: Row<Pixel> = overlay.row(y)
      for x in new.indices {
        // Decoders round differently when they blend over a translucent pixel, even with a clear one.
        guard new[x].isOpaque || (new[x] == .clear && old[x] == .clear) else { return nil }
        output[x] = new[x] == old[x] ? .clear : new[x]
      }
    }
    return overlay
  }
}
