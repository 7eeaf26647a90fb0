import ReelGraphics

extension Pixel {
  /// The sum of the squared differences in red, green and blue.
  @inline(__always) func error(against other: Pixel) -> Int {
    let r: Int = red &- other.red
    let g: Int = green &- other.green
    let b: Int = blue &- other.blue
    return r &* r &+ g &* g &+ b &* b
  }

  /// Scatters colours over a table of 2^`bits` slots.
  @inline(__always) func slot(bits count: UInt32) -> Int { Int((bits &* 0x9E37_79B1) &>> (32 &- count)) }
}
