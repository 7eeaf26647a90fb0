import ReelGraphics
import ReelScene

/// Finds few keyframes that pass through evenly spaced samples.
package struct KeyframeFitter {
  package struct Keyframe {
    /// The index of its sample. A jump is two keyframes with the same.
    package let index: Int
    package let value: [Double]

    /// On the way to it.
    package var easing: Easing = .linear
  }

  /// A step this many times as long as both its neighbours is a jump, and not a quick move.
  private static let jumpRatio: Double = 3

  /// How many corners past a fitted curve's end are tried as the end of a known one.
  private static let cornersTried: Int = 2

  /// When its control points lie at a third and two thirds of the time, a spline is a polynomial in time. Least squares
  /// can then fit it.
  private static let thirds: (Double, Double) = (0.333, 0.667)

  private static let namedEasings: [Easing] = [.easeInEaseOut, .easeOut, .easeIn, .systemDefault]

  package let tolerance: Double
  private let easings: [Easing]

  /// The heights of a fitted spline's control points are multiples of one over this.
  private let heightSteps: Double

  /// `curves` are those that the motion is likely to have been made with. None that overshoots is used.
  package init(tolerance: Double, expecting curves: [Easing], heightSteps: Double = 1000) {
    var easings: [Easing] = Self.namedEasings
    for case .cubic(let first, let second) in curves where [first.y, second.y].allSatisfy((0...1).contains) {
      if !easings.contains(.cubic(first, second)) { easings.append(.cubic(first, second)) }
    }
    (self.tolerance, self.easings, self.heightSteps) = (tolerance, easings, heightSteps)
  }

  package static func distance(_ a: [Double], _ b: [Double]) -> Double {
    a.indices.reduce(0) { max($0, abs(a[$1] - b[$1])) }
  }

  /// The samples at which the value has jumped.
  package func jumps(in samples: [[Double]]) -> [Int] {
    let steps: [Double] = [0] + samples.mapNeighbours(Self.distance) + [0]
    return samples.indices.filter {
      $0 > 0 && steps[$0] > tolerance && steps[$0] > Self.jumpRatio * max(steps[$0 - 1], steps[$0 + 1])
    }
  }

  package func keyframes(through samples: [[Double]]) -> [Keyframe] {
    ([0] + jumps(in: samples) + [samples.count]).mapNeighbours { start, end in
      var stretch: [[Double]] = Array(samples[start..<end])
      // The motion goes on until the very instant of the jump.
      if end < samples.count { stretch.append(zip(samples[end - 1], samples[max(start, end - 2)]).map { 2 * $0 - $1 }) }
      return keyframes(throughSmooth: stretch).map {
        Keyframe(index: start + $0.index, value: $0.value, easing: $0.easing)
      }
    }.flatMap { $0 }
  }

  private func keyframes(throughSmooth samples: [[Double]]) -> [Keyframe] {
    let last: Int = samples.count - 1
    let corners: [Int] = samples.indices.filter { $0 == last || ($0 > 0 && Self.turns(samples[$0 - 1...$0 + 1])) }
    var found: [Keyframe] = [Keyframe(index: 0, value: samples[0])]
    while let start = found.last?.index, start < last {
      let reach: Int = furthest(from: start, in: samples)
      let next: Int = corners.partitionPoint { $0 > reach }
      // A move that an author wrote ends at a corner, and the one after it fits only from there.
      let ends: [Int] =
        corners[next...].prefix(Self.cornersTried).reversed() + corners[..<next].suffix(1).filter { $0 > start } + [
          reach
        ]
      for end in ends {
        guard let easing = easing(through: samples[start...end], among: easings) else { continue }
        found.append(Keyframe(index: end, value: samples[end], easing: easing))
        break
      }
    }
    return found
  }

  /// Whether the motion starts, stops or turns by more than 60 degrees at the middle one.
  private static func turns(_ three: ArraySlice<[Double]>) -> Bool {
    let (a, b, c): ([Double], [Double], [Double]) = (
      three[three.startIndex], three[three.startIndex + 1], three[three.startIndex + 2]
    )
    var (before, after, both): (Double, Double, Double) = (0, 0, 0)
    for axis in a.indices {
      let (first, second): (Double, Double) = (b[axis] - a[axis], c[axis] - b[axis])
      (before, after, both) = (before + first * first, after + second * second, both + first * second)
    }
    return before + after > 0 && both <= 0.5 * (before * after).squareRoot()
  }

  /// The end of the longest curve from a sample, by doubling and then halving. One step always fits.
  private func furthest(from start: Int, in samples: [[Double]]) -> Int {
    func fits(_ end: Int) -> Bool { end < samples.count && easing(through: samples[start...end], among: []) != nil }
    var length: Int = 1
    while fits(start + 2 * length) { length *= 2 }
    var step: Int = length / 2
    while step > 0 {
      if fits(start + length + step) { length += step }
      step /= 2
    }
    return start + length
  }

  private func easing(through samples: ArraySlice<[Double]>, among known: [Easing]) -> Easing? {
    let (first, last): ([Double], [Double]) = (samples[samples.startIndex], samples[samples.endIndex - 1])
    func fits(_ easing: Easing) -> Bool {
      samples.dropFirst().dropLast().enumerated().allSatisfy { offset, sample in
        let share: Double = easing.progress(at: Double(offset + 1) / Double(samples.count - 1))
        return sample.indices.allSatisfy { abs(first[$0].blended(with: last[$0], by: share) - sample[$0]) <= tolerance }
      }
    }
    return ([.linear] + known).first(where: fits) ?? [nearestSpline(to: samples)].first(where: fits)
  }

  /// By least squares. SMIL allows no control point outside the unit square.
  private func nearestSpline(to samples: ArraySlice<[Double]>) -> Easing {
    let first: [Double] = samples[samples.startIndex]
    let chord: [Double] = zip(samples[samples.endIndex - 1], first).map { $0 - $1 }
    let square: Double = chord.reduce(0) { $0 + $1 * $1 }
    var (early, late, target): (Point, Point, Point) = (.zero, .zero, .zero)
    for (offset, sample) in samples.enumerated() {
      let t = Double(offset) / Double(samples.count - 1)
      let share: Double = chord.indices.reduce(0) { $0 + (sample[$1] - first[$1]) * chord[$1] } / square
      let weights: Point = Point(1 - t, t) * (3 * t * (1 - t))
      (early, late, target) = (
        early + weights * weights.x, late + weights * weights.y, target + weights * (share - t * t * t)
      )
    }
    func height(_ numerator: Double) -> Double {
      ((numerator / early.cross(late)).clamped(to: 0...1) * heightSteps).rounded() / heightSteps
    }
    return .cubic(Point(Self.thirds.0, height(target.cross(late))), Point(Self.thirds.1, height(early.cross(target))))
  }
}
