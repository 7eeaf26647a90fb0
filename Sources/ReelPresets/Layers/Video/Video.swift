import ReelAssets
import ReelGraphics
import ReelScene
import ReelSchema

extension Reel {
  /// Footage: a video, an animated picture, or a folder of frames.
  public struct Video: LayerContent {
    /// The path of the file, of the folder, or of a pattern such as `f_%03d.png`.
    public var file: String
    /// The part that plays, in the file's seconds; nil for all.
    public var trim: TimeRange?
    /// The rate of a folder or a pattern; nil for 30.
    public var framesPerSecond: ExactNumber?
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
    /// How it is drawn larger than it is.
    public var magnificationFilter: MagnificationFilter = .linear

    /// Creates a video.
    public init(file: String, trim: TimeRange? = nil, loops: Bool = false) {
      self.file = file
      self.trim = trim
      self.loops = loops
    }
  }
}

private struct VideoSettings: Sendable {
  var rate: FrameRate = InputFiles.usualFrameRate
  var trim: Trim = Trim()
  var image: ImageContent = ImageContent()
  var playback: Playback = Playback()

  static let own: [Field<Reel.Video, Self>] = [
    Field(
      "file", \.file, .fileName, isRequired: true,
      "A video; an animated GIF, APNG or WebP; or a folder or `%03d` pattern of pictures."
    ) { _, _ in },
    Field(
      "trim", \.trim, .timeRange, into: \.trim, "The part that plays, in the file's seconds: `2..8`, `2..` or `..8`."),
    Field("fps", \.framesPerSecond, .frameRate, into: \.rate, default: "30", "The rate of a folder or a pattern."),
    Field(
      "magnificationFilter", \.magnificationFilter, .choice("filter"), into: \.image.magnificationFilter,
      default: "linear", "`nearest` keeps enlarged pixels sharp squares."),
  ]

  static let fields: [Field<Reel.Video, Self>] =
    own
    + Playback.fields(
      at: \Reel.Video.at, loops: \.loops, repeats: \.repeats, autoreverses: \.autoreverses, gravity: \.contentsGravity
    )
    .map { $0.inside(\.self, into: \.playback) }

  func recording(named name: String, _ context: Lowering) throws -> any Recording {
    try context.reading(name.quoted) { try context.load.files.recording(context.file(named: name), rate: rate) }
  }
}

extension LayerType {
  static let video: LayerType = LayerType(
    "video", "Footage, played at its own times. Only `masksToBounds` rounds its corners or clips it.",
    blank: Reel.Video(file: ""), settings: VideoSettings(), keys: VideoSettings.fields
  ) { _, settings, written, context in
    NaturalSize(try settings.recording(named: written.content.file, context["file"]).size)
  } finish: { layer, settings, written, context in
    let (video, inFile): (Reel.Video, Lowering) = (written.content, context["file"])
    if video.repeats != nil { try context.place.refuse(["loop": video.loops], beside: "repeatCount") }
    let recording: any Recording = try settings.recording(named: video.file, inFile)
    for note in recording.notes { inFile.report(.note, "\(video.file.quoted) \(note)") }
    if video.framesPerSecond != nil, !(recording is PictureSequence) {
      context["fps"].report(.note, "\(video.file.quoted) has its own times; to change its pace, give 'speed'")
    }
    let part: Range<Time> = try context["trim"].place.claiming {
      try settings.trim.part(of: 0..<recording.times.length, in: video.file.quoted)
    }
    var image: ImageContent = settings.image
    image.source = FootageSource(recording)
    image.gravity = settings.playback.gravity
    layer.content = VideoContent(image, times: recording.times, part: part, timing: settings.playback.timing)
    context.load.recordings.append(recording)
  }
}
