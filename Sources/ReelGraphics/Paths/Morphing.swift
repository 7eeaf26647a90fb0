extension Path {
  /// Paths of one structure blend point by point. Others are first brought to one structure.
  package func blended(with other: Path, by t: Double) -> Path {
    let direct: [Element] = zip(elements, other.elements).compactMap { $0.blended(with: $1, by: t) }
    if direct.count == elements.count, direct.count == other.elements.count { return Path(direct) }

    let own: [Subpath] = subpaths
    let theirs: [Subpath] = other.subpaths
    let count: Int = max(own.count, theirs.count)
    return Path(
      (0..<count).map { index in
        // A subpath without a partner grows from, or shrinks to, its own centre.
        let start: Subpath = index < own.count ? own[index] : theirs[index].collapsed
        let end: Subpath = index < theirs.count ? theirs[index] : own[index].collapsed
        return start.blended(with: end, by: t, mayReverse: count == 1)
      })
  }
}

extension Path.Element {
  /// Nil for elements of different kinds.
  fileprivate func blended(with other: Path.Element, by t: Double) -> Path.Element? {
    switch (self, other) {
    case (.move(let a), .move(let b)): .move(a.blended(with: b, by: t))
    case (.line(let a), .line(let b)): .line(a.blended(with: b, by: t))
    case (.curve(let a1, let a2, let a), .curve(let b1, let b2, let b)):
      .curve(a1.blended(with: b1, by: t), a2.blended(with: b2, by: t), to: a.blended(with: b, by: t))
    case (.close, .close): .close
    default: nil
    }
  }
}

extension Subpath {
  /// Enough pieces that a shape's corners find a near place on the other.
  private static let leastPieces: Int = 48

  /// A longer loop tries only some of its starts, or the search would take quadratic time.
  private static let maxStartsTried: Int = 128

  /// Added to every curve's length, so that a subpath collapsed to a point still shares out its cuts.
  private static let leastLength: Double = 1e-9

  var collapsed: Subpath {
    let center: Point = Rect(around: curves.map(\.start) + curves.map(\.end)).center
    return Subpath(curves: [Cubic(center, center, center, center)], isClosed: isClosed)
  }

  /// Only a lone subpath may be reversed; in others, the direction decides what is a hole.
  func blended(with other: Subpath, by t: Double, mayReverse: Bool) -> Subpath {
    let count: Int = max(Self.leastPieces, curves.count, other.curves.count)
    let isLoop: Bool = isClosed && other.isClosed
    let start: [Cubic] = cut(into: count)
    var end: [Cubic] = other.cut(into: count)
    if isLoop {
      end = Self.nearestRotation(of: mayReverse ? [end, other.reversed.cut(into: count)] : [end], to: start)
    }
    return Subpath(curves: zip(start, end).map { $0.blended(with: $1, by: t) }, isClosed: isLoop)
  }

  /// A loop may start anywhere, so the start is chosen that makes the points travel least.
  private static func nearestRotation(of loops: [[Cubic]], to start: [Cubic]) -> [Cubic] {
    var best: (loop: [Cubic], offset: Int, travel: Double) = (loops[0], 0, .infinity)
    for loop in loops {
      for offset in stride(from: 0, to: loop.count, by: 1 + loop.count / maxStartsTried) {
        let travel: Double = start.indices.reduce(0) { sum, index in
          let step: Point = loop[(index + offset) % loop.count].start - start[index].start
          return sum + step.dot(step)
        }
        if travel < best.travel { best = (loop, offset, travel) }
      }
    }
    return Array(best.loop[best.offset...] + best.loop[..<best.offset])
  }

  /// The same line as `count` curves, with the extra cuts shared out by length.
  private func cut(into count: Int) -> [Cubic] {
    let lengths: [Double] = curves.map {
      ($0.first - $0.start).length + ($0.second - $0.first).length + ($0.end - $0.second).length + Self.leastLength
    }
    let total: Double = lengths.reduce(0, +)
    let spare: Int = count - curves.count
    var covered: Double = 0
    var given: Int = 0
    return curves.indices.flatMap { index in
      covered += lengths[index]
      let share: Int = Int(saturating: (covered / total * Double(spare)).rounded()).clamped(to: given...spare)
      let due: Int = index == curves.count - 1 ? spare : share
      defer { given = due }
      let parts: Int = 1 + due - given
      return (0..<parts).map {
        curves[index].part(from: Double($0) / Double(parts), to: Double($0 + 1) / Double(parts))
      }
    }
  }
}
