import ReelPresets
import ReelSchema
import ReelSystem

extension Reel {
  /// A kind of output.
  public struct Format: Hashable, Sendable {
    fileprivate let name: String

    /// An animated GIF.
    public static let gif: Format = Format(name: "gif")

    /// A PNG still, or with a folder's path a sequence.
    public static let png: Format = Format(name: "png")

    /// An animated PNG.
    public static let apng: Format = Format(name: "apng")

    /// An animated WebP.
    public static let webP: Format = Format(name: "webp")

    /// H.264 video, by ffmpeg.
    public static let mp4: Format = Format(name: "mp4")

    /// VP9 video with alpha, by ffmpeg.
    public static let webM: Format = Format(name: "webm")

    /// ProRes 4444 video with alpha, by ffmpeg.
    public static let mov: Format = Format(name: "mov")

    /// A PNG with a cell for every frame. Beside a file, its atlas is written too.
    public static let spriteSheet: Format = Format(name: "sheet")
  }

  /// The choices of an export. Each format takes those that apply to it.
  public struct ExportOptions: Sendable {
    /// Exports one still, at this time in seconds.
    public var time: Double?

    /// From 1 to 100; nil for the format's default.
    public var quality: Int?

    /// Lowers the quality, and then the frame rate, until the file has at most this many bytes.
    public var maxBytes: Int?

    /// What soft edges blend to where the format has no alpha for them.
    public var matte: Color?

    /// Dithers a GIF.
    public var dithers: Bool

    /// Creates options; what is left out is as on the command line.
    public init(
      time: Double? = nil, quality: Int? = nil, maxBytes: Int? = nil, matte: Color? = nil, dithers: Bool = false
    ) {
      self.time = time
      self.quality = quality
      self.maxBytes = maxBytes
      self.matte = matte
      self.dithers = dithers
    }
  }

  /// Exports to a file or a folder, as `retroreel render -o` does, and returns the notes on the result.
  ///
  /// The path's extension picks the format, unless one is given. `progress` gets shares from 0 to 1, on any thread.
  /// If the export fails or its task is cancelled, the old output is as it was and no child process is left.
  @discardableResult
  public func export(
    to path: String, as format: Format? = nil, options: ExportOptions = ExportOptions(),
    progress: @escaping @Sendable (Double) -> Void = { _ in }
  ) async throws(ReelError) -> [Diagnostic] {
    let (export, plan): (Export, OutputPlan) = try prepare(
      path == StagedOutput.standardOutput ? "./-" : path, format, options, progress)
    do {
      return try await export.save([plan], policy: .replace)[0].notes.map { Diagnostic($0, severity: .note) }
    } catch {
      throw .failure(error)
    }
  }

  /// Exports to memory, and returns the bytes that a file would hold.
  public func bytes(
    as format: Format, options: ExportOptions = ExportOptions(),
    progress: @escaping @Sendable (Double) -> Void = { _ in }
  ) async throws(ReelError) -> [UInt8] {
    let (export, plan): (Export, OutputPlan) = try prepare(StagedOutput.standardOutput, format, options, progress)
    let memory = MemoryDestination()
    do {
      _ = try await export.write([plan], to: [memory])
    } catch {
      throw .failure(error)
    }
    return memory[file: plan.clip.frames.lowerBound]
  }

  private func prepare(
    _ path: String, _ format: Format?, _ options: ExportOptions, _ progress: @escaping @Sendable (Double) -> Void
  ) throws(ReelError) -> (Export, OutputPlan) {
    let written: JSON = [
      "format": format.map { .text($0.name) }, "at": options.time?.json, "quality": options.quality.map { "\($0)" },
      "maxBytes": options.maxBytes.map { "\($0)" }, "matte": options.matte?.json, "dither": .boolean(options.dithers),
    ]
    return try ReelError.checking { log in
      var job: Job = job
      job.options = try written.source().document(log: log)
      job.outputs = [Job.Output(path: path, location: nil)]
      let loaded: Job.Loaded = try job.plan(preset, files: InputFiles(), log: log)
      var claims = Claims()
      claims.add(loaded.plans[0], at: nil, log: log)
      claims.check(against: job.inputs, log: log)
      return (
        Export(
          preset: preset, settings: loaded.settings, workers: Workers(count: Workers.coreCount), progress: progress),
        loaded.plans[0]
      )
    }.0
  }
}
