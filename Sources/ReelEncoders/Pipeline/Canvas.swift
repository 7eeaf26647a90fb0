import ReelGraphics

/// The picture that a run of patches adds up to.
struct Canvas {
  private(set) var picture: Bitmap = Bitmap(unfilled: .empty)

  /// Takes a patch, and returns the smallest rectangle around what it changed.
  ///
  /// Whoever still holds the last picture keeps it as it was.
  @discardableResult
  mutating func apply(_ patch: Bitmap) -> PixelRect {
    let changed: PixelRect = picture.bounds.isEmpty ? patch.bounds : picture.areaOfDifference(from: patch)
    guard !changed.isEmpty else { return changed }
    if patch.bounds.area >= picture.bounds.area {
      picture = patch
    } else {
      if !isKnownUniquelyReferenced(&picture) { picture = picture.cropped(to: picture.bounds) }
      picture.copy(from: patch, in: changed)
    }
    return changed
  }
}

extension Plane where Element == Pixel {
  /// The bitmap with `change` applied to every pixel that is not opaque; itself if there is none.
  func mapTranslucent(_ change: (Pixel) -> Pixel) -> Bitmap {
    guard !elements.isOpaque else { return self }
    let result = Bitmap(unfilled: bounds)
    let input: Row<Pixel> = elements
    let output: Row<Pixel> = result.elements
    for index in input.indices { output[index] = input[index].isOpaque ? input[index] : change(input[index]) }
    return result
  }

  /// With straight alpha, as files hold it.
  package var straightened: Bitmap { mapTranslucent { $0.straightened } }
}
