import ReelDescription
import ReelInputs
import ReelKeys
import ReelSchema
import ReelSystem
import ReelTemplates

/// One preset with its options and its outputs, as they were given.
///
/// It is small and can be loaded again, so that a long list of jobs need not keep their scenes.
package struct Job: Sendable {
  package struct Output: Sendable {
    let path: String
    let location: Location?

    package init(path: String, location: Location? = nil) {
      self.path = path
      self.location = location
    }

    /// Never standard output.
    init(file path: String) { self.init(path: path == StagedOutput.standardOutput ? "./-" : path) }
  }

  /// A job that has been read and checked.
  struct Loaded: Sendable {
    let preset: Preset
    let settings: ExportSettings
    let plans: [OutputPlan]

    /// With its parents, variables and overrides resolved. Nil for a reel, whose files were read at some earlier time.
    let tree: Node?
  }

  private enum Subject {
    case document(PresetDocument, overrides: [Override])
    case reel(Reel)
  }

  private let subject: Subject
  var options: Reel.ExportOptions
  let outputs: [Output]

  /// The files that the job and its document were read from.
  let inputs: [String]

  /// Where a manifest has it.
  private(set) var location: Location?

  package init(
    _ document: PresetDocument, overrides: [Override], options: Reel.ExportOptions, outputs: [Output], inputs: [String],
    location: Location? = nil
  ) {
    subject = .document(document, overrides: overrides)
    self.options = options
    self.outputs = outputs
    self.inputs = inputs
    self.location = location
  }

  init(_ reel: Reel, options: Reel.ExportOptions, outputs: [Output]) {
    subject = .reel(reel)
    self.options = options
    self.outputs = outputs
    inputs = reel.inputs
  }

  /// Reports every problem of the preset, the options and the outputs. The last two are checked even if the first fails.
  func load(files: InputFiles, log: DiagnosticLog) throws -> Loaded {
    let loaded: (description: Reel.Description, preset: Preset)? = log.separately(isStrict: options.isStrict) { log in
      let given: Reel.Description
      switch subject {
      case .reel(let reel):
        guard try options.applied(to: reel.described, files: files) != nil else { return (reel.described, reel.preset) }
        given = reel.described
      case .document(let document, let overrides):
        given = try document.description(with: overrides, files: files, log: log)
      }
      let description: Reel.Description = try options.applied(to: given, files: files) ?? given
      return (description, try Preset(description, files: files, log: log))
    }
    let settings: ExportSettings = try options.lowered(
      in: loaded?.preset.settings.appearance ?? .light, files: files, log: log)
    var plans: [OutputPlan] = []
    for output in outputs {
      do {
        guard let (description, preset) = loaded else {
          _ = try OutputName(output.path, settings: settings)
          continue
        }
        plans.append(
          try OutputPlan(output, preset: preset, settings: settings) { appearance in
            let preset: Preset? = log.separately { log in
              let variant: Reel.Description = try self.description(description, in: appearance, files: files, log: log)
              return try Preset(variant.with { $0.scale = ImageSet.largestScale }, files: files, log: log)
            }
            guard let preset else {
              throw AlreadyReported()
            }
            return preset
          })
      } catch is AlreadyReported {
        continue
      } catch {
        log.report(
          Diagnostic((error as? Diagnostic)?.message ?? "\(output.path.quoted): \(error)", at: output.location))
      }
    }
    guard let loaded, plans.count == outputs.count else { throw AlreadyReported() }
    options.noteIdle(among: plans, preset: loaded.preset, log: log)
    let tree: Node? = if case .document = subject { loaded.description.origin.node } else { nil }
    return Loaded(preset: loaded.preset, settings: settings, plans: plans, tree: tree)
  }

  /// A document is read again, since its expressions may name the appearance.
  private func description(
    _ loaded: Reel.Description, in appearance: Reel.Appearance, files: InputFiles, log: DiagnosticLog
  )
    throws -> Reel.Description
  {
    guard case .document(let document, let overrides) = subject, let place = loaded.origin.node?.location else {
      return loaded.with { $0.appearance = appearance }
    }
    let change = Override(
      key: Node(.scalar("appearance", isPlain: true), at: place),
      value: Node(.scalar(appearance.rawValue, isPlain: true), at: place))
    return try document.description(with: overrides + [change], files: files, log: log).with {
      $0.editing = loaded.editing
    }
  }
}
