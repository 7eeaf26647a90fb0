import ReelPresets
import ReelSchema

/// One preset with its overrides, its options and its outputs, as they were written.
///
/// It is small and can be loaded again, so that a long list of jobs need not keep their scenes.
struct Job: Sendable {
  struct Output: Sendable {
    let path: String
    let location: Location?
  }

  /// A job that has been read and checked.
  struct Loaded: Sendable {
    let preset: Preset
    let settings: ExportSettings
    let plans: [OutputPlan]
  }

  let document: PresetDocument
  let overrides: [Override]

  /// A map with the keys of `ExportSettings`.
  var options: Node
  var outputs: [Output]

  /// The files that the job and its document were read from.
  let inputs: [String]

  /// Reports every problem of the preset, the options and the outputs.
  func load(files: InputFiles, log: ProblemLog) throws -> Loaded {
    let preset: Preset? = log.separately(isStrict: options["strict"]?.boolean == true) {
      try Preset(document, overrides: overrides, files: files, log: $0)
    }
    return try plan(preset, files: files, log: log)
  }

  /// Without a preset, it still reports what is wrong with the options and the outputs' names.
  func plan(_ preset: Preset?, files: InputFiles, log: ProblemLog) throws -> Loaded {
    let context = PresetContext(files: files, log: log, appearance: preset?.settings.appearance ?? .light)
    let settings: ExportSettings = try ExportSettings.table.read(options, from: ExportSettings(), context)
    try options.refuse("frames", beside: "at")
    var plans: [OutputPlan] = []
    for output in outputs {
      do {
        guard let preset else {
          _ = try OutputName(output.path, settings: settings)
          continue
        }
        plans.append(
          try OutputPlan(path: output.path, preset: preset, settings: settings) {
            try variant($0, files: files, log: log)
          })
      } catch is AlreadyReported {
        continue
      } catch {
        log.report(Problem((error as? Problem)?.message ?? "\(output.path.quoted): \(error)", at: output.location))
      }
    }
    guard let preset, plans.count == outputs.count else { throw AlreadyReported() }
    return Loaded(preset: preset, settings: settings, plans: plans)
  }

  private func variant(_ appearance: Appearance, files: InputFiles, log: ProblemLog) throws -> Preset {
    let choice = try Override(name: "appearance", option: "--appearance", value: appearance.rawValue, log: log)
    guard let preset = log.separately({ try Preset(document, overrides: overrides + [choice], files: files, log: $0) })
    else { throw AlreadyReported() }
    return preset
  }
}

extension Node {
  static let noOptions: Node = Node(.map([]), at: Location(Source(name: Source.commandLine, text: "")))
}
