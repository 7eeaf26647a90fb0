import ReelGraphics

/// A gradient's colour at any location.
struct ColorRamp {
  private let stops: [Double]
  private let colors: [Color]

  init(_ gradient: Gradient, tint: Color) {
    (stops, colors) =
      gradient.colors.isEmpty ? ([0], [.clear]) : (gradient.stops, gradient.colors.map { $0.multiplied(by: tint) })
  }

  var isOpaque: Bool { colors.allSatisfy { $0.alpha >= 1 } }

  /// Outside these locations, the colour no longer changes.
  var extent: ClosedRange<Double> { stops[0]...stops[stops.count - 1] }

  func pixel(at location: Double) -> Pixel {
    let next: Int = stops.partitionPoint { $0 > location }
    guard next > 0, next < stops.count else { return Pixel(colors[max(0, next - 1)]) }
    let share: Double = (location - stops[next - 1]) / (stops[next] - stops[next - 1])
    return Pixel(colors[next - 1].blended(with: colors[next], by: share))
  }
}

/// A ramp sampled at even steps, finely enough that neighbouring pixels skip several.
struct RampTable {
  /// For each pixel of the width and the height, which together are longer than any line across the bounds.
  private static let stepsPerPixel: Int = 2

  /// At least four steps for each 8-bit level, and at most a table of 128 KiB.
  private static let stepCounts: ClosedRange<Int> = 1024...32768

  /// Stands for the length of an empty range, which is divided by.
  private static let leastLength: Double = 1e-9

  let colors: Bitmap
  private let start: Double
  private let stepsPerUnit: Double

  init(_ ramp: ColorRamp, over range: ClosedRange<Double>, for bounds: PixelRect) {
    let steps: Int = (Self.stepsPerPixel * (bounds.width + bounds.height)).clamped(to: Self.stepCounts)
    let length: Double = max(range.upperBound - range.lowerBound, Self.leastLength)
    start = range.lowerBound
    stepsPerUnit = Double(steps) / length
    // One entry before the range and one after it stand for all that lies outside.
    colors = Bitmap(unfilled: PixelRect(width: steps + 2, height: 1))
    let row: Row<Pixel> = colors.elements
    for index in row.indices { row[index] = ramp.pixel(at: start + (Double(index) - 0.5) / stepsPerUnit) }
  }

  /// About how large the table for `bounds` is.
  static func byteCount(for bounds: PixelRect) -> Int {
    (stepsPerPixel * (bounds.width + bounds.height) + stepCounts.lowerBound) * MemoryLayout<Pixel>.stride
  }

  /// The index for a location, before it is rounded down and kept inside the table.
  @inline(__always) func position(of location: Double) -> Double { (location - start) * stepsPerUnit + 1 }
}
