import ReelGraphics

/// A finger on the screen, shown as a simulator shows it.
package struct Touch: Sendable {
  /// The least size that Apple's guidelines give a target for a finger, in points.
  private static let diameter: Double = 44

  /// Gray inside a white ring, so that it shows on light and on dark.
  private static let color: Color = Color(white: 0.5, alpha: 0.55)
  private static let ringColor: Color = Color(white: 1, alpha: 0.85)
  private static let ringWidth: Double = 2

  /// How much larger it looks above the screen, and how long it takes to come down or lift.
  private static let liftedGrowth: Double = 0.4
  private static let fadeTime: Time = Time(3, over: 20)

  private let start: Point
  private let travel: Point
  private let begin: Time
  private let duration: Time
  private let easing: Easing

  /// A tap has no travel and no duration.
  package init(at start: Point, travel: Point = .zero, begin: Time, duration: Time = 0, easing: Easing = .linear) {
    self.easing = easing
    self.start = start
    self.travel = travel
    self.begin = begin
    self.duration = duration
  }

  /// A tap at one point, or a swipe between two, which by default takes 0.4 s.
  package init(through points: [Point], begin: Time, duration: Time?) {
    self.init(
      at: points[0], travel: points[points.count - 1] - points[0], begin: begin,
      duration: duration ?? (points.count > 1 ? Time(2, over: 5) : 0), easing: .easeInEaseOut)
  }

  /// It comes down just before it acts, and lifts just after.
  package var layer: Layer {
    func fade(to value: Double, at time: Time) -> ProgressStep {
      ProgressStep(begin: time, duration: Self.fadeTime, target: value)
    }
    let contact = Progress(steps: [fade(to: 1, at: begin - Self.fadeTime), fade(to: 0, at: begin + duration)])
    let way = Progress(steps: [ProgressStep(begin: begin, duration: duration, easing: easing, target: 1)])
    let dot: Layer = Layer(name: "finger", frame: Rect(size: Size(Self.diameter, Self.diameter))).with {
      $0.backgroundColor = Self.color
      $0.cornerRadius = Self.diameter / 2
      $0.borderColor = Self.ringColor
      $0.borderWidth = Self.ringWidth
    }
    return dot.driven(by: [contact, way]) { layer, values in
      let scale: Double = 1 + Self.liftedGrowth - Self.liftedGrowth * values[0]
      layer.opacity = values[0]
      layer.transform.scale = Point(scale, scale)
      layer.position = start + travel * values[1]
    }
  }
}
