import ReelGraphics

/// The colours of some pictures, and which of them form flat areas.
struct Histogram {
  /// A colour is flat where it fills a square of this side.
  private static let flatSide: Int = 6
  private static let mostFlatColors: Int = 64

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
        if middle[center] == color, bottom[center - 2] == color, bottom[center + 3] == color {
          flatCounts.add(color, count: run.count * step)
        }
      }
    }
  }

  /// The colours of flat areas, the largest first. A band of a slow gradient is none, as it has near equals.
  var flatColors: [Pixel] {
    let largest: [(color: Pixel, count: Int)] = Array(flatCounts.entries.sorted { $0.count > $1.count }.prefix(256))
    let flat: [(color: Pixel, count: Int)] = largest.filter { entry in
      entry.count * 10 > pixelCount
        || !largest.contains {
          $0.color != entry.color && $0.color.error(against: entry.color) <= 12 && $0.count * 4 > entry.count
        }
    }
    return flat.prefix(Self.mostFlatColors).map(\.color)
  }

  /// The squared error of all counted pixels, each shown as its nearest colour.
  func error(with nearest: NearestColor) -> Int {
    let colors: [Pixel] = nearest.palette.colors
    return counts.entries.reduce(0) { $0 + $1.count * $1.color.error(against: colors[nearest.index(of: $1.color)]) }
  }
}

extension Histogram {
  /// The colours of frames from all over the source. `flatten` makes each pixel of a patch opaque or clear.
  init(surveying source: any FrameSource, flatten: (Bitmap) -> Bitmap) async throws {
    let frames: Range<Int> = source.clip.frames
    let count: Int = min(frames.count, (12_000_000 / source.clip.canvas.area).clamped(to: 6...24))
    // Uneven steps, so that a periodic animation is not always met at one phase.
    let chosen: [Int] = (0..<count).map { index in
      let share: Range<Int> = index * frames.count / count..<(index + 1) * frames.count / count
      return frames.lowerBound + share.lowerBound + (index * 618 % 1000) * share.count / 1000
    }
    var canvas = Canvas()
    var histogram = Histogram()
    var phase: Int = 0
    try await source.play(chosen) { patch in
      canvas.apply(flatten(patch))
      histogram.add(canvas.picture, budget: 1_200_000 / count, phase: phase)
      phase += 1
    }
    self = histogram
  }
}
