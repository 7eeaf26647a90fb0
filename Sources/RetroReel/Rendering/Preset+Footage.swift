import ReelEncoders
import ReelGraphics
import ReelPresets
import ReelScene

extension Preset {
  /// Tells each video which of its frames the plans show. Returns those that must later be told to finish.
  func announceFootage(for plans: [OutputPlan]) -> [any StreamedSource] {
    guard hasFootage else { return [] }
    var shown: [ObjectIdentifier: (source: any StreamedSource, frames: Set<Int>)] = [:]
    func look(at time: Time) {
      scene.displayList(at: time).forEachImage { image, _ in
        guard let source = image.source as? any StreamedSource else { return }
        shown[ObjectIdentifier(source), default: (source, [])].frames.insert(image.frame)
      }
    }
    for (index, plan) in plans.enumerated() where !plans[..<index].contains(where: plan.sharesFrames) {
      for frame in plan.clip.frames where !Task.isCancelled { look(at: plan.clock.time(of: frame)) }
      if settings.plays != .forever { look(at: plan.clock.start + plan.clock.duration) }
    }
    for (source, frames) in shown.values { source.expect(frames) }
    return shown.values.map(\.source)
  }
}
