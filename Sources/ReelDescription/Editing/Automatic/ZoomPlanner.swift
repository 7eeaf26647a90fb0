import ReelAssets
import ReelGraphics
import ReelScene

/// Chooses few and long zooms, none of which hides an event, even while the camera moves.
struct ZoomPlanner {
  /// In the edited time.
  private struct Shot {
    let during: Range<Double>
    let rect: Rect
    let worth: Double
  }

  /// Less is not worth the move, and more shows a recording's pixels.
  private static let factors: ClosedRange<Double> = 1.3...2.5

  /// The room around the action, as a share of the picture on each side. It also covers what was too faint to be found.
  private static let margin: Double = 0.06

  /// One change that is taller than this share of the picture is a scroll. Its list is wider than the text that is seen to move.
  private static let maxLocalHeight: Double = 0.5

  /// In seconds: the shortest zoom, the least action that earns one, and how long it stays after that.
  private static let minLength: Double = 1.5
  private static let minAction: Double = 1
  private static let linger: Double = 0.6
  private static let move: Double = Camera.moveDuration.value

  /// What each zoom must be worth more than, so that neighbours share one: a second and a half at 1.3 times is about 0.4.
  private static let costOfMove: Double = 0.35

  /// Keeps the search linear in the recording's length.
  private static let maxEventsInShot: Int = 300

  private let events: [ScreenActivity.Event]
  private let map: TimeMap
  private let picture: Rect

  /// The events are in the file's time.
  init(events: [ScreenActivity.Event], map: TimeMap, picture: Rect) {
    self.map = map
    self.picture = picture
    self.events = events.compactMap { event in
      let rect: Rect = event.rect.intersection(picture)
      let isScroll: Bool = rect.height > Self.maxLocalHeight * picture.height
      return map.times(showing: event.during.exact).map {
        ScreenActivity.Event(during: $0.lowerBound.value..<$0.upperBound.value, rect: isScroll ? picture : rect)
      }
    }.sorted { $0.during.lowerBound < $1.during.lowerBound }
  }

  /// In the file's time. Of all sets of shots that leave the camera time to move, it is the one that is worth most.
  var zooms: [(during: Range<Double>, rect: Rect)] {
    let shots: [Shot] = events.indices.flatMap(shots(from:)).sorted { $0.during.upperBound < $1.during.upperBound }
    // For each shot, the best set that ends with it; and for the first so many, the last shot of their best set.
    var chains: [(worth: Double, before: Int?)] = []
    var leaders: [Int?] = [nil]
    func worth(_ last: Int?) -> Double { last.map { chains[$0].worth } ?? 0 }
    for (index, shot) in shots.enumerated() {
      func count(endingBy lead: Double) -> Int {
        shots.partitionPoint { $0.during.upperBound > shot.during.lowerBound - lead }
      }
      let apart: Int = count(endingBy: 2 * Self.move + 1e-6)
      var before: Int? = leaders[apart]
      for other in apart..<count(endingBy: Self.move - 1e-6)
      where worth(other) > worth(before) && hidesNothing(panningFrom: shots[other], to: shot) {
        before = other
      }
      chains.append((worth(before) + shot.worth, before))
      leaders.append(worth(index) > worth(leaders[index]) ? index : leaders[index])
    }
    return sequence(state: leaders[shots.count]) { (last: inout Int?) -> Shot? in
      defer { last = last.flatMap { chains[$0].before } }
      return last.map { shots[$0] }
    }.reversed().map { (shot: Shot) in
      let ends: [Double] = [shot.during.lowerBound, shot.during.upperBound].map {
        map.fileTime(at: Time(approximating: $0)).value.tenths()
      }
      return (ends[0]..<ends[1], shot.rect)
    }.filter { !$0.0.isEmpty }
  }

  /// Between two shots that are close, the camera goes straight from one to the other. All along it shows what both do.
  private func hidesNothing(panningFrom first: Shot, to second: Shot) -> Bool {
    let shared: Rect = first.rect.intersection(second.rect)
    return events[..<events.partitionPoint { $0.during.lowerBound >= second.during.lowerBound }].reversed().allSatisfy {
      $0.during.upperBound <= first.during.upperBound || shared.union($0.rect) == shared
    }
  }

  /// Those that begin with this event, and end with it or a later one.
  private func shots(from first: Int) -> [Shot] {
    let running: [ScreenActivity.Event] = events[..<first].filter {
      $0.during.upperBound + Self.move > events[first].during.lowerBound
    }
    var (shots, area, end, action): ([Shot], Rect, Double, Double) = ([], .null, 0, 0)
    for last in events.indices[first...].prefix(Self.maxEventsInShot) {
      let event: ScreenActivity.Event = events[last]
      area = area.union(event.rect)
      guard let window = window(around: area) else { break }
      action += max(0, event.during.upperBound - max(end, event.during.lowerBound))
      end = max(end, event.during.upperBound)
      func isOutside(_ other: ScreenActivity.Event) -> Bool { window.union(other.rect) != window }
      let free: Double = running.filter(isOutside).map(\.during.upperBound).max() ?? 0
      let next: ScreenActivity.Event? = events[(last + 1)...].prefix {
        $0.during.lowerBound < end + Self.minLength + Self.move
      }.first(where: isOutside)
      // The whole picture is seen first and last, so that the viewer knows where this is, and a loop closes.
      let start: Double = max(events[first].during.lowerBound, free + Self.move).tenths(.up)
      let latest: Double = ((next?.during.lowerBound ?? map.length.value) - Self.move).tenths(.down)
      let worth: Double = Maths.logarithm(picture.width / window.width)
      for stop in Set([end, end + Self.linger].map { min(latest, max($0, start + Self.minLength).tenths(.up)) })
        .sorted()
      where stop - start >= Self.minLength - 1e-6 && action >= Self.minAction {
        shots.append(
          Shot(
            during: start..<stop, rect: window, worth: (min(stop, end + Self.linger) - start) * worth - Self.costOfMove)
        )
      }
    }
    return shots
  }

  /// What a zoom to this area shows, in whole pixels; nil if the area is too large for one.
  private func window(around area: Rect) -> Rect? {
    let share: Double = max(
      max(area.width / picture.width, area.height / picture.height) + 2 * Self.margin, 1 / Self.factors.upperBound)
    let size = Size((picture.width * share).rounded(.up), (picture.height * share).rounded(.up))
    guard max(size.width / picture.width, size.height / picture.height) * Self.factors.lowerBound <= 1 else {
      return nil
    }
    let x: Double = (area.center.x - size.width / 2).rounded().clamped(to: picture.minX...picture.maxX - size.width)
    let y: Double = (area.center.y - size.height / 2).rounded().clamped(to: picture.minY...picture.maxY - size.height)
    return Rect(origin: Point(x, y), size: size)
  }
}
