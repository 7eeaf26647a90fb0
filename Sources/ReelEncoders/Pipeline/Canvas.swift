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
