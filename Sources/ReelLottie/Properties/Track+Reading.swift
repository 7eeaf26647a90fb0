import ReelGraphics
import ReelScene

extension Track {
  /// From a property's `k`. Whether that holds keyframes is told by its form, since exporters get `a` wrong.
  init(reading json: JSONValue, or fallback: Value?) throws {
    guard let keys = json.items, keys.first?["t"] != nil || keys.first?["s"] != nil else {
      self.init(try json.items?.isEmpty == true ? fallback ?? Value(json) : Value(json))
      return
    }
    var spans: [Span] = []
    var carried: Value?
    for (index, key) in keys.enumerated() {
      guard key.isObject else { throw key.failure("expected a keyframe") }
      // In the old form a keyframe has its end as `e`, and the last has only a time.
      guard let first = try key["s"].map(Value.init) ?? carried ?? fallback else {
        throw key.failure("the key 's' is missing")
      }
      let next: JSONValue? = keys.dropFirst(index + 1).first
      let holds: Bool = key.flag("h") || next == nil
      let last: Value = try holds ? first : (key["e"] ?? next?["s"]).map(Value.init) ?? first
      let start: Double = max(try key.number("t", or: 0), spans.last?.start ?? -.infinity)
      spans.append(
        Span(
          start: start, end: try next?.number("t", or: 0) ?? start, first: first, last: last,
          easings: holds ? [] : try Self.easings(of: key), route: try Self.route(of: key, from: first, to: last)))
      carried = last
    }
    self.init(spans[0].first, spans: spans.count > 1 ? spans : [])
  }

  private static func easings(of key: JSONValue) throws -> [Easing] {
    let lists: [[Double]] = try [key["o"]?["x"], key["o"]?["y"], key["i"]?["x"], key["i"]?["y"]].map {
      try $0?.numbers() ?? []
    }
    guard !lists.contains(where: \.isEmpty) else { return [.linear] }
    let easings: [Easing] = (0..<min(4, lists[0].count)).map { dimension in
      let numbers: [Double] = lists.map { $0.dropFirst(dimension).first ?? $0[0] }
      let isLinear: Bool = numbers[0] == numbers[1] && numbers[2] == numbers[3]
      return isLinear
        ? .linear
        : .cubic(Point(numbers[0].clamped(to: 0...1), numbers[1]), Point(numbers[2].clamped(to: 0...1), numbers[3]))
    }
    return easings.allSatisfy { $0 == easings[0] } ? [easings[0]] : easings
  }

  private static func route(of key: JSONValue, from first: Value, to last: Value) throws -> Measured<Cubic>? {
    guard let leaving = try key["to"].map(Vector.init)?.point, let arriving = try key["ti"].map(Vector.init)?.point,
      leaving != .zero || arriving != .zero, let start = (first as? Vector)?.point, let end = (last as? Vector)?.point
    else { return nil }
    // Uneven tangents change the pace sharply, so a route needs more chords than an outline does.
    return Measured(Cubic(start, start + leaving, end + arriving, end), chordCount: 100)
  }
}
