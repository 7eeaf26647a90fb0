import ReelKeys
import ReelScene
import ReelSchema

/// The keys that videos and Lottie animations share, lowered.
struct Playback: Sendable {
  var gravity: ContentsGravity = .resizeAspect
  var timing: MediaTiming = MediaTiming(duration: 0)

  /// `at` is a time of the parent's, so the layer's own speed does not bring it forward.
  func timing(in layer: Layer) -> MediaTiming {
    var own: MediaTiming = timing
    if layer.timing.speed > 0 { own.begin = timing.begin * layer.timing.speed }
    return own
  }

  static func fields<Owner>(
    at: WritableKeyPath<Owner, Reel.Time> & Sendable, loops: WritableKeyPath<Owner, Bool> & Sendable,
    repeats: WritableKeyPath<Owner, Reel.ExactNumber?> & Sendable,
    autoreverses: WritableKeyPath<Owner, Bool> & Sendable,
    gravity: WritableKeyPath<Owner, Reel.ContentsGravity?> & Sendable
  ) -> [Field<Owner, Playback>] {
    [
      Field("at", at, .time, into: \.timing.begin),
      Field("loop", loops, .boolean) {
        $0.timing.repeats = $1 ? .forever : .count(1)
      },
      Field("repeatCount", repeats, .repeatCount, into: \.timing.repeats),
      Field("autoreverses", autoreverses, .boolean, into: \.timing.autoreverses),
      Field("contentsGravity", gravity, .choice("gravity"), into: \.gravity),
    ]
  }
}
