import ReelGraphics

/// A premultiplied pixel with channels from 0 to 1, for arithmetic that bytes cannot do.
///
/// Its operations have no branch that cannot be a select, so a loop over a row is compiled to vector code.
struct FloatPixel {
  var color: Channels
  var alpha: Float

  @inline(__always) init(color: Channels, alpha: Float) {
    self.color = color
    self.alpha = alpha
  }

  @inline(__always) init(_ pixel: Pixel) {
    @inline(__always) func channel(_ shift: UInt32) -> Float {
      Float(Int32(truncatingIfNeeded: pixel.bits &>> shift & 255)) * (1 / 255)
    }
    color = Channels(red: channel(0), green: channel(8), blue: channel(16))
    alpha = channel(24)
  }

  /// Black where it is clear.
  @inline(__always) var straight: Channels { color * (1 / alpha.atLeast(1e-6)) }

  /// No channel ends up above the alpha.
  @inline(__always) var pixel: Pixel {
    let top: Float = alpha.atLeast(0).atMost(1)
    @inline(__always) func byte(_ value: Float) -> UInt32 {
      (value.atLeast(0).atMost(top) * 255 + .roundingBias).bitPattern & 255
    }
    return Pixel(bits: byte(color.red) | byte(color.green) &<< 8 | byte(color.blue) &<< 16 | byte(top) &<< 24)
  }
}

/// Red, green and blue.
struct Channels {
  var red: Float
  var green: Float
  var blue: Float

  @inline(__always) var least: Float { red.atMost(green).atMost(blue) }
  @inline(__always) var most: Float { red.atLeast(green).atLeast(blue) }

  @inline(__always) func map(_ change: (Float) -> Float) -> Channels {
    Channels(red: change(red), green: change(green), blue: change(blue))
  }

  @inline(__always) func zip(_ other: Channels, _ combine: (Float, Float) -> Float) -> Channels {
    Channels(red: combine(red, other.red), green: combine(green, other.green), blue: combine(blue, other.blue))
  }

  /// With the fourth weight as a constant.
  @inline(__always) func weighted(by weights: SIMD4<Float>) -> Float {
    red * weights.x + green * weights.y + blue * weights.z + weights.w
  }

  @inline(__always) static func * (a: Channels, factor: Float) -> Channels { a.map { $0 * factor } }

  @inline(__always) static func + (a: Channels, b: Channels) -> Channels { a.zip(b, +) }
}

extension Float {
  /// Unlike `max`, it is one instruction. A NaN gives the limit.
  @inline(__always) func atLeast(_ limit: Float) -> Float { self > limit ? self : limit }

  @inline(__always) func atMost(_ limit: Float) -> Float { self < limit ? self : limit }
}
