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

  }

  private enum Subject {
    case document(PresetDocument, overrides: [Override])
    case named(String, at: Location?, overrides: [Override], in: DocumentCache)
    case reel(Reel)
  }

  private let subject: Subject
  var options: Reel.ExportOptions
  var outputs: [Output]

  /// The files that it was read from before it is loaded.
  let inputs: [String]

  /// Where a manifest has it.
  private(set) var location: Location?

  package init(
    _ document: PresetDocument, overrides: [Override], options: Reel.ExportOptions, outputs: [Output], inputs: [String]
  ) {
    subject = .document(document, overrides: overrides)
    self.options = options
    self.outputs = outputs
    self.inputs = inputs
  }

  /// For a preset that is read only when the job is loaded. `place` is where its name is written.
  package init(
    preset name: String, at place: Location? = nil, in documents: DocumentCache, overrides: [Override],
    options: Reel.ExportOptions,
    outputs: [Output], inputs: [String] = [], location: Location? = nil
  ) {
    subject = .named(name, at: place, overrides: overrides, in: documents)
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

  /// What it says of its preset, if it names one.
  var recipe: (name: String, overrides: [Override])? {
    if case .named(let name, _, let overrides, _) = subject { (name, overrides) } else { nil }
  }

  /// A venue may ask for another size in each format, so each of its outputs is a job of its own.
  var parts: [Job] {
    options.destination == nil || outputs.count < 2
      ? [self]
      : outputs.map { output in
        var part: Job = self
        part.outputs = [output]
        return part
      }
  }

  /// Reports every problem of the preset, the options and the outputs. The last two are checked even if the first fails.
  func load(files: InputFiles, log: DiagnosticLog) throws -> Loaded {
    let venue: Venue? = options.destination.flatMap { try? Venue.named($0) }
    let delivery: Delivery? = try venue.flatMap(delivery)
    let loaded: (given: Reel.Description, preset: Preset)? = log.separately(isStrict: options.isStrict) { log in
      let given: Reel.Description =
        switch subject {
        case .reel(let reel): reel.described
        case .named(let name, let place, let overrides, let documents):
          try documents.document(named: name, at: place, files: files, log: log).description(
            with: overrides, files: files, log: log)
        case .document(let document, let overrides): try document.description(with: overrides, files: files, log: log)
        }
      let changed: Reel.Description? = try applyOptions(to: given, for: delivery, files: files, log: log)
      if changed == nil, case .reel(let reel) = subject { return (given, reel.preset) }
      return (given, try Preset(changed ?? given, files: files, log: log))
    }
    var settings: ExportSettings = try options.lowered(
      in: loaded?.preset.settings.appearance ?? .light, files: files, log: log)
    var plans: [OutputPlan] = []
    for output in outputs {
      do {
        guard let (given, preset) = loaded else {
          if delivery == nil { _ = try OutputName(output.path, settings: settings) }
          continue
        }
        let named = Output(
          path: try Venue.filling(output.path, for: venue, language: given.language ?? "en"), location: output.location)
        try delivery?.adapt(&settings, format: format(of: output), preset: preset)
        var plan = try OutputPlan(named, preset: preset, settings: settings) {
          try imageSetPreset(of: given, in: $0, files: files, log: log)
        }
        try delivery?.adapt(&plan)
        plans.append(plan)
      } catch is AlreadyReported {
        continue
      } catch {
        log.report(
          Diagnostic((error as? Diagnostic)?.message ?? "\(output.path.quoted): \(error)", at: output.location))
      }
    }
    guard let loaded, plans.count == outputs.count else { throw AlreadyReported() }
    options.with { if delivery?.rule.isOpaque == true { $0.matte = nil } }.noteIdle(
      among: plans, preset: loaded.preset, log: log)
    return Loaded(preset: loaded.preset, settings: settings, plans: plans)
  }

  private func format(of output: Output) -> Reel.Format {
    OutputName.format(of: output.path, asked: options.format) ?? .png
  }

  private func delivery(to venue: Venue) throws -> Delivery? {
    guard let output = outputs.first else { return nil }
    let overrides: [Override] =
      if case .document(_, let overrides) = subject { overrides } else { recipe?.overrides ?? [] }
    let rule: Venue.Rule = try (output.location.map(Place.init(at:)) ?? Place()).locating {
      try venue.rule(for: format(of: output), of: output.path)
    }
    return Delivery(venue: venue, rule: rule, chosenKeys: Set(overrides.map { Spelling.key($0.name) }))
  }

  /// Nil if they leave it as it is.
  private func applyOptions(to given: Reel.Description, for delivery: Delivery?, files: InputFiles, log: DiagnosticLog)
    throws -> Reel.Description?
  {
    guard let delivery else { return try options.applied(to: given, files: files, log: log) }
    var description: Reel.Description =
      try options.applied(to: given, files: files, log: log) ?? given.sizedToRecording(files: files)
    if let pixels = delivery.pixels(for: description, options: options) {
      description = try description.fitted(to: pixels, files: files, log: log)
    }
    delivery.adapt(&description, options: options)
    return description
  }

  private func imageSetPreset(
    of given: Reel.Description, in appearance: Reel.Appearance, files: InputFiles, log: DiagnosticLog
  ) throws -> Preset {
    let preset: Preset? = log.separately { log in
      let variant: Reel.Description = try given.inAppearance(appearance, files: files, log: log)
      return try Preset(
        (options.applied(to: variant, files: files, log: log) ?? variant).with { $0.scale = ImageSet.largestScale },
        files: files, log: log)
    }
    guard let preset else { throw AlreadyReported() }
    return preset
  }
}
