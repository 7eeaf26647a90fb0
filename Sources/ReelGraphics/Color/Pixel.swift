/// Eight bits each of red, green, blue and alpha, in that order in memory. Premultiplied unless a name says otherwise.
@usableFromInline
package struct Pixel: Hashable, Sendable, BitwiseCopyable {
  @usableFromInline package var bits: UInt32

  @inlinable package static var clear: Pixel { Pixel(bits: 0) }

  /// The bits of red, green and blue.
  @inlinable package static var colorMask: UInt32 { 0x00FF_FFFF }

  @inlinable package init(bits: UInt32) {
    self.bits = bits
  }

  /// Each channel must be from 0 to 255.
  @inlinable package init(red: Int, green: Int, blue: Int, alpha: Int = 255) {
    bits = UInt32(truncatingIfNeeded: red | green &<< 8 | blue &<< 16 | alpha &<< 24)
  }

  @inlinable package init(_ color: Color) {
    let alpha: Double = color.alpha.clamped(to: 0...1) * 255
    func level(_ channel: Double) -> Int { Int(channel.clamped(to: 0...1) * alpha + 0.5) }
    self.init(red: level(color.red), green: level(color.green), blue: level(color.blue), alpha: level(1))
  }

  /// From a premultiplied pixel with blue in its lowest byte, as cairo has them.
  @inlinable package init(bgra: Pixel) {
    self.init(
      red: min(bgra.blue, bgra.alpha), green: min(bgra.green, bgra.alpha), blue: min(bgra.red, bgra.alpha),
      alpha: bgra.alpha)
  }

  @inlinable package var red: Int { Int(bits & 255) }
  @inlinable package var green: Int { Int(bits &>> 8 & 255) }
  @inlinable package var blue: Int { Int(bits &>> 16 & 255) }
  @inlinable package var alpha: Int { Int(bits &>> 24) }
  @inlinable package var isOpaque: Bool { bits >= ~Self.colorMask }

  /// The same red, green and blue with full alpha.
  @inlinable package var withFullAlpha: Pixel { Pixel(bits: bits | ~Self.colorMask) }

  @inlinable package static func == (a: Pixel, b: Pixel) -> Bool { a.bits == b.bits }

  /// The largest difference in any channel.
  @inlinable package func distance(to other: Pixel) -> Int {
    max(max(abs(red - other.red), abs(green - other.green)), max(abs(blue - other.blue), abs(alpha - other.alpha)))
  }

  /// The same colour with straight alpha, as files hold it.
  @inlinable package var straightened: Pixel {
    if isOpaque || alpha == 0 { return self }
    func level(_ channel: Int) -> Int { min(255, (channel * 255 + alpha / 2) / alpha) }
    return Pixel(red: level(red), green: level(green), blue: level(blue), alpha: alpha)
  }

  /// The premultiplied form of a pixel whose alpha is straight.
  @inlinable package var premultiplied: Pixel { withFullAlpha.scaled(by: alpha) }

  /// Every channel times `factor` / 255, to the nearest level.
  @inlinable package func scaled(by factor: Int) -> Pixel {
    func level(_ channel: Int) -> Int { (channel * factor + 127) / 255 }
    return Pixel(red: level(red), green: level(green), blue: level(blue), alpha: level(alpha))
  }

  @inlinable package func over(_ backdrop: Pixel) -> Pixel {
    Pixel(bits: bits &+ backdrop.scaled(by: 255 - alpha).bits)
  }
}
