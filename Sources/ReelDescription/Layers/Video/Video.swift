import ReelAssets
import ReelGraphics
import ReelInputs
import ReelKeys
import ReelLayout
import ReelScene
import ReelSchema
import ReelSystem

extension Reel {
  /// Footage: a video, an animated picture, or a folder of frames.
  public struct Video: LayerContent {
    /// A video; an animated GIF, APNG or WebP; or a folder or `%03d` pattern of pictures.
    public var file: String
    /// The part that plays, in the file's seconds: `2..8`, `2..` or `..8`.
    public var trim: TimeRange?
    /// The rate of a folder or a pattern. By default, 30.
    public var framesPerSecond: ExactNumber?
    /// When it begins. Until then it shows its first frame.
    public var at: Time = 0
    /// Whether it repeats for ever.
    public var loops: Bool
    /// How often it plays, in place of looping.
    public var repeats: ExactNumber?
    /// Whether it plays forwards and then backwards.
    public var autoreverses: Bool = false
    /// How it is fitted to the bounds. By default `resizeAspect`, or on a device's screen `resizeAspectFill`.
    public var contentsGravity: ContentsGravity?
    /// `nearest` keeps enlarged pixels sharp squares.
    public var magnificationFilter: MagnificationFilter = .linear

    /// Creates a video.
    public init(file: String, trim: TimeRange? = nil, loops: Bool = false) {
      self.file = file
      self.trim = trim
      self.loops = loops
    }
  }
}

struct VideoSettings: Sendable {
  var rate: FrameRate = InputFiles.usualFrameRate
  var trim: Trim = Trim()
  var image: ImageContent = ImageContent()
  var playback: Playback = Playback()

  static let own: [Field<Reel.Video, Self>] = [
    Field("file", \.file, .fileName, isRequired: true),
    Field("trim", \.trim, .timeRange, into: \.trim),
    Field("fps", \.framesPerSecond, .frameRate, into: \.rate),
    Field("magnificationFilter", \.magnificationFilter, .choice("filter"), into: \.image.magnificationFilter),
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

extension Reel.Video: SizedLayerKind {
  static let type: LayerType = LayerType(blank: Self(file: ""))
  static let settings: VideoSettings = VideoSettings()
  static let keys: [Field<Self, VideoSettings>] = VideoSettings.fields

  func sizing(_ layer: Layer, _ settings: VideoSettings, of written: Reel.Layer, _ context: Lowering) throws
    -> any Sizing
  {
    NaturalSize(try settings.recording(named: file, context["file"]).size)
  }

  func finish(_ layer: inout Layer, _ settings: VideoSettings, of written: Reel.Layer, _ context: Lowering) throws {
    let inFile: Lowering = context["file"]
    if repeats != nil { try context.place.refuse(["loop": loops], beside: "repeatCount") }
    let recording: any Recording = try settings.recording(named: file, inFile)
    for note in recording.notes { inFile.report(.warning, "\(file.quoted) \(note)") }
    if framesPerSecond != nil, !(recording is PictureSequence) {
      context["fps"].report(.warning, "\(file.quoted) has its own times; to change its pace, give 'speed'")
    }
    let isOnItsClock: Bool = recording.times.ticksPerSecond == recording.times.rate
    let times: FrameTimes =
      (isOnItsClock ? nil : context.environment.rate.flatMap(recording.times.aligned)) ?? recording.times
    let part: Range<Time> = try context["trim"].place.locating {
      try settings.trim.part(of: 0..<times.length, in: file.quoted)
    }
    var image: ImageContent = settings.image
    image.source = FootageSource(recording)
    image.gravity = settings.playback.gravity
    layer.content = VideoContent(image, times: times, part: part, timing: settings.playback.timing(in: layer))
    context.load.recordings.append(recording)
    // Footage inside a scene is silent. Only a recording that stands for the preset is named by a source that it implies.
    guard context.environment.enclosingPresets.isEmpty, inFile.file(named: file).location?.source.impliedTree != nil,
      var sound = recording.sound, layer.timing.speed > 0
    else { return }
    sound.part = part.lowerBound.value..<part.upperBound.value
    sound.begin = layer.timing.parentTime(of: settings.playback.timing.begin).value
    (sound.speed, sound.followsPicture) = (layer.timing.speed.value, true)
    context.load.recordingsSound = sound
  }
}
