extension PixelRect {
  /// How a canvas or an image of this size is past the limits, as the rest of a sentence; nil if it is not.
  package var excess: String? {
    guard max(width, height) > 16_384 || area > 40_000_000 else { return nil }
    let limit: String = max(width, height) > 16_384 ? "16,384 pixels a side" : "40 million pixels"
    return "is \(width) x \(height) pixels, more than the limit of \(limit)"
  }
}
