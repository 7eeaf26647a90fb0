import ReelGraphics

/// The colours of some pictures, and which of them form flat areas.
struct Histogram {
  /// A colour is flat where it fills a square of this side.
  private static let flatSide: Int = 6

  /// A quarter of a full palette, chosen among the colours of the largest flat areas.
  private static let maxFlatColors: Int = 64
  private static let flatCandidates: Int = 256

  /// A colour is a band of a slow gradient if another within `bandError` (two levels in each channel) has over a
  /// quarter of its area, unless it covers over a tenth of all pixels. The shares are empirical.
  private static let bandError: Int = 12
  private static let bandAreaRatio: Int = 4
  private static let backgroundAreaRatio: Int = 10

  private(set) var counts: ColorCounts = ColorCounts()
  private(set) var pixelCount: Int = 0
  private var flatCounts: ColorCounts = ColorCounts()

  /// Counts about `budget` pixels, from evenly spread rows. `phase` picks among the rows that are skipped.
  ///
  /// With `previous`, a run that starts and ends on unchanged pixels is left out.
  mutating func add(_ picture: Bitmap, changedFrom previous: Bitmap? = nil, budget: Int, phase: Int = 0) {
    let area: PixelRect = picture.bounds
    let step: Int = (area.area / budget).clamped(to: 1...max(1, area.height))
    for y in stride(from: area.minY + phase % step, to: area.maxY, by: step) {
      let old: Row<Pixel>? = previous?.row(y, area.columns)
      let below: (Row<Pixel>, Row<Pixel>)? =
        y + Self.flatSide <= area.maxY ? (picture.row(y + Self.flatSide / 2), picture.row(y + Self.flatSide - 1)) : nil
      picture.row(y).forEachRun { color, run in
        let first: Int = run.lowerBound
        let last: Int = run.upperBound - 1
        if let old, old[first] == color, old[last] == color { return }
        counts.add(color, count: run.count * step)
        pixelCount += run.count * step
        guard run.count >= Self.flatSide, let (middle, bottom) = below else { return }
        let center: Int = (first + last) / 2
        let right: Int = center + Self.flatSide / 2
        if middle[center] == color, bottom[right - (Self.flatSide - 1)] == color, bottom[right] == color {
          flatCounts.add(color, count: run.count * step)
        }
      }
    }
  }

  /// The colours of flat areas, the largest first. A band of a slow gradient is none, as it has near equals.
  var flatColors: [Pixel] {
    let largest: [(color: Pixel, count: Int)] = Array(
      flatCounts.entries.sorted { $0.count > $1.count }.prefix(Self.flatCandidates))
    let flat: [(color: Pixel, count: Int)] = largest.filter { entry in
      entry.count * Self.backgroundAreaRatio > pixelCount
        || !largest.contains {
          $0.color != entry.color && $0.color.error(against: entry.color) <= Self.bandError
            && $0.count * Self.bandAreaRatio > entry.count
        }
    }
    return flat.prefix(Self.maxFlatColors).map(\.color)
  }

  /// The squared error of all counted pixels, each shown as its nearest colour.
  func error(with nearest: NearestColor) -> Int {
    let colors: [Pixel] = nearest.palette.colors
    return counts.entries.reduce(0) { $0 + $1.count * $1.color.error(against: colors[nearest.index(of: $1.color)]) }
  }
}
