import ReelAssets
import ReelGraphics
import ReelInputs
import ReelKeys
import ReelScene
import ReelSchema
import ReelSystem

extension Reel {
  /// The sound of a video. Other formats leave it out.
  public struct Audio: Configurable {
    /// A sound file or a recording, relative to the preset.
    ///
    /// It is nil for a silent track.
    public var file: String?
    /// When it begins, in the scene's time.
    public var at: Time = 0
    /// The part that plays, in the file's seconds.
    public var trim: TimeRange?
    /// A factor for its loudness.
    public var volume: Double = 1
    /// How long it takes to rise from silence.
    public var fadeIn: Time = 0
    /// How long it takes to fall silent, at its own end or the picture's.
    public var fadeOut: Time = 0

    /// A track with no sound, which some stores ask for.
    public static let silent: Audio = Audio()

    /// No track at all, not even a recording's own. A preset writes it as `none`.
    public static let omitted: Audio = Audio().with { $0.hasTrack = false }

    private(set) var hasTrack: Bool = true

    /// Sounds that are mixed. A preset writes them as a list.
    public static func mix(_ sounds: [Audio]) -> Audio { Audio().with { $0.parts = sounds } }

    fileprivate var parts: [Audio]?

    /// Creates the sound of a file.
    public init(file: String) { self.file = file }

    private init() {}
  }
}

private struct AudioSettings {
  var track: Soundtrack = Soundtrack()
  var trim: Trim = Trim()

  static let fields: FieldTable<Reel.Audio, Self> = FieldTable(
    "the audio", blank: .silent,
    [
      Field("file", \.file, .fileName, isRequired: true),
      Field("at", \.at, .time) { $0.track.begin = $1.value },
      Field("trim", \.trim, .timeRange, into: \.trim),
      Field("volume", \.volume, .volume, into: \.track.volume),
      Field("fadeIn", \.fadeIn, .duration) {
        $0.track.fadeIn = $1.value
      },
      Field("fadeOut", \.fadeOut, .duration) {
        $0.track.fadeOut = $1.value
      },
    ])
}

extension ValueType<Double, Double> {
  static let volume: Self = .number(0...100, units: [.percent])
}

extension ValueType<Reel.Audio, [Soundtrack]> {
  /// One sound, or a list of them.
  static let audio: Self = {
    let (one, list): (ValueType<Reel.Audio, Soundtrack?>, ValueType<[Reel.Audio], [Soundtrack?]>) = (
      .sound, ValueType<Reel.Audio, Soundtrack?>.sound.list(count: 0...100)
    )
    return Self(.oneOf([one.form, list.form])) { node, context in
      try node.items == nil ? one.decode(node, context) : .mix(list.decode(node, context))
    } lower: { audio, context in
      try (audio.parts == nil ? [one.lower(audio, context)] : list.lower(audio.sounds, context)).compactMap { $0 }
    }
  }()
}

extension Reel.Audio {
  fileprivate var sounds: [Reel.Audio] { parts?.flatMap(\.sounds) ?? [self] }
}

extension ValueType<Reel.Audio, Soundtrack?> {
  /// A map of keys, a file's name, `silent` or `none`.
  fileprivate static let sound: Self = Self(.oneOf([.text, AudioSettings.fields.form])) { node, context in
    guard node.entries == nil else { return try AudioSettings.fields.decode(node, context) }
    let name: String = try node.text(expecting: "a file's name, 'silent', 'none' or a map of keys")
    return ["silent": .silent, "none": .omitted][Spelling.key(name)] ?? Reel.Audio(file: name)
  } lower: { audio, context in
    let settings: AudioSettings = try AudioSettings.fields.lower(audio, onto: AudioSettings(), context)
    guard let name = audio.file else { return audio.hasTrack ? settings.track : nil }
    let file: FileReference = context["file"].file(named: name)
    guard let path = file.path else { throw context["file"].problem("there is no built-in file \(name.quoted)") }
    let sound: Soundtrack = try context["file"].reading(name.quoted) {
      try context.load.files.media(at: path, namedAt: file.location) { try Soundtrack(readingFileAt: path) }
    }
    let part: Range<Time> = try context["trim"].place.locating {
      try settings.trim.part(of: 0..<max(0, Time(approximating: sound.part.upperBound)), in: name.quoted)
    }
    var track: Soundtrack = settings.track
    (track.path, track.origin) = (path, sound.origin)
    track.part = part.lowerBound.value..<part.upperBound.value
    return track
  }
}
