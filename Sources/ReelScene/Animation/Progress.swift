import ReelGraphics

/// One move of a progress value, placed in time.
package struct ProgressStep: Hashable, Sendable {
  package var begin: Time
  package var duration: Time
  package var easing: Easing
  package var target: Double

  package init(begin: Time, duration: Time, easing: Easing = .easeInEaseOut, target: Double) {
    self.begin = begin
    self.duration = duration
    self.easing = easing
    self.target = target
  }

  package var end: Time { begin + duration }
}

/// A value that moves in steps. A step that interrupts another starts from the value then shown.
package struct Progress: Sendable {
  private let start: Double

  /// In the order in which they begin.
  private(set) var steps: [ProgressStep] = []

  /// The value from which each step starts.
  private var origins: [Double] = []
  private var change: @Sendable (Double) -> Double = { $0 }

  package init(initial: Double = 0, steps: [ProgressStep] = []) {
    start = initial
    for step in steps.sorted(by: { $0.begin < $1.begin }) { add(step) }
  }

  package var activity: Activity { steps.map(\.end).max().map(Activity.init(endingAt:)) ?? .still }

  package func value(at time: Time) -> Double {
    change(value(ofStep: steps.partitionPoint { $0.begin > time } - 1, at: time))
  }

  /// Adds a step, after any that begin at the same time.
  mutating func add(_ step: ProgressStep) {
    let place: Int = steps.partitionPoint { $0.begin > step.begin }
    steps.insert(step, at: place)
    origins.insert(value(ofStep: place - 1, at: step.begin), at: place)
    for index in place + 1..<steps.count {
      let origin: Double = value(ofStep: index - 1, at: steps[index].begin)
      // Once a step starts where it did before, so do all later ones.
      guard origin != origins[index] else { return }
      origins[index] = origin
    }
  }

  /// The value before the first step.
  package var initial: Double { change(start) }

  /// The same steps, with every value passed through `further`.
  func map(_ further: @escaping @Sendable (Double) -> Double) -> Progress {
    var mapped: Progress = self
    mapped.change = { [change] in further(change($0)) }
    return mapped
  }

  private func value(ofStep index: Int, at time: Time) -> Double {
    guard index >= 0 else { return start }
    let step: ProgressStep = steps[index]
    let fraction: Double = time < step.end ? ((time - step.begin) / step.duration).value : 1
    return origins[index].blended(with: step.target, by: step.easing.progress(at: fraction))
  }

  /// Animations that take a property to `measure` of each target.
  func animations(of property: LayerProperty, measure: (Double) -> Double) -> [Animation] {
    steps.map {
      Animation(
        .basic(property, to: measure(change($0.target)).animatedValue),
        timing: MediaTiming(begin: $0.begin, duration: $0.duration),
        easing: $0.easing)
    }
  }
}
