import ReelGraphics

/// An axial gradient at any angle, stepped through in fixed point.
final class SlantedShader: Shader {
  private static let unit: Double = 0x1p32

  let isOpaque: Bool
  private let table: RampTable
  private let bounds: PixelRect
  private let origin: Int
  private let stepAcross: Int
  private let stepDown: Int

  /// Nil where the gradient is so short that a table over all of `bounds` would be too coarse for it.
  init?(_ ramp: ColorRamp, location: Transform.Row, bounds: PixelRect) {
    let values: [Double] = bounds.rect.corners.map(location.value)
    guard let low = values.min(), let high = values.max(), (1e-6...4).contains(high - low) else { return nil }
    let table = RampTable(ramp, over: low...high, for: bounds)
    let positions: [Double] = values.map { table.position(of: $0) * Self.unit }
    guard positions.allSatisfy({ $0 > Self.unit / 2 && $0 < (Double(table.colors.bounds.width) - 0.5) * Self.unit })
    else { return nil }
    self.table = table
    self.bounds = bounds
    isOpaque = ramp.isOpaque
    origin = Int(positions[0])
    stepAcross = Int((positions[1] - positions[0]) / Double(bounds.width))
    stepDown = Int((positions[3] - positions[0]) / Double(bounds.height))
  }

  func shade(_ row: Row<Pixel>, x: Int, y: Int) {
    let colors: Row<Pixel> = table.colors.elements
    let step: Int = stepAcross
    var position: Int = origin + (x - bounds.minX) * step + (y - bounds.minY) * stepDown
    for index in 0..<row.count {
      row[index] = colors[position &>> 32]
      position &+= step
    }
  }
}
