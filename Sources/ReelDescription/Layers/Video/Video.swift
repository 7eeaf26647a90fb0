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
    /// The part of the picture that is kept, in the file's pixels: `[x, y, width, height]`. It is the layer's own size.
    public var crop: Frame?
    /// Cuts, speeds, zooms, captions and marks, in the file's seconds and pixels. `auto`, alone or among them, finds its own.
    public var edits: [Edit] = []
    /// A factor for the loudness of its own sound. By default 0, or 1 for a recording that is the preset and has no `audio`.
    public var volume: Double?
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
    Field("crop", \.crop, ValueType.rect.deferred),
    Field("edits", \.edits, .edits),
    Field("volume", \.volume, .volume),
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
    NaturalSize(try keptArea(of: settings.recording(named: file, context["file"]).size, context).size)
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
    let list: EditList = try editList(of: recording, times: times, trim: settings.trim, context)
    list.warnOfUnseen()

    var (image, retouching): (ImageContent, Retouching) = (settings.image, Retouching())
    let toUnit = Transform(unitSquareTo: Rect(size: Size(1 / recording.size.width, 1 / recording.size.height)))
    if list.crop.size != recording.size { image.contentsRect = toUnit.bounds(of: list.crop) }
    retouching.redactions = list.edits.redactions(in: times)
    retouching.statusBar = context.footage.recordedStatusBar(in: list.crop.size).map(
      Transform(unitSquareTo: image.contentsRect).bounds)
    let reference: FileReference = inFile.file(named: file)
    // An edited layer is found by its source, and so needs one of its own.
    let still: (any ImageSource)? = list.edits.isEmpty ? (recording as? PictureSequence)?.still : nil
    let source: any ImageSource = retouching.applied(
      to: still ?? FootageSource(recording, shelf: context.load.files.library.shelf(for: reference.path)))
    context.load.footage.append(
      ShownFootage(
        recording, source: source, crop: list.crop, edits: list.edits.map { ($0.name, $0.range) },
        activities: context.load.files.activityCache(for: reference)))
    (image.source, image.gravity) = (source, settings.playback.gravity)
    let content = VideoContent(image, times: times, map: list.map, timing: settings.playback.timing(in: layer))
    layer.content = content
    try add(list, over: content, source: source, to: &layer, context)

    // Only a recording that stands for the preset is named by a source that it implies.
    let isPreset: Bool =
      context.environment.enclosingPresets.isEmpty && reference.location?.source.impliedTree != nil
    if var sound = recording.sound, volume ?? (isPreset ? 1 : 0) > 0 {
      sound.volume = volume ?? 1
      context.load.sounds[ObjectIdentifier(source)] = (sound, isAskedFor: volume != nil)
    }
  }

  /// In whole pixels. The command line's crop takes the place of its own.
  private func keptArea(of size: Size, _ context: Lowering) throws -> Rect {
    guard let crop = try context.footage.crop ?? crop.map({ try ValueType.rect.deferred.lower($0, context["crop"]) })
    else {
      return Rect(size: size)
    }
    let area: Rect = try crop.lower { $0.size = size }
    try CheckedEdit.check(area, isRect: true, crop.context.with { $0.size = size })
    let corner = Point(min(area.minX.rounded(), size.width - 1), min(area.minY.rounded(), size.height - 1))
    return Rect(
      origin: Point(max(0, corner.x), max(0, corner.y)), size: Size(area.width.rounded(), area.height.rounded())
    )
    .intersection(Rect(size: size))
  }

  private func editList(of recording: any Recording, times: FrameTimes, trim: Trim, _ context: Lowering) throws
    -> EditList
  {
    let part: Range<Time> = try ([(trim, context["trim"])] + context.footage.trims).reduce(0..<times.length) {
      whole, next in
      try next.1.place.locating { try next.0.part(of: whole, in: file.quoted) }
    }
    let pending: [PendingEdit] = try ValueType.edits.lower(edits, context["edits"]) + context.footage.edits
    func check(_ edits: [PendingEdit]) throws -> [CheckedEdit] {
      try context.log.attemptEach(edits) { written, place in
        try CheckedEdit(written, length: times.length, place.with { $0.size = recording.size })
      }
    }
    let own = try EditList(
      check(pending.filter { !$0.written.isAutomatic }), part: part, crop: keptArea(of: recording.size, context))
    guard pending.contains(where: \.written.isAutomatic) || context.footage.isAutomatic && edits.isEmpty,
      times.starts.count > 1
    else { return own }
    let activity: ScreenActivity = try context.load.files.activityCache(for: context["file"].file(named: file))
      .activity(of: recording, redactions: own.edits.redactions(in: times))
    let automatic = AutomaticEdit(
      of: activity, part: part.lowerBound.value..<part.upperBound.value, picture: own.crop, beside: own.edits)
    return try EditList(own.edits + check(automatic.edits.map { ($0, context["edits"]) }), part: part, crop: own.crop)
  }

  /// The marks lie under the layer's own sublayers, and the captions over them.
  private func add(
    _ list: EditList, over content: VideoContent, source: any ImageSource, to layer: inout Layer, _ context: Lowering
  ) throws {
    guard !list.edits.isEmpty else { return }
    let marks: [Layer] = try list.marks()
    if !marks.isEmpty {
      let canvas: Layer = Layer(name: "marks", frame: Rect(size: list.crop.size), sublayers: marks).with {
        $0.masksToBounds = true
      }
      try context.count(layers: canvas.treeCount)
      layer.hold(canvas.playing(by: content.playhead), fittedBy: content.image.gravity)
    }
    let picture: Rect = content.image.gravity.frame(for: list.crop.size, in: layer.bounds)
    let placement: Transform = (Transform(unitSquareTo: list.crop).inverse ?? .identity).followed(
      by: Transform(unitSquareTo: picture))
    let work = CameraWork(list: list, source: source, placement: placement)
    guard let stage = context.footage.follower else { return try work.apply(to: &layer, within: picture) }
    stage.cameraWork.append(work)
  }
}
