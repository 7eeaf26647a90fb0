/// How an animation gets from one keyframe to the next.
package enum CalculationMode: String, CaseIterable, Sendable {
  case linear
  case discrete
  case paced
  case cubic
  case cubicPaced

  /// Whether the speed is even, whatever the key times say.
  var isPaced: Bool { self == .paced || self == .cubicPaced }
  var isCubic: Bool { self == .cubic || self == .cubicPaced }
}
