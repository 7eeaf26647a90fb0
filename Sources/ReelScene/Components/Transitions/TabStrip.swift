import ReelGraphics

/// Slides the contents of tabs, as pages of a strip. A move puts its tab at that end of the strip on which it lies.
struct TabStrip {
  private let initial: Double
  /// For each tab, the steps of its distance.
  private var steps: [[ProgressStep]]
  /// The place on the strip, a whole number, of each tab that is on it. They have no gap between them.
  private var places: [Int: Double]
  /// The place that is in view.
  private var offset: Progress = Progress()

  init(count: Int, script: Script) {
    initial = script.initial
    steps = Array(repeating: [], count: count)
    places = [Int(script.initial): 0]
    for segment in script.segments where segment.origin != segment.destination {
      if segment.isFirst { lineUp(for: segment) }
      let origin: Double = places[Int(segment.origin)] ?? 0
      let target: Double = origin.blended(with: places[Int(segment.destination)] ?? 0, by: segment.step.target)
      offset.add(segment.step(to: target))
      for (tab, place) in places { steps[tab].append(segment.step(to: place - target)) }
    }
  }

  /// For each tab, how many widths to the right of the view its content is.
  var distances: [Progress] { steps.indices.map { Progress(initial: Double($0) == initial ? 0 : 1, steps: steps[$0]) } }

  /// Keeps the tabs from those in view to the one that is being left, which an interrupted move may not have reached.
  private mutating func lineUp(for segment: Script.Segment) {
    let shown: Double = offset.value(at: segment.step.begin)
    let origin: Double = places[Int(segment.origin)] ?? shown
    let kept: ClosedRange<Double> = min(shown.rounded(.down), origin)...max(shown.rounded(.up), origin)
    func stop(_ tab: Int, at place: Double) {
      steps[tab].append(ProgressStep(begin: segment.step.begin, duration: 0, target: place - shown))
    }
    for (tab, place) in places where !kept.contains(place) { stop(tab, at: place) }
    places = places.filter { kept.contains($0.value) }
    guard places[Int(segment.destination)] == nil else { return }
    let place: Double =
      segment.destination > segment.origin ? (places.values.max() ?? 0) + 1 : (places.values.min() ?? 0) - 1
    places[Int(segment.destination)] = place
    stop(Int(segment.destination), at: place)
  }
}
