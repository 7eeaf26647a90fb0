import ReelAssets
import ReelGraphics
import ReelScene
import ReelSchema

extension Reel {
  /// A Lottie animation, played at its own rate.
  public struct Lottie: LayerContent {
    /// The path of its JSON file.
    public var file: String
    /// The frames that play, by the file's own numbers; nil for all.
    public var frames: ClosedRange<Int>?
    /// When it begins. Until then it shows its first frame.
    public var at: Time = 0
    /// Whether it repeats for ever.
    public var loops: Bool
    /// How often it plays, in place of `loops`.
    public var repeats: ExactNumber?
    /// Whether it plays forwards and then backwards.
    public var autoreverses: Bool = false
    /// How it is fitted to the bounds.
    public var contentsGravity: ContentsGravity = .resizeAspect

    /// Creates a Lottie animation.
    public init(file: String, loops: Bool = false) {
      self.file = file
      self.loops = loops
    }
  }
}

private struct LottieSettings: Sendable {
  var file: LottieFile?
  var frames: ClosedRange<Int>?
  var playback: Playback = Playback()

  static let fields: [Field<Reel.Lottie, Self>] =
    [
      Field("file", \.file, LottieFile.type, isRequired: true, "Its JSON file, relative to the preset.") {
        $0.file = $1
      },
      Field(
        "frames", \.frames, .frameRange, into: \.frames,
        "The frames that play, by the file's own numbers. By default, all."),
    ]
    + Playback.fields(
      at: \Reel.Lottie.at, loops: \.loops, repeats: \.repeats, autoreverses: \.autoreverses, gravity: \.contentsGravity
    )
    .map { $0.inside(\.self, into: \.playback) }
}

extension LayerType {
  static let lottie: LayerType = LayerType(
    "lottie", "A Lottie animation, played at its own rate.", blank: Reel.Lottie(file: ""), settings: LottieSettings(),
    keys: LottieSettings.fields
  ) { _, settings, _, _ in
    NaturalSize(settings.file?.source.size ?? Size(1, 1))
  } finish: { layer, settings, written, context in
    guard let file = settings.file else { return }
    if written.content.repeats != nil {
      try context.place.refuse(["loop": written.content.loops], beside: "repeatCount")
    }
    let all: Range<Int> = file.outline.frames
    let frames: Range<Int> = settings.frames.map(Range.init) ?? all
    guard frames.clamped(to: all) == frames else {
      throw context["frames"].problem("the file's frames are \(all.lowerBound)..\(all.upperBound - 1)")
    }
    var image = ImageContent()
    image.source = file.source
    image.gravity = settings.playback.gravity
    layer.content = MovieContent(
      image, frames: frames, rate: Rational(approximating: file.outline.rate), timing: settings.playback.timing)
  }
}

/// A Lottie file that has been read.
private struct LottieFile: Sendable {
  private static let mostMebibytes: Int = 16

  let outline: LottieOutline
  let source: any ImageSource

  static let type: ValueType<String, LottieFile> = ValueType.fileName.then { name, context in
    let reference: FileReference = context.file(named: name)
    return try context.load.once(for: reference) {
      let file: LottieFile = try context.reading(name.quoted) {
        let bytes: [UInt8] = try context.load.files.bytes(of: reference, limit: mostMebibytes)
        let outline = try LottieOutline(bytes)
        return LottieFile(outline: outline, source: try outline.source(bytes))
      }
      for feature in file.outline.droppedFeatures {
        let cause: String = "\(name.quoted) uses \(feature), which rlottie leaves out"
        context.report(.warning, "\(cause); export it with those turned into plain shapes")
      }
      return file
    }
  }
}
