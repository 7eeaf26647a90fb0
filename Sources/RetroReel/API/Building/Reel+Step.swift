import ReelSchema

extension Reel {
  /// One move of a bar's value.
  public struct Step: Sendable {
    let json: JSON

    /// Creates a step to a value from 0 to 1, which begins `delay` seconds after the step before it ends.
    public init(to value: Double, duration: Double = 1, delay: Double = 0, timing: Timing = .easeInEaseOut) {
      json = ["to": value.json, "duration": duration.json, "delay": delay.json, "timing": timing.json]
    }
  }
}
