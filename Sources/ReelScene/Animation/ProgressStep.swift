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
