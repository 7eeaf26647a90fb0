/// A value at each sample of the animation. It is nil while nobody can see it, and may then be anything.
@usableFromInline
package struct Series<Value> {
  /// Just 1, if it never changes.
  @usableFromInline package let count: Int

  /// From its first value to its last, so that a short life costs little.
  @usableFromInline let stored: [Value?]
  @usableFromInline let start: Int

  @inlinable package init(_ samples: [Value?]) { self.init(samples, from: 0, of: samples.count) }

  @inlinable package init(constant value: Value) { self.init([value]) }

  @inlinable init(_ part: [Value?], from start: Int, of count: Int) {
    let end: Int = part.lastIndex { $0 != nil }.map { $0 + 1 } ?? 0
    let first: Int = part.firstIndex { $0 != nil } ?? 0
    self.count = count
    self.start = start + first
    stored = end - first == part.count ? part : Array(part[first..<end])
  }

  @inlinable package subscript(index: Int) -> Value? {
    let place: Int = count == 1 ? 0 : index - start
    return stored.indices.contains(place) ? stored[place] : nil
  }

  @inlinable package var samples: [Value?] { (0..<count).map { self[$0] } }

  @inlinable package var values: some Collection<Value> { stored.lazy.compactMap { $0 } }

  @inlinable package func map<Other>(_ transform: (Value) -> Other?) -> Series<Other> {
    Series<Other>(stored.map { $0.flatMap(transform) }, from: start, of: count)
  }

  @inlinable package func combined<Other, Result>(with other: Series<Other>, _ combine: (Value, Other) -> Result?)
    -> Series<Result>
  {
    let (first, length): (Int, Int) = count == 1 ? (other.start, other.stored.count) : (start, stored.count)
    let part: [Result?] = (first..<first + length).map { index in
      self[index].flatMap { own in other[index].flatMap { combine(own, $0) } }
    }
    return Series<Result>(part, from: first, of: max(count, other.count))
  }

  /// With each gap given the value before it, or at the start the one after it. Empty if it has none.
  @inlinable package var filled: [Value] {
    guard var held = values.first else { return [] }
    return (0..<count).map { index in
      held = self[index] ?? held
      return held
    }
  }

  /// Its shortest part that, repeated, makes the whole; with the sample that ends that part.
  @inlinable package func cycle(where isSame: (Value, Value) -> Bool) -> Series {
    let steps: Int = count - 1
    // What is seen for less than a cycle and a half would fit any.
    for period in stride(from: 2, through: min(steps / 2, 2 * values.count / 3), by: 1)
    where steps.isMultiple(of: period) {
      var part: [Value?] = Array(repeating: nil, count: period + 1)
      let repeats: Bool = (start..<start + stored.count).allSatisfy { index in
        guard let value = self[index] else { return true }
        let place: Int = index == steps ? period : index % period
        part[place] = part[place] ?? value
        return part[place].map { isSame($0, value) } == true
      }
      // Unless the end is like the start, the parts would not meet.
      if repeats, part[0].flatMap({ start in part[period].map { isSame(start, $0) } }) != false { return Series(part) }
    }
    return self
  }
}

extension Series: Sendable where Value: Sendable {}

extension Series where Value: Equatable {
  /// Of one sample, if all are equal.
  @inlinable package var condensed: Series {
    guard let first = values.first else { return Series([nil]) }
    return values.allSatisfy { $0 == first } ? Series(constant: first) : self
  }
}

extension Series where Value: Hashable {
  /// In the order in which they first come.
  @inlinable package var distinctValues: [Value] {
    var seen: Set<Value> = []
    return stored.compactMap { $0 }.filter { seen.insert($0).inserted }
  }
}
