import ReelGraphics

/// What a transition does over time: moves from one state to another, each played or dragged.
///
/// A state is a number: 0 and 1 for dismissed and presented, or a page's or a tab's index.
package struct Script: Sendable {
  /// A stretch of one move. The step's target is the share of the way from `origin` to `destination`.
  struct Segment: Sendable {
    let origin: Double
    let destination: Double
    let step: ProgressStep

    /// Whether it opens its move.
    let isFirst: Bool

    var value: Double { origin.blended(with: destination, by: step.target) }

    func step(to target: Double) -> ProgressStep {
      ProgressStep(begin: step.begin, duration: step.duration, easing: step.easing, target: target)
    }
  }

  /// How a drag turns into progress, and what happens when it ends.
  package struct Gesture: Sendable {
    /// Progress goes no further under the finger.
    package var cap: Double = 0.9

    /// Released above this, the move finishes; otherwise it returns.
    package var threshold: Double = 0.1
    package var completionSpeed: Double = 1
    package var isCancelled: Bool = false

    package init() {}
  }

  let initial: Double
  private(set) var segments: [Segment] = []

  /// Where the last move comes to rest.
  package private(set) var state: Double

  package init(initial: Double) {
    self.initial = initial
    state = initial
  }

  package var progress: Progress { Progress(initial: initial, steps: segments.map { $0.step(to: $0.value) }) }

  /// Plays a step whose target is the new state. Returns when it ends.
  @discardableResult
  package mutating func play(_ step: ProgressStep) -> Time {
    let whole = ProgressStep(begin: step.begin, duration: step.duration, easing: step.easing, target: 1)
    segments.append(Segment(origin: state, destination: step.target, step: whole, isFirst: true))
    state = step.target
    return step.end
  }

  /// A finger covers `distance` times the way to the step's target, at an even speed, and lets go.
  ///
  /// What is left takes its share of `transitionTime`. Returns when that ends.
  package mutating func drag(_ step: ProgressStep, distance: Double, gesture: Gesture, transitionTime: Time) -> Time {
    let reached: Double = min(distance, gesture.cap)
    let finishes: Bool = reached > gesture.threshold && !gesture.isCancelled
    let follow = ProgressStep(
      begin: step.begin, duration: step.duration * Time(approximating: distance > reached ? reached / distance : 1),
      easing: .linear, target: reached)
    let rest: Double = (finishes ? 1 - reached : reached) / gesture.completionSpeed
    let settle = ProgressStep(
      begin: step.end, duration: transitionTime * Time(approximating: rest), target: finishes ? 1 : 0)
    segments += [follow, settle].map {
      Segment(origin: state, destination: step.target, step: $0, isFirst: $0 == follow)
    }
    if finishes { state = step.target }
    return settle.end
  }
}
