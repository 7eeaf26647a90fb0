import ReelGraphics

/// Eight pixels that are blended at once, in 16-bit lanes. Every product is rounded to the nearest level.
struct PixelVector: BitwiseCopyable {
  /// One number from 0 to 255 for each pixel.
  typealias Levels = SIMD8<UInt32>
  private typealias Channels = SIMD16<UInt16>

  /// Of pixels whose weights add up to 256.
  struct Sums {
    /// Starting from a half rounds the mean.
    private var redAndBlue: Channels = Channels(repeating: 128)
    private var greenAndAlpha: Channels = Channels(repeating: 128)

    @inline(__always) init() {}

    /// The weight fills both halves of its word.
    @inline(__always) mutating func add(_ pixels: PixelVector, weight: UInt32) {
      let factor: Channels = unsafeBitCast(Levels(repeating: weight), to: Channels.self)
      redAndBlue &+= pixels.redAndBlue &* factor
      greenAndAlpha &+= pixels.greenAndAlpha &* factor
    }

    @inline(__always) var mean: PixelVector {
      PixelVector(bits: unsafeBitCast(redAndBlue &>> 8 | greenAndAlpha & 0xFF00, to: Levels.self))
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
