import ReelGraphics

extension NearestColor {
  /// The Bayer matrix is 8 x 8, and so has 64 thresholds.
  private static let bayerBits: Int = 3
  private static let thresholdCount: Int = 1 << (2 * bayerBits)

  /// The second colour is looked for at 2, 4 and 8 times the distance from the nearest.
  private static let maxDoublings: Int = 3

  /// One of the two palette colours on either side of `color`, by a pattern that is fixed to the canvas.
  ///
  /// Unlike error diffusion, it never makes a still area crawl when something moves nearby.
  func dithered(_ color: Pixel, x: Int, y: Int) -> Pixel {
    let near: Pixel = palette.colors[index(of: color)]
    guard near != color else { return color }
    for doubling in 0..<Self.maxDoublings {
      let reach: Int = 2 << doubling - 1
      func beyond(_ channel: (Pixel) -> Int) -> Int {
        (channel(color) + reach * (channel(color) - channel(near))).clamped(to: 0...255)
      }
      let further = Pixel(red: beyond(\.red), green: beyond(\.green), blue: beyond(\.blue))
      let far: Pixel = palette.colors[index(of: further)]
      guard far != near else { continue }
      // By the law of cosines, this over twice the span is how far along from near to far the colour lies.
      let span: Int = near.error(against: far)
      let along: Int = span + color.error(against: near) - color.error(against: far)
      return along * Self.thresholdCount > (2 * Self.bayerRank(x: x, y: y) + 1) * span ? far : near
    }
    return near
  }

  /// A pixel's threshold, from 0.
  private static func bayerRank(x: Int, y: Int) -> Int {
    (0..<bayerBits).reduce(0) { $0 << 2 | ((x ^ y) >> $1 & 1) << 1 | y >> $1 & 1 }
  }
}
