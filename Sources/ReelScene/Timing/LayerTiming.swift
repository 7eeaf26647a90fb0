/// How a layer's time runs against its parent's.
package struct LayerTiming: Hashable, Sendable {
  package var begin: Time = 0
  package var speed: Rational = 1
  package var timeOffset: Time = 0

  package init(begin: Time = 0) {
    self.begin = begin
  }

  func localTime(at parentTime: Time) -> Time { (parentTime - begin) * speed + timeOffset }

  func parentTime(of localTime: Time) -> Time { (localTime - timeOffset) / speed + begin }
}
