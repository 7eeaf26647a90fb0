import ReelGraphics

extension Row where Element == Pixel {
  /// Replaces the pixels, eight at a time, with what `change` makes of them and of the first one's index.
  @inline(__always) func update(_ change: (PixelVector, Int) -> PixelVector) {
    // With one call of `change`, the optimiser inlines it.
    for step in 0..<(count &+ PixelVector.count &- 1) / PixelVector.count {
      let index: Int = step &* PixelVector.count
      let old: PixelVector = vector(at: index)
      var new: SIMD8<UInt32> = change(old, index).bits
      if count &- index < PixelVector.count {
        let beyond: SIMD8<Int32> = SIMD8(0, 1, 2, 3, 4, 5, 6, 7) &- Int32(truncatingIfNeeded: count &- index)
        let inside: SIMD8<UInt32> = unsafeBitCast(beyond &>> 31, to: SIMD8<UInt32>.self)
        new = new & inside | old.bits & ~inside
      }
      store(new, at: index)
    }
  }
}

extension Row where Element == UInt8 {
  @inline(__always) func levels(at index: Int) -> PixelVector.Levels {
    // The standard library's widening initialiser is not inlined.
    let bytes: SIMD8<UInt8> = vector(at: index)
    var levels: PixelVector.Levels = .zero
    for lane in 0..<8 { levels[lane] = UInt32(bytes[lane]) }
    return levels
  }
}
