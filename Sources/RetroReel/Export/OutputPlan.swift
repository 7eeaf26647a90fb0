import ReelEncoders
import ReelGraphics
import ReelPresets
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
  let format: Format
  let files: Files
  let clock: FrameClock
  let clip: Clip

  /// What planning found worth a note.
  private(set) var notes: [String] = []

  init(path: String, preset: Preset, settings: ExportSettings) throws {
    let name = try OutputName(path, settings: settings)
    (self.path, format) = (path, name.format)
    if let time = settings.stillTime {
      clock = FrameClock(
        rate: min(preset.clock.rate, format.fastestRate ?? preset.clock.rate), start: time, duration: 0)
    } else if let fastest = format.fastestRate, preset.clock.rate > fastest {
      clock = preset.clock.at(fastest)
      notes.append(
        "browsers slow down a faster \(format.name.uppercased()), so it runs at \(fastest) fps and not at \(preset.clock.rate)"
      )
    } else {
      clock = preset.clock
    }

    let frames: Range<Int> = settings.frames.map(Range.init) ?? 0..<clock.frameCount
    guard frames.upperBound <= clock.frameCount else {
      throw Problem(
        "there is no frame \(frames.upperBound - 1); the frames of \(path.quoted) are 0..\(clock.frameCount - 1)")
    }
    files =
      switch name.kind {
      case .file: .listed([path])
      case .folder: .sequence(FrameNames(inFolder: path, frameCount: clock.frameCount), isWhole: settings.frames == nil)
      case .pattern(let names): .sequence(names, isWhole: settings.frames == nil)
      }
    clip = Clip(canvas: preset.scene.canvas, frames: frames, rate: clock.rate, plays: preset.settings.plays)
    try format.check(clip, settings.encoder)
  }

  /// The output's files, ready to be written. Those of an earlier, longer sequence are marked for removal.
  func stage(policy: StagedOutput.Policy) -> StagedOutput {
    switch files {
    case .listed(let paths):
      return StagedOutput(policy: policy) { paths[$0] }
    case .sequence(let names, let isWhole):
      let output = StagedOutput(policy: policy, path: names.path(of:))
      guard isWhole else { return output }
      FilePath.forEachName(in: names.folder) { name in
        guard let frame = names.frame(named: name), !clip.frames.contains(frame) || names.name(of: frame) != name else {
          return
        }
        if FilePath.kind(of: names.folder + name) != .folder { output.removeOnCommit(names.folder + name) }
      }
      return output
    }
  }
}
