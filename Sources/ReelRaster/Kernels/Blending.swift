import ReelGraphics

/// The compositor's inner loops. Each changes this row in place; the other rows are at least as long.
extension Row where Element == Pixel {
  /// Source-over with one colour, weighted by `coverage` if there is one.
  func blend(_ color: Pixel, coverage: Row<UInt8>?) {
    let source = PixelVector(repeating: color)
    if let coverage {
      update { backdrop, index in source.scaled(by: coverage.levels(at: index)).over(backdrop) }
    } else if color.isOpaque {
      update { _, _ in source }
    } else {
      update { backdrop, _ in source.over(backdrop) }
    }
  }

  /// Source-over with a colour for each pixel, weighted by `coverage` if there is one.
  func blend(_ source: Row<Pixel>, coverage: Row<UInt8>?) {
    if let coverage {
      update { backdrop, index in
        (source.vector(at: index) as PixelVector).scaled(by: coverage.levels(at: index)).over(backdrop)
      }
    } else {
      update { backdrop, index in (source.vector(at: index) as PixelVector).over(backdrop) }
    }
  }

  /// Source-over with an opaque colour, at a level from 0 to 255 that is a weighted sum of two rows.
  func blend(
    _ color: Pixel, levels upper: Row<Float>, times upperWeight: Float, plus lower: Row<Float>, times lowerWeight: Float
  ) {
    let source = PixelVector(repeating: color)
    @inline(__always) func blended(_ backdrop: PixelVector, at index: Int) -> PixelVector {
      let above: SIMD8<Float> = upper.vector(at: index) * upperWeight
      let below: SIMD8<Float> = lower.vector(at: index) * lowerWeight
      // Adding 2^23 rounds a float, and leaves the integer in its low bits.
      return source.mixed(with: backdrop, keeping: unsafeBitCast(above + below + 0x1p23, to: SIMD8<UInt32>.self) & 255)
    }
    update(blended)
  }

  /// Takes back what was drawn over `backdrop`, but for `level` parts in 255.
  func fade(to backdrop: Row<Pixel>, keeping level: Int) {
    let levels = PixelVector.Levels(repeating: UInt32(level))
    update { drawn, index in drawn.mixed(with: backdrop.vector(at: index), keeping: levels) }
  }

  /// Takes back what was drawn over `backdrop`, but for each pixel's level.
  func fade(to backdrop: Row<Pixel>, keeping levels: Row<UInt8>) {
    update { drawn, index in drawn.mixed(with: backdrop.vector(at: index), keeping: levels.levels(at: index)) }
  }

  /// Takes back what was drawn over `backdrop`, but for the alpha of `mask` or its inverse.
  func fade(to backdrop: Row<Pixel>, keepingAlphaOf mask: Row<Pixel>, isInverted: Bool) {
    let flip = PixelVector.Levels(repeating: isInverted ? 255 : 0)
    update { drawn, index in
      drawn.mixed(with: backdrop.vector(at: index), keeping: (mask.vector(at: index) as PixelVector).alpha ^ flip)
    }
  }
}
