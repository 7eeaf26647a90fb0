import ReelAssets
import ReelScene
import ReelSchema

private struct LottieSettings: Sendable {
  var file: LottieFile?
  var frames: ClosedRange<Int>?
  var gravity: ContentsGravity = .resizeAspect
  var timing: MediaTiming = MediaTiming(duration: 0)
}

extension LayerType {
  static let lottie: LayerType = LayerType(
    "lottie", "A Lottie animation, played at its own rate.", settings: LottieSettings(),
    keys: [
      Key("file", \.file, LottieFile.kind.optional, isRequired: true, "Its JSON file, relative to the preset."),
      Key(
        "frames", \.frames, Kind.frameRange.optional,
        "The frames that play, by the file's own numbers. By default, all."),
      Key("at", \.timing.begin, .time, default: "0", "When it begins. Until then it shows its first frame."),
      Key("loop", .boolean, default: "false", "Repeats for ever.") { $0.timing.repeats = $1 ? .forever : .count(1) },
      Key("repeatCount", \.timing.repeats, .repeatCount, default: "1", "How often it plays, in place of `loop`."),
      Key("autoreverses", \.timing.autoreverses, .boolean, default: "false", "Plays forwards and then backwards."),
      Key("contentsGravity", \.gravity, .choice("gravity"), default: "resizeAspect", "How it is fitted to the bounds."),
    ]
  ) { layer, settings, node, _ in
    guard let file = settings.file else { return }
    try node.refuse("loop", beside: "repeatCount")
    let all: Range<Int> = file.outline.frames
    let frames: Range<Int> = settings.frames.map(Range.init) ?? all
    guard frames.clamped(to: all) == frames else {
      throw (node["frames"] ?? node).problem("the file's frames are \(all.lowerBound)..\(all.upperBound - 1)")
    }
    var image = ImageContent()
    image.source = file.source
    image.gravity = settings.gravity
    layer.content = MovieContent(
      image, frames: frames, rate: Rational(approximating: file.outline.rate), timing: settings.timing)
  }
}
