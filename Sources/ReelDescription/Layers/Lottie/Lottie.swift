import ReelGraphics
import ReelKeys
import ReelLayout
import ReelLottie
import ReelScene
import ReelSchema

extension Reel {
  /// A Lottie animation, played at its own rate.
  public struct Lottie: LayerContent {
    /// Its JSON, `.lottie` or `.tgs` file, relative to the preset.
    public var file: String
    /// The id of one of a `.lottie`'s animations. By default, the one that it opens with.
    public var animation: String?
    /// The id of one of a `.lottie`'s themes. By default, the one that it gives that animation.
    public var theme: String?
    /// The frames that play, by the file's own numbers. By default, all.
    public var frames: ClosedRange<Int>?
    /// The name of the part that plays, in place of `frames`.
    public var marker: String?
    /// New colors, by a path of names such as `Check.Fill 1`, or by the color in the file.
    public var colors: [Keyed<String, Color>] = []
    /// When it begins. Until then it shows its first frame.
    public var at: Time = 0
    /// Whether it repeats for ever.
    public var loops: Bool
    /// How often it plays, in place of looping.
    public var repeats: ExactNumber?
    /// Whether it plays forwards and then backwards.
    public var autoreverses: Bool = false
    /// How it is fitted to the bounds. By default, `resizeAspect`.
    public var contentsGravity: ContentsGravity?

    /// Creates a Lottie animation.
    public init(file: String, loops: Bool = false) {
      self.file = file
      self.loops = loops
    }
  }
}

struct LottieSettings: Sendable {
  /// Layers end at the file's last frame, so one that has played rests this many frames before that.
  private static let restingMargin: Double = 0.001

  var file: LottieFile?
  var frames: ClosedRange<Int>?
  var colors: [(key: String, color: Color)] = []
  var playback: Playback = Playback()

  private static let own: [Field<Reel.Lottie, Self>] = [
    Field("file", \.file, .lottieFile, isRequired: true) { $0.file = $1 },
    Field("animation", \.animation, .text),
    Field("theme", \.theme, .text),
    Field("frames", \.frames, .frameRange, into: \.frames),
    Field("marker", \.marker, .text),
    Field("colors", \.colors, colorMap, into: \.colors),
  ]

  static let fields: [Field<Reel.Lottie, Self>] =
    own
    + Playback.fields(
      at: \Reel.Lottie.at, loops: \.loops, repeats: \.repeats, autoreverses: \.autoreverses, gravity: \.contentsGravity
    )
    .map { $0.inside(\.self, into: \.playback) }

  private static let colorMap: ValueType<[Reel.Keyed<String, Reel.Color>], [(key: String, color: Color)]> = ValueType(
    .dictionary(ValueType<Reel.Color, Color>.color.form)
  ) { node, context in
    try context.log.attemptEach(node.entries(expecting: "a map of names or colors, and new colors")) {
      Reel.Keyed($0.name, try ValueType<Reel.Color, Color>.color.decode($0.value, context))
    }
  } lower: { colors, context in
    try context.log.attemptEach(colors) {
      ($0.key, try ValueType<Reel.Color, Color>.color.lower($0.value, context[$0.key]))
    }
  }

  /// The frames that play, and the latest that is shown.
  func part(of file: LottieFile, marker: String?, _ context: Lowering) throws -> (frames: Range<Double>, last: Double) {
    if let frames {
      try context.place.refuse(["marker": marker != nil], beside: "frames")
      let all: Range<Int> = Int(file.frames.lowerBound.rounded(.down))..<Int(file.frames.upperBound.rounded(.up))
      guard Range(frames).clamped(to: all) == Range(frames) else {
        throw context["frames"].problem("the file's frames are \(all.lowerBound)..\(all.upperBound - 1)")
      }
      return (Double(frames.lowerBound)..<Double(frames.upperBound + 1), Double(frames.upperBound))
    }
    guard let marker else { return (file.frames, file.frames.upperBound - Self.restingMargin) }
    guard let index = file.markers.firstIndex(where: { $0.name == marker }) else {
      let cause: String =
        file.markers.isEmpty
        ? "the file has no markers" : Spelling.unknown("marker", marker, among: file.markers.map(\.name))
      throw context["marker"].problem(cause)
    }
    // One without a length runs to the next.
    let own: Range<Double> = file.markers[index].frames
    let next: Double? = file.markers.map(\.frames.lowerBound).filter { $0 > own.lowerBound }.min()
    let end: Double = own.isEmpty ? max(own.lowerBound, next ?? file.frames.upperBound) : own.upperBound
    return (own.lowerBound..<end, min(end, file.frames.upperBound) - Self.restingMargin)
  }
}

extension Reel.Lottie: SizedLayerKind {
  static let type: LayerType = LayerType(blank: Self(file: ""))
  static let settings: LottieSettings = LottieSettings()
  static let keys: [Field<Self, LottieSettings>] = LottieSettings.fields

  func sizing(_ layer: Layer, _ settings: LottieSettings, of written: Reel.Layer, _ context: Lowering) throws
    -> any Sizing
  {
    NaturalSize(try settings.file.map { try chosen(in: $0, context).size } ?? Size(1, 1))
  }

  func finish(_ layer: inout Layer, _ settings: LottieSettings, of written: Reel.Layer, _ context: Lowering) throws {
    guard let file = try settings.file.map({ try chosen(in: $0, context) }) else { return }
    if animation == nil, file.animations.count > 1, let shown = file.animation {
      context["file"].report(
        .note,
        "\(self.file.quoted) holds \(file.animations.count) animations, of which \(shown.quoted) plays; 'animation' chooses"
      )
    }
    if repeats != nil {
      try context.place.refuse(["loop": loops], beside: "repeatCount")
    }
    let (frames, last): (Range<Double>, Double) = try settings.part(of: file, marker: marker, context)
    var timing: MediaTiming = settings.playback.timing(in: layer)
    timing.duration = Time(approximating: frames.upperBound - frames.lowerBound) / Rational(approximating: file.rate)
    timing.fillMode = .both
    var canvas: Layer = try LottieImport(named: self.file, context).canvas(
      of: file, variant: [animation, theme], colors: settings.colors)
    canvas.statedActivity = timing.activity
    canvas.sublayerTime = { [timing] time in
      Time(approximating: min(frames.lowerBound + (timing.passTime(at: time) ?? 0).value * file.rate, last))
    }
    layer.content = Drawing(.empty, as: "lottie")
    layer.hold(canvas, fittedBy: settings.playback.gravity)
  }

  private func chosen(in whole: LottieFile, _ context: Lowering) throws -> LottieFile {
    for case (let key, let id?, let offered) in [
      ("animation", animation, whole.animations), ("theme", theme, whole.themes),
    ] where !offered.contains(id) {
      throw context[key].problem(
        offered.isEmpty
          ? "the file has no \(key)s to choose from" : Spelling.unknown(key, id, among: offered.map(\.printable)))
    }
    return try context.load.once(for: context["file"].file(named: file), variant: [animation, theme]) {
      try context["file"].reading(file.quoted) { try whole.choosing(animation: animation, theme: theme) }
    }
  }
}
