import ReelGraphics

/// Chooses a palette with little squared error: by splitting the widest cluster of colours, and then by k-means.
enum Quantizer {
  /// Weighted colours, summed.
  private struct Moments {
    /// Red, green and blue, and the weight in the last lane.
    var sums: SIMD4<Double> = .zero
    var squares: SIMD4<Double> = .zero

    mutating func add(_ sample: Sample) {
      let weighted: SIMD4<Double> = sample.color * sample.weight
      sums += weighted
      squares += weighted * sample.color
    }

    var mean: SIMD4<Double> { sums / sums.w }

    /// The squared error along each axis.
    var spread: SIMD4<Double> { squares - sums * mean }

    var pixel: Pixel { Pixel(red: Int(mean.x + 0.5), green: Int(mean.y + 0.5), blue: Int(mean.z + 0.5)) }
  }

  private struct Sample {
    /// The last lane is 1.
    let color: SIMD4<Double>
    let weight: Double
    let pixel: Pixel

    init(_ pixel: Pixel, weight: Double) {
      color = SIMD4(Double(pixel.red), Double(pixel.green), Double(pixel.blue), 1)
      self.pixel = pixel
      self.weight = weight
    }
  }

  private struct Cluster {
    let samples: Range<Int>
    var moments: Moments = Moments()
    var error: Double = 0

    init(_ range: Range<Int>, of all: [Sample]) {
      samples = range
      for sample in all[range] { moments.add(sample) }
      error = range.count > 1 ? moments.spread.sum() : 0
    }
  }

  /// These bound the work: nearly 50 samples for each colour of a full palette, and a few rounds of k-means.
  private static let maxSamples: Int = 12_000
  private static let rounds: Int = 4

  static func palette(for histogram: Histogram, colorCount: Int, holding required: [Pixel] = []) -> Palette {
    let flat: [Pixel] = histogram.flatColors.filter { !required.contains($0) }
    let pinned: [Pixel] = required + flat.prefix((colorCount - required.count) / 2)
    let isPinned: Set<Pixel> = Set(pinned)
    var samples: [Sample] = thinned(histogram.counts.entries.filter { !isPinned.contains($0.color) })
    var colors: [Pixel] = pinned + split(&samples, into: colorCount - pinned.count)
    let nearest = NearestColor(Palette(colors, pinnedCount: 0))
    for _ in 0..<(samples.count > colorCount - pinned.count ? rounds : 0) {
      nearest.use(Palette(colors, pinnedCount: 0))
      var clusters: [Moments] = Array(repeating: Moments(), count: colors.count)
      for sample in samples { clusters[nearest.index(of: sample.pixel)].add(sample) }
      for index in pinned.count..<colors.count where clusters[index].sums.w > 0 {
        colors[index] = clusters[index].pixel
      }
    }
    return Palette(colors, pinnedCount: pinned.count)
  }

  /// Merges neighbouring colours until few enough are left.
  private static func thinned(_ entries: [(color: Pixel, count: Int)]) -> [Sample] {
    var samples: [Sample] = entries.map { Sample($0.color, weight: Double($0.count)) }
    var mask: UInt32 = .max
    while samples.count > maxSamples {
      let lowestBits: UInt32 = 0x0101_0101
      mask = mask << 1 & ~lowestBits
      var cells = ColorCounts()
      var merged: [Moments] = []
      for sample in samples {
        let cell = Pixel(bits: sample.pixel.bits & mask)
        if cells[cell] == 0 {
          merged.append(Moments())
          cells.add(cell, count: merged.count)
        }
        merged[cells[cell] - 1].add(sample)
      }
      samples = merged.map { Sample($0.pixel, weight: $0.sums.w) }
    }
    return samples
  }

  private static func split(_ samples: inout [Sample], into count: Int) -> [Pixel] {
    guard !samples.isEmpty, count > 0 else { return [] }
    var clusters: [Cluster] = [Cluster(samples.indices, of: samples)]
    while clusters.count < count {
      guard let widest = clusters.indices.max(by: { clusters[$0].error < clusters[$1].error }),
        clusters[widest].error > 0
      else { break }
      let range: Range<Int> = clusters[widest].samples
      let moments: Moments = clusters[widest].moments
      let axis: Int = (0..<3).max { moments.spread[$0] < moments.spread[$1] } ?? 0
      let mean: Double = moments.mean[axis]
      let middle: Int = samples[range].partition { $0.color[axis] > mean }
      guard middle > range.lowerBound, middle < range.upperBound else {
        clusters[widest].error = 0
        continue
      }
      clusters[widest] = Cluster(range.lowerBound..<middle, of: samples)
      clusters.append(Cluster(middle..<range.upperBound, of: samples))
    }
    return clusters.map(\.moments.pixel)
  }
}
