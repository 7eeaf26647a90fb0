import ReelGraphics

/// Changes the figures above it in its group, for every style that paints them: a trim, round corners, or an offset.
struct Modifier: Sendable {
  let isStill: Bool

  /// About how many vertices it makes of each.
  let growth: Double
  let apply: @Sendable ([[Subpath]], _ frame: Double) -> [[Subpath]]

  /// Nil for an item of another type.
  init?(_ json: JSONValue, type: String, _ reading: Reading) throws {
    let parts: [Track<Vector>]
    switch type {
    case "tm":
      parts = [try reading.number(json["s"]), try reading.number(json["e"], or: 100), try reading.number(json["o"])]
      let isOneLength: Bool = try json.integer("m") == 2
      growth = 1.25
      apply = { figures, frame in
        let trim = Trimming(
          from: parts[0].share(at: frame), to: parts[1].share(at: frame), offset: parts[2].number(at: frame) / 360)
        return isOneLength ? trim.apply(to: figures) : figures.flatMap { trim.apply(to: [$0]) }
      }
    case "rd":
      parts = [try reading.number(json["r"])]
      growth = 2
      apply = { figures, frame in
        let radius: Double = parts[0].number(at: frame)
        return radius > 0 ? figures.map { $0.compactMap { Outline($0).rounded(by: radius).subpath } } : figures
      }
    case "op":
      parts = [try reading.number(json["a"]), try reading.number(json["ml"], or: 4)]
      let join: StrokeStyle.Join = try Style.join(of: json)
      growth = 32
      apply = { figures, frame in
        figures.map {
          $0.compactMap {
            $0.offset(by: parts[0].number(at: frame), join: join, miterLimit: parts[1].number(at: frame))
          }
        }
      }
    default:
      return nil
    }
    isStill = parts.allSatisfy(\.isStill)
  }
}

/// Copies all that is above it in its group.
struct Repeater: Sendable {
  let isStill: Bool
  let maxCopies: Double

  /// The count, the offset, and the opacities of the first and the last copy.
  private let parts: [Track<Vector>]
  private let placement: Placement
  private let stacksDownwards: Bool

  init(_ json: JSONValue, _ reading: Reading) throws {
    parts = [
      try reading.number(json["c"], or: 1), try reading.number(json["o"]),
      try reading.number(json["tr"]?["so"], or: 100),
      try reading.number(json["tr"]?["eo"], or: 100),
    ]
    placement = try Placement(json["tr"], reading)
    stacksDownwards = try json.integer("m") == 2
    isStill = placement.isStill && parts.allSatisfy(\.isStill)
    maxCopies = parts[0].stops.reduce(1) { max($0, $1.parts.x.rounded(.up)) }
  }

  /// From back to front.
  func copies(at frame: Double) -> [(transform: Transform, opacity: Double)] {
    let count = Int(parts[0].number(at: frame).rounded(.up).clamped(to: 0...maxCopies))
    let copies: [(transform: Transform, opacity: Double)] = (0..<count).map { index in
      (
        placement.transform(at: frame, steps: Double(index) + parts[1].number(at: frame)),
        parts[2].share(at: frame).blended(
          with: parts[3].share(at: frame), by: Double(index) / Double(max(1, count - 1)))
      )
    }
    return stacksDownwards ? copies.reversed() : copies
  }
}
