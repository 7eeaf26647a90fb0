import ReelGraphics

/// Slides the contents of tabs. A move puts its tab beside those in view, and then shifts them all together.
struct TabStrip {
  /// For each tab, how many widths to the right of the view its content is.
  private(set) var distances: [Progress]
  /// The tabs that take part in the last move, with their distances when it began.
  private var places: [Int: Double]

  init(count: Int, script: Script) {
    distances = (0..<count).map { Progress(initial: Double($0) == script.initial ? 0 : 1) }
    places = [Int(script.initial): 0]
    for leg in script.legs where leg.origin != leg.destination {
      if leg.isFirst { lineUp(for: leg) }
      let origin: Double = places[Int(leg.origin)] ?? 0
      let shift: Double = origin.blended(with: places[Int(leg.destination)] ?? 0, by: leg.step.target)
      for (tab, place) in places { distances[tab].add(leg.step(to: place - shift)) }
    }
  }

  private mutating func lineUp(for leg: Script.Leg) {
    let begin: Time = leg.step.begin
    var inView: [Int: Double] = [:]
    for tab in places.keys {
      let distance: Double = distances[tab].value(at: begin)
      if abs(distance) < 1 || tab == Int(leg.origin) {
        inView[tab] = distance
      } else {
        // It may still have been on its way in.
        distances[tab].add(ProgressStep(begin: begin, duration: 0, target: distance))
      }
    }
    places = inView
    guard places[Int(leg.destination)] == nil else { return }
    let place: Double = leg.destination > leg.origin ? (inView.values.max() ?? 0) + 1 : (inView.values.min() ?? 0) - 1
    places[Int(leg.destination)] = place
    distances[Int(leg.destination)].add(ProgressStep(begin: begin, duration: 0, target: place))
  }
}
