import ReelDescription
import ReelEncoders
import ReelGraphics
import ReelScene
import ReelSchema
import ReelSystem

/// Brings one output within a venue's rule. What the user chose stands, and is an error if it breaks the rule.
struct Delivery: Sendable {
  let venue: Venue
  let rule: Venue.Rule

  /// The keys of the preset that the user has overridden, as `Spelling.key`s.
  let chosenKeys: Set<String>

  /// The canvas to ask for; nil if the user has chosen a size, or the description's will do.
  func pixels(for description: Reel.Description, options: Reel.ExportOptions) -> Reel.Size? {
    guard let sides = rule.pixels?.map(Double.init), !hasChosenSize(options) else { return nil }
    let isTurned: Bool =
      venue.turns == true && !description.isResizable && description.size.width > description.size.height
    return Reel.Size(width: sides[isTurned ? 1 : 0], height: sides[isTurned ? 0 : 1])
  }

  func adapt(_ description: inout Reel.Description, options: Reel.ExportOptions) {
    if !hasChosenSize(options) {
      let limits: [Double?] = [
        rule.maxWidth.map { Double($0) / description.size.width },
        rule.maxHeight.map { Double($0) / description.size.height },
      ]
      description.scale = limits.compactMap { $0 }.reduce(description.scale, min)
    }
    if let fps = rule.fps?.map(Double.init), !chosenKeys.contains("fps"),
      description.framesPerSecond.map({ (fps[0]...fps[1]).contains($0.value) }) != true
    {
      description.framesPerSecond = Reel.ExactNumber(fps[1])
    }
    if rule.isOpaque == true {
      description.layers.insert(Reel.Layer(backgroundColor: description.background), at: 0)
      description.background = options.matte ?? .systemBackground
    }
  }

  func adapt(_ settings: inout ExportSettings, format: Reel.Format, preset: Preset) throws {
    if let limit = rule.maxBytes, let asked = settings.maxBytes, asked > limit {
      throw refusal(rule.byteLimit, "lower \(option: "maxBytes")")
    }
    if format.isAnimation { settings.maxBytes = settings.maxBytes ?? rule.maxBytes }
    if let rates = rule.bitRate {
      guard settings.encoder.quality == nil, settings.maxBytes == nil,
        (rates[0]...rates[1]).contains(settings.encoder.bitRate ?? rates[0])
      else {
        throw refusal(
          rule.bitRateLimit, "leave out \(option: "bitrate"), \(option: "quality") and \(option: "maxBytes")")
      }
      settings.encoder.bitRate = settings.encoder.bitRate ?? (rates[0] + rates[1]) / 2
    }
    settings.encoder.h264Level = rule.h264Level
    // A screenshot as footage counts as one frame of a folder's rate.
    let isStill: Bool = preset.scene.activity.naturalDuration(from: 0) <= Time(1, over: 30)
    if format == .png, isStill { settings.stillTime = settings.stillTime ?? preset.clock.start }
  }

  func adapt(_ plan: inout OutputPlan) throws {
    guard case .listed(let paths) = plan.files, paths.count == 1 else {
      throw refusal("one file", "name a file, and not a folder")
    }
    if let limit = rule.maxFrames, plan.clip.frames.count > limit, plan.clip.frames.count == plan.clock.frameCount,
      !chosenKeys.contains("fps")
    {
      plan = plan.at(FrameRate(Time(limit) / plan.clock.length))
      plan.notes.append("to keep to \(limit) frames, it runs at \(plan.clock.rate.perSecond.plain) fps")
    }
    if let hasSound = rule.hasSound, !chosenKeys.contains("audio") {
      plan.clip.sound = hasSound ? plan.clip.sound + [Soundtrack()] : []
    }
    plan.delivery = self
    let clip: Clip = plan.clip
    try check(
      Facts(
        size: clip.canvas.rect.size, frameCount: clip.frames.count,
        seconds: Double(clip.frames.count) / clip.rate.perSecond,
        fps: clip.rate.perSecond, hasSound: !clip.sound.isEmpty))
  }

  /// What is known of a file, before or after it is written.
  struct Facts {
    let size: Size
    let frameCount: Int
    let seconds: Double
    let fps: Double
    let hasSound: Bool
  }

  func check(_ file: Facts) throws {
    let sides: [Int] = file.size.numbers.map { Int($0) }
    let fits: Bool = sides[0] <= rule.maxWidth ?? .max && sides[1] <= rule.maxHeight ?? .max
    guard fits, rule.pixels.map({ $0 == sides || venue.turns == true && $0 == sides.reversed() }) ?? true else {
      throw refusal(
        rule.sizeLimit, has: "\(sides[0]) x \(sides[1])",
        "leave out \(option: "width"), \(option: "height"), \(option: "pixels") and \(option: "scale")")
    }
    // A file's delays are rounded to hundredths at worst.
    if let seconds = rule.seconds, !(seconds[0] - 0.005...seconds[1] + 0.005).contains(file.seconds) {
      let remedy: String =
        file.seconds > seconds[1]
        ? "shorten it by \(option: "trim") or \(option: "speed")"
        : "lengthen it by \(option: "hold") or \(option: "duration")"
      throw refusal(rule.lengthLimit, has: "\(((file.seconds * 100).rounded() / 100).plain) s", remedy)
    }
    if let fps = rule.fps, !(Double(fps[0])...Double(fps[1])).contains(file.fps) {
      throw refusal(rule.rateLimit, has: file.fps.plain, "leave out \(option: "fps")")
    }
    if file.frameCount > rule.maxFrames ?? .max {
      throw refusal(
        rule.frameLimit, has: "\(file.frameCount)", "lower \(option: "fps"), or shorten it by \(option: "trim")")
    }
    if rule.hasSound == !file.hasSound { throw refusal(rule.soundLimit, "leave out 'audio'") }
  }

  func refusal(_ limit: String?, has found: String? = nil, _ remedy: String) -> Diagnostic {
    Diagnostic("\(venue.name.quoted) asks for \(limit ?? "")\(found.map { ", and this has \($0)" } ?? ""); \(remedy)")
  }

  private func hasChosenSize(_ options: Reel.ExportOptions) -> Bool {
    options.width ?? options.height != nil || options.pixels != nil || chosenKeys.contains("scale")
  }
}
