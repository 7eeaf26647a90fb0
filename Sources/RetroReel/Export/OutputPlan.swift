import ReelDescription
import ReelEncoders
import ReelGraphics
import ReelScene
import ReelSchema
import ReelSystem

/// One output, with its format, its files and its frames worked out and checked.
struct OutputPlan: Sendable {
  enum Files: Sendable {
    /// By the numbers under which the encoder writes them.
    case listed([String])

    /// A whole sequence replaces a longer one; a part leaves the other frames alone.
    case sequence(FrameNames, isWhole: Bool)
  }

  /// As the user gave it.
  let path: String
  /// Where a manifest names it.
  let location: Location?
  let format: Reel.Format
  let files: Files
  private(set) var clock: FrameClock
  var clip: Clip

  /// The finished file is held against this.
  var delivery: Delivery?
  private(set) var imageSet: ImageSet?

  /// Nil for a stream.
  let fileName: String?

  /// What planning found worth a note.
  var notes: [String] = []

  /// `variant` loads the preset in one appearance, for an image set.
  init(_ output: Job.Output, preset: Preset, settings: ExportSettings, variant: (Reel.Appearance) throws -> Preset)
    throws
  {
    let path: String = output.path
    let name = try OutputName(path, settings: settings)
    self.path = path
    location = output.location
    format = name.format
    notes = name.notes
    let whole: FrameClock = try preset.clock(with: settings)
    if let time = settings.stillTime {
      clock = FrameClock(
        rate: min(preset.clock.rate, format.frameWriter?.fastestRate ?? preset.clock.rate), start: time, duration: 0)
    } else if format == .contactSheet {
      clock = ContactSheet.clock(over: whole)
    } else if let fastest = format.frameWriter?.fastestRate, preset.clock.rate > fastest {
      clock = whole.at(fastest)
      var note: String = "browsers slow down a faster \(format.name.uppercased()), so it runs at \(fastest) fps"
      note += " and not at \(preset.clock.rate)"
      if preset.settings.frameCount != nil { note += "; its frames then last \(clock.length.value.plain) s" }
      if settings.frames != nil { note += "; \(option: "frames") counts at that rate" }
      notes.append(note)
    } else {
      clock = whole
    }

    let frames: Range<Int> = settings.frames.map(Range.init) ?? 0..<clock.frameCount
    guard frames.upperBound <= clock.frameCount else {
      throw Diagnostic(
        "there is no frame \(frames.upperBound - 1); the frames of \(path.quoted) are 0..\(clock.frameCount - 1)")
    }
    fileName = path == StagedOutput.standardOutput || FileSystem.kind(of: path).isStream ? nil : FilePath.name(of: path)
    switch name.layout {
    case .file:
      files = .listed([path] + (fileName == nil ? [] : format.companion(of: path).map { [$0] } ?? []))
    case .folder:
      files = .sequence(FrameNames(inFolder: path, frameCount: clock.frameCount), isWhole: settings.frames == nil)
    case .pattern(let names):
      files = .sequence(names, isWhole: settings.frames == nil)
    case .imageSet:
      let set = try ImageSet(folder: path, light: variant(.light), dark: variant(.dark), at: clock.start)
      files = .listed(set.paths)
      imageSet = set
    }
    clip = Clip(
      canvas: preset.scene.canvas, frames: frames, rate: clock.rate, plays: preset.settings.plays,
      scale: preset.settings.scale)
    clip.isNoisy = preset.hasNoisyFootage
    let opening: Time = clock.start + clock.rate.period * clock.pace.speed * Time(frames.lowerBound)
    clip.sound = preset.settings.sound.map {
      $0.inClip(from: opening.value, to: (clock.start + clock.duration).value, speed: clock.pace.speed.value)
    }
    try format.frameWriter?.check(clip, settings.encoder)
  }

  /// The whole animation at another rate.
  func at(_ rate: FrameRate) -> OutputPlan {
    var plan: OutputPlan = self
    plan.clock = clock.at(rate)
    plan.clip.rate = rate
    plan.clip.frames = 0..<plan.clock.frameCount
    return plan
  }

  private var isDrawnByFrames: Bool { imageSet == nil && format.frameWriter != nil }

  func sharesFrames(with other: OutputPlan) -> Bool {
    isDrawnByFrames && other.isDrawnByFrames && clock == other.clock && clip == other.clip
  }

  /// The number of the file that stands for it where only one is shown.
  var shownFile: Int { if case .sequence = files { clip.frames.lowerBound } else { imageSet == nil ? 0 : 1 } }

  /// Of all the files that it may write.
  var paths: [String] {
    switch files {
    case .listed(let paths): paths
    case .sequence(let names, _): clip.frames.map(names.path)
    }
  }

  /// The output's files, ready to be written.
  func stage(policy: StagedOutput.Policy) -> StagedOutput {
    switch files {
    case .listed(let paths): StagedOutput(policy: policy) { paths[$0] }
    case .sequence(let names, _): StagedOutput(policy: policy) { names.path(of: $0) }
    }
  }

  /// The frames that an earlier, longer sequence has left.
  func leftovers() -> [String] {
    guard case .sequence(let names, isWhole: true) = files else { return [] }
    return names.leftovers(after: clip.frames)
  }
}
