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
