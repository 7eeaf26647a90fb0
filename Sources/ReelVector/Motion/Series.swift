/// A value at each sample of the animation. It is nil while nobody can see it, and may then be anything.
struct Series<Value> {
  /// Just one, if it never changes.
  let samples: [Value?]

  init(_ samples: [Value?]) {
    self.samples = samples
  }

  init(constant value: Value) {
    samples = [value]
  }

  subscript(index: Int) -> Value? { samples[samples.count == 1 ? 0 : index] }

  var values: some Collection<Value> { samples.lazy.compactMap { $0 } }

  func map<Other>(_ transform: (Value) -> Other?) -> Series<Other> {
    Series<Other>(samples.map { $0.flatMap(transform) })
  }

  func combined<Other, Result>(with other: Series<Other>, _ combine: (Value, Other) -> Result?) -> Series<Result> {
    Series<Result>(
      (0..<max(samples.count, other.samples.count)).map { index in
        self[index].flatMap { own in other[index].flatMap { combine(own, $0) } }
      })
  }

  /// With each gap given the value before it, or at the start the one after it. Empty if it has none.
  var filled: [Value] {
    guard var held = values.first else { return [] }
    return samples.map { sample in
      held = sample ?? held
      return held
    }
  }

  /// Its shortest part that, repeated, makes the whole; with the sample that ends that part.
  func cycle(where isSame: (Value, Value) -> Bool) -> Series {
    let steps: Int = samples.count - 1
    // What is seen for less than a cycle and a half would fit any.
    for period in stride(from: 2, through: min(steps / 2, 2 * values.count / 3), by: 1)
    where steps.isMultiple(of: period) {
      var part: [Value?] = Array(repeating: nil, count: period + 1)
      let repeats: Bool = samples.indices.allSatisfy { index in
        guard let value = samples[index] else { return true }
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

extension Series where Value: Equatable {
  /// Of one sample, if all are equal.
  var condensed: Series {
    guard let first = values.first else { return Series([nil]) }
    return values.allSatisfy { $0 == first } ? Series(constant: first) : self
  }
}

extension Series where Value: Hashable {
  /// In the order in which they first come.
  var distinctValues: [Value] {
    var seen: Set<Value> = []
    return Array(samples.compactMap { $0 }.filter { seen.insert($0).inserted })
  }
}
