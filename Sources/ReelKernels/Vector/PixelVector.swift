import ReelGraphics

/// Eight pixels that are blended at once, in 16-bit lanes. Every product is rounded to the nearest level.
struct PixelVector: BitwiseCopyable {
  /// One number from 0 to 255 for each pixel.
  typealias Levels = SIMD8<UInt32>
  private typealias Channels = SIMD16<UInt16>

  /// Of pixels whose weights add up to 256. No sum passes 16 bits, so two are added as one word.
  struct Sums {
    private var redAndBlue: Levels
    private var greenAndAlpha: Levels

    /// Each weight fills both halves of its word.
    @inline(__always) init(_ pixels: PixelVector, weights: Levels) {
      let factors: Channels = unsafeBitCast(weights, to: Channels.self)
      redAndBlue = unsafeBitCast(pixels.redAndBlue &* factors, to: Levels.self)
      greenAndAlpha = unsafeBitCast(pixels.greenAndAlpha &* factors, to: Levels.self)
    }

    @inline(__always) static func + (a: Sums, b: Sums) -> Sums {
      var sums: Sums = a
      sums.redAndBlue &+= b.redAndBlue
      sums.greenAndAlpha &+= b.greenAndAlpha
      return sums
    }

    /// In each half of a vector, adds the last two lanes to the first two, and interleaves those with the other's.
    @inline(__always) func folded(with other: Sums) -> Sums {
      @inline(__always) func fold(_ a: Levels, _ b: Levels) -> Levels {
        Levels(a[0], b[0], a[1], b[1], a[4], b[4], a[5], b[5]) &+ Levels(a[2], b[2], a[3], b[3], a[6], b[6], a[7], b[7])
      }
      var sums: Sums = self
      sums.redAndBlue = fold(redAndBlue, other.redAndBlue)
      sums.greenAndAlpha = fold(greenAndAlpha, other.greenAndAlpha)
      return sums
    }

    @inline(__always) var mean: PixelVector {
      let half: UInt32 = 0x0080_0080
      return PixelVector(bits: (redAndBlue &+ half) &>> 8 & 0x00FF_00FF | (greenAndAlpha &+ half) & 0xFF00_FF00)
    }
  }

  static var count: Int { 8 }

  var bits: SIMD8<UInt32>

  @inline(__always) init(bits: SIMD8<UInt32>) { self.bits = bits }

  @inline(__always) init(repeating pixel: Pixel) { bits = SIMD8(repeating: pixel.bits) }

  @inline(__always) private init(redAndBlue: Channels, greenAndAlpha: Channels) {
    bits = unsafeBitCast(Self.dividedBy255(redAndBlue) | Self.dividedBy255(greenAndAlpha) &<< 8, to: Levels.self)
  }

  @inline(__always) var alpha: Levels { bits &>> 24 }

  @inline(__always) func scaled(by levels: Levels) -> PixelVector {
    let factor: Channels = Self.spread(levels)
    return PixelVector(redAndBlue: redAndBlue &* factor, greenAndAlpha: greenAndAlpha &* factor)
  }

  @inline(__always) func over(_ backdrop: PixelVector) -> PixelVector {
    PixelVector(bits: bits &+ backdrop.scaled(by: ~bits &>> 24).bits)
  }

  /// These pixels where the level is 255, and `other` where it is 0.
  @inline(__always) func mixed(with other: PixelVector, keeping levels: Levels) -> PixelVector {
    let kept: Channels = Self.spread(levels)
    let taken: Channels = kept ^ 255
    return PixelVector(
      redAndBlue: redAndBlue &* kept &+ other.redAndBlue &* taken,
      greenAndAlpha: greenAndAlpha &* kept &+ other.greenAndAlpha &* taken)
  }

  @inline(__always) private var redAndBlue: Channels { unsafeBitCast(bits, to: Channels.self) & 255 }
  @inline(__always) private var greenAndAlpha: Channels { unsafeBitCast(bits, to: Channels.self) &>> 8 }

  @inline(__always) private static func spread(_ levels: Levels) -> Channels {
    unsafeBitCast(levels | levels &<< 16, to: Channels.self)
  }

  @inline(__always) private static func dividedBy255(_ products: Channels) -> Channels {
    // 257 / 2^16 is so near to 1 / 255 that, with a half added, every product of two levels is rounded rightly.
    // Lane by lane, the high half of this product compiles to one instruction.
    var quotients: Channels = products &+ 128
    for lane in 0..<Channels.scalarCount {
      quotients[lane] = UInt16(truncatingIfNeeded: (UInt32(quotients[lane]) &* 257) &>> 16)
    }
    return quotients
  }
}
