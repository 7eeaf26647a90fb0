import ReelDescription
import ReelEncoders
import ReelGraphics
import ReelMotion
import ReelScene
import ReelSystem

/// Draws one preset for several outputs. Those whose clocks agree share their frames.
struct Export {
  private struct Lane: @unchecked Sendable {
    // Safe because one task at a time drives an encoder.
    let plan: OutputPlan
    let encoder: any FrameEncoder
  }

  let preset: Preset
  var settings: ExportSettings
  let workers: Workers

  /// Is given the share of the work that is done.
  var progress: @Sendable (Double) -> Void = { _ in }

  /// Writes the plans' files. They take their places together, or not at all.
  func save(_ plans: [OutputPlan], policy: StagedOutput.Policy, withDigests: Bool = false) async throws
    -> [ExportOutcome]
  {
    let outputs: [StagedOutput] = plans.map { $0.stage(policy: policy) }
    for output in outputs where withDigests { output.digests = [:] }
    defer { for output in outputs.reversed() { output.discard() } }
    // A check keeps what it drew, to tell how that differs from what is there.
    let copies: [CopyingDestination] =
      policy == .compare ? try zip(outputs, plans).map { try CopyingDestination($0, copyingFile: $1.shownFile) } : []
    var outcomes: [ExportOutcome] = try await write(plans, to: copies.isEmpty ? outputs : copies)
    for (index, destination) in copies.enumerated() { outcomes[index].drawn = destination.copy }
    try Task.checkCancellation()
    for (index, output) in outputs.enumerated() {
      let unused: [String] = outcomes[index].unusedPaths.filter { FileSystem.kind(of: $0) == .regular }
      try await plans[index].naming { try output.commit { unused + plans[index].leftovers() } }
      outcomes[index].removedPaths = output.removedPaths
      outcomes[index].missingPath = output.firstMissingPath
      outcomes[index].digests = output.digests ?? [:]
      outcomes[index].byteCount = output.byteCount
      outcomes[index].status = OutputReport.Status(of: output, policy: policy)
    }
    return outcomes
  }

  /// Writes each plan to its destination. One that is for a venue gets there only once it has been read back and checked.
  func write(_ plans: [OutputPlan], to destinations: [any Destination]) async throws -> [ExportOutcome] {
    let drafts: [ScratchFile?] = try plans.map { $0.delivery == nil ? nil : try ScratchFile(isNamed: true) }
    let outcomes: [ExportOutcome] = try await draw(plans, to: zip(drafts, destinations).map { $0 ?? $1 })
    for case (let index, let draft?) in drafts.enumerated() {
      try await plans[index].naming {
        try plans[index].delivery?.checkFile(at: draft.path, format: plans[index].format)
        let sink: any ByteSink = try destinations[index].open(file: 0)
        try draft.copy(to: sink)
        try sink.close()
      }
    }
    return outcomes
  }

  private func draw(_ plans: [OutputPlan], to destinations: [any Destination]) async throws -> [ExportOutcome] {
    let footage: [any StreamedSource] = preset.announceFootage(for: plans)
    defer { for source in footage { source.finishExpecting() } }
    let groups: [[Int]] = groupsSharingFrames(among: plans)
    var outcomes: [ExportOutcome] = plans.map { ExportOutcome(notes: $0.notes, frameCount: $0.clip.frames.count) }
    for (number, group) in groups.enumerated() {
      var part: Export = self
      part.progress = { [progress, count = groups.count] in progress((Double(number) + $0) / Double(count)) }
      let first: Int = group[0]
      if let imageSet = plans[first].imageSet {
        outcomes[first].unusedPaths = try await plans[first].naming {
          try await imageSet.write(to: destinations[first], workers: workers)
        }
      } else if case .contactSheet = plans[first].format.writer {
        let sheet = ContactSheet(of: preset, at: plans[first].clip.frames.map(plans[first].clock.time))
        try await plans[first].naming { try destinations[first].write(sheet.pngFile(), asFile: 0) }
      } else if case .scene(let writer) = plans[first].format.writer {
        outcomes[first].warnings = try await plans[first].naming {
          try write(plans[first], by: writer, to: destinations[first])
        }
      } else if let budget = settings.maxBytes {
        let trial: BudgetSearch.Trial = try await plans[first].naming {
          try await part.fit(plans[first], into: budget, destination: destinations[first])
        }
        outcomes[first].notes += trial.notes
        outcomes[first].frameCount = trial.frameCount
      } else {
        let notes: [[String]] = try await part.encode(group.map { (plans[$0], settings.encoder, destinations[$0]) })
        for (index, more) in zip(group, notes) { outcomes[index].notes += more }
      }
    }
    return outcomes
  }

