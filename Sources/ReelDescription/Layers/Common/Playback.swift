import ReelKeys
import ReelScene
import ReelSchema

/// The keys that videos and Lottie animations share, lowered.
struct Playback: Sendable {
  var gravity: ContentsGravity = .resizeAspect
  var timing: MediaTiming = MediaTiming(duration: 0)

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
