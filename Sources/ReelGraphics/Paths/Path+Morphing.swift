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

  fileprivate var collapsed: Subpath {
    let center: Point = Rect(around: curves.map(\.start) + curves.map(\.end)).center
    return Subpath(curves: [Cubic(center, center, center, center)], isClosed: isClosed)
  }

  /// Only a lone subpath may be reversed; in others, the direction decides what is a hole.
  fileprivate func blended(with other: Subpath, by t: Double, mayReverse: Bool) -> Subpath {
    let count: Int = max(Self.leastPieces, curves.count, other.curves.count)
    let start: [Cubic] = cut(into: count)
    var end: [Cubic] = other.cut(into: count)
    var shift: Int = 0
    var least: Double = .infinity
    // Two loops may start anywhere, so the starts are chosen that make the points travel least.
    for candidate in isClosed && other.isClosed ? [end] + (mayReverse ? [other.reversed.cut(into: count)] : []) : [] {
      for offset in stride(from: 0, to: count, by: 1 + count / 128) {
        let travel: Double = start.indices.reduce(0) { sum, index in
          let step: Point = candidate[(index + offset) % count].start - start[index].start
          return sum + step.dot(step)
        }
        if travel < least {
          end = candidate
          shift = offset
          least = travel
        }
      }
    }
    let mixed: [Cubic] = start.indices.map { index in
      let points: [Point] = zip(start[index].points, end[(index + shift) % count].points).map {
        $0.blended(with: $1, by: t)
      }
      return Cubic(points[0], points[1], points[2], points[3])
    }
    return Subpath(curves: mixed, isClosed: isClosed && other.isClosed)
  }

  /// The same line as `count` curves, with the extra cuts shared out by length.
  private func cut(into count: Int) -> [Cubic] {
    let lengths: [Double] = curves.map {
      ($0.first - $0.start).length + ($0.second - $0.first).length + ($0.end - $0.second).length + 1e-9
    }
    let total: Double = lengths.reduce(0, +)
    let spare: Int = count - curves.count
    var covered: Double = 0
    var given: Int = 0
    return curves.indices.flatMap { index in
      covered += lengths[index]
      let due: Int =
        index == curves.count - 1
        ? spare : Int(saturating: (covered / total * Double(spare)).rounded()).clamped(to: given...spare)
      defer { given = due }
      let parts: Int = 1 + due - given
      return (0..<parts).map {
        curves[index].part(from: Double($0) / Double(parts), to: Double($0 + 1) / Double(parts))
      }
    }
  }
}
