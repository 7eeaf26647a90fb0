import ReelDescription
import ReelEncoders
import ReelGraphics
import ReelScene

extension Preset {
  /// Tells each video that all its frames are about to be shown. Returns those that must later be told to finish.
  package func announceFootage() -> [any StreamedSource] {
    announceFootage(at: (0..<clock.frameCount).lazy.map(clock.time))
  }

  /// Tells each video which of its frames the plans show. Returns those that must later be told to finish.
  func announceFootage(for plans: [OutputPlan]) -> [any StreamedSource] {
    guard hasFootage else { return [] }
    let distinct: [OutputPlan] = plans.indices.filter { !plans[..<$0].contains(where: plans[$0].sharesFrames) }.map {
      plans[$0]
    }
    return announceFootage(
      at: distinct.flatMap { plan in
        plan.clip.frames.map(plan.clock.time)
          + (settings.plays == .forever ? [] : [plan.clock.start + plan.clock.duration])
      })
  }

  private func announceFootage(at times: some Sequence<Time>) -> [any StreamedSource] {
    var shown: [ObjectIdentifier: (source: any StreamedSource, frames: Set<Int>)] = [:]
    for time in times where hasFootage && !Task.isCancelled {
      scene.displayList(at: time).forEachImage { image, _ in
        guard let source = image.source as? any StreamedSource else { return }
        shown[ObjectIdentifier(source), default: (source, [])].frames.insert(image.frame)
      }
    }
    for (source, frames) in shown.values { source.expect(frames) }
    return shown.values.map(\.source)
  }
}
