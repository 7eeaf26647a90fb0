import ReelGraphics

extension NearestColor {
  /// One of the two palette colours on either side of `color`, by a pattern that is fixed to the canvas.
  ///
  /// Unlike error diffusion, it never makes a still area crawl when something moves nearby.
  func dithered(_ color: Pixel, x: Int, y: Int) -> Pixel {
    let near: Pixel = palette.colors[index(of: color)]
    guard near != color else { return color }
    for reach in [1, 3, 7] {
      func beyond(_ channel: (Pixel) -> Int) -> Int {
        (channel(color) + reach * (channel(color) - channel(near))).clamped(to: 0...255)
      }
      let further = Pixel(red: beyond(\.red), green: beyond(\.green), blue: beyond(\.blue))
      let far: Pixel = palette.colors[index(of: further)]
      guard far != near else { continue }
      // By the law of cosines, this over twice the span is how far along from near to far the colour lies.
      let span: Int = near.error(against: far)
      let along: Int = span + color.error(against: near) - color.error(against: far)
      return along * 64 > (2 * Self.bayerRank(x: x, y: y) + 1) * span ? far : near
    }
    return near
  }

  /// From 0 to 63.
  private static func bayerRank(x: Int, y: Int) -> Int {
    (0..<3).reduce(0) { $0 << 2 | ((x ^ y) >> $1 & 1) << 1 | y >> $1 & 1 }
  }
}
