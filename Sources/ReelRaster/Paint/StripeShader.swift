import ReelGraphics

/// One colour for each row: a plain colour, or an upright gradient.
final class StripeShader: Shader {
  let isOpaque: Bool
  private let colors: [Pixel]
  private let top: Int

  /// The last colour serves all later rows.
  init(colors: [Pixel], top: Int) {
    self.colors = colors
    self.top = top
    isOpaque = colors.allSatisfy(\.isOpaque)
  }

  convenience init(_ color: Pixel) { self.init(colors: [color], top: 0) }

  func shade(_ row: Row<Pixel>, x: Int, y: Int) { row.fill(with: color(ofRow: y)) }

  func blend(into row: Row<Pixel>, x: Int, y: Int, coverage: Row<UInt8>?, scratch: Row<Pixel>) {
    row.blend(color(ofRow: y), coverage: coverage)
  }

  private func color(ofRow y: Int) -> Pixel { colors[(y - top).clamped(to: 0...colors.count - 1)] }
}
