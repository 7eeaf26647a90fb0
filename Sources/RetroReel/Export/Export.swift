import ReelEncoders
import ReelGraphics
import ReelPresets
import ReelScene
import ReelSystem

/// Draws one preset for several outputs. Those whose clocks agree share their frames.
struct Export {
  let preset: Preset
  let settings: ExportSettings
  let workers: Workers

  /// Is given the share of the frames that is done.
  var progress: @Sendable (Double) -> Void = { _ in }

  /// Writes each plan to its destination, and returns each one's notes.
  func encode(_ plans: [OutputPlan], to destinations: [any Destination]) async throws -> [[String]] {
    var groups: [[Int]] = []
    for index in plans.indices {
      if let match = groups.firstIndex(where: {
        plans[$0[0]].clock == plans[index].clock && plans[$0[0]].clip == plans[index].clip
      }) {
        groups[match].append(index)
      } else {
        groups.append([index])
      }
    }
    let total: Int = groups.reduce(0) { $0 + plans[$1[0]].clip.frames.count }
    var done: Int = 0
    var notes: [[String]] = plans.map(\.notes)
    for group in groups {
      let source: FrameRenderer = renderer(for: plans[group[0]])
      var encoders: [any FrameEncoder] = []
      for index in group {
        let encoding = Encoding(
          source: source, settings: settings.encoder, destination: destinations[index], workers: workers)
        encoders.append(try await plans[index].format.makeEncoder(encoding))
      }
      try await source.play(source.clip.frames) { patch in
        for encoder in encoders { try await encoder.append(patch) }
        done += 1
        progress(Double(done) / Double(total))
      }
      for (index, encoder) in zip(group, encoders) {
        try await encoder.finish()
        notes[index] += encoder.notes
      }
    }
    return notes
  }

  private func renderer(for plan: OutputPlan) -> FrameRenderer {
    var clock: FrameClock = plan.clock
    clock.restsAtEnd = plan.clip.plays != .forever && preset.scene.endsElsewhere(on: clock)
    return FrameRenderer(scene: preset.scene, clock: clock, clip: plan.clip, workers: workers)
  }
}