  /// Returns the warnings.
  private func write(_ plan: OutputPlan, by writer: SceneWriter, to destination: any Destination) throws -> [String] {
    let file: (bytes: [UInt8], warnings: [String])
    do {
      file = try writer(preset, SampleClock(plan.clock, frames: plan.clip.frames, plays: plan.clip.plays))
    } catch let error where !(error is UnreadableInput) {
      throw Diagnostic("\(plan.path.quoted): \(error)", at: plan.location)
    }
    if settings.isStrict, let warning = file.warnings.first {
      throw Diagnostic("\(plan.path.quoted): \(warning)", at: plan.location)
    }
    if let budget = settings.maxBytes, file.bytes.count > budget {
      throw OperationError(
        "it does not fit in \(budget) bytes; this format has no quality to lower, and it has \(file.bytes.count) bytes")
    }
    try destination.write(file.bytes, asFile: 0)
    return file.warnings
  }

  /// By their indices. A search for a size draws frames of its own.
  private func groupsSharingFrames(among plans: [OutputPlan]) -> [[Int]] {
    plans.indices.reduce(into: []) { groups, index in
      let match: Int? = groups.firstIndex { settings.maxBytes == nil && plans[$0[0]].sharesFrames(with: plans[index]) }
      if let match { groups[match].append(index) } else { groups.append([index]) }
    }
  }

  /// The outputs all have one clock. Returns each one's notes.
  private func encode(
    _ outputs: [(plan: OutputPlan, settings: EncoderSettings, destination: any Destination)], surveys: Surveys? = nil
  ) async throws -> [[String]] {
    let source = try FrameRenderer(preset, clock: outputs[0].plan.clock, clip: outputs[0].plan.clip, workers: workers)
    var lanes: [Lane] = []
    for (plan, settings, destination) in outputs {
      guard let writer = plan.format.frameWriter else { throw OperationError("\(plan.format.name) has no frames") }
      var encoding = Encoding(
        source: source, settings: settings, destination: destination, name: plan.fileName, workers: workers)
      encoding.surveys = surveys
      lanes.append(Lane(plan: plan, encoder: try await plan.naming { try await writer.makeEncoder(encoding) }))
    }
    var done: Int = 0
    try await source.play(source.clip.frames) { patch in
      try await advance(lanes[...]) { try await $0.append(patch) }
      done += 1
      progress(Double(done) / Double(source.clip.frames.count))
    }
    try await advance(lanes[...]) { try await $0.finish() }
    return lanes.map(\.encoder.notes)
  }

  /// Takes one step with every encoder, side by side. Of several errors, the first output's is thrown.
  private func advance(_ lanes: ArraySlice<Lane>, by step: @escaping @Sendable (any FrameEncoder) async throws -> Void)
    async throws
  {
    guard let lane = lanes.first else { return }
    func stepFirst() async throws { try await lane.plan.naming { try await step(lane.encoder) } }
    guard lanes.count > 1 else { return try await stepFirst() }
    try await workers.perform(stepFirst) { try await advance(lanes.dropFirst(), by: step) }
  }

  private func fit(
    _ plan: OutputPlan, into budget: Int, destination: any Destination
  ) async throws -> BudgetSearch.Trial {
    let sink: any ByteSink = try destination.open(file: 0)
    let asked: FrameClock = plan.clock
    var footage: [any StreamedSource] = []
    defer { for source in footage { source.finishExpecting() } }
    let surveys = Surveys()
    var search = BudgetSearch(budget: budget, plan: plan) { plan, qualities in
      // At a lower rate it shows other frames.
      footage += plan.clock == asked ? [] : preset.announceFootage(for: [plan])
      let files: [ScratchFile] = try qualities.map { _ in try ScratchFile() }
      let notes: [[String]] = try await encode(
        zip(qualities, files).map { quality, file in
          var trial: EncoderSettings = settings.encoder
          if quality != trial.quality { (trial.quality, trial.bitRate) = (quality, nil) }
          return (plan, trial, file)
        }, surveys: surveys)
      return zip(files, notes).map { BudgetSearch.Trial(file: $0, frameCount: plan.clip.frames.count, notes: $1) }
    }
    let mayLowerRate: Bool = settings.frames == nil && settings.stillTime == nil && preset.settings.frameCount == nil
    let best: BudgetSearch.Trial = try await search.run(asked: settings.encoder.quality, mayLowerRate: mayLowerRate)
    try best.file.copy(to: sink)
    try sink.close()
    return best
  }
}
