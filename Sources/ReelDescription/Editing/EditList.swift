import ReelAssets
import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

/// All the edits of one recording, and what they make of its time and its pixels.
struct EditList {
  let edits: [CheckedEdit]
  let map: TimeMap

  /// The part of the recording's picture that is kept.
  let crop: Rect

  /// `part` is what the trim leaves.
  init(_ edits: [CheckedEdit], part: Range<Time>, crop: Rect) throws {
    self.edits = edits
    self.crop = crop
    try Self.refuseOverlaps(among: edits.filter { $0.paceChange != nil })
    try Self.refuseOverlaps(among: edits.filter { $0.written.zoom != nil })
    map = TimeMap(of: part, changes: edits.compactMap(\.paceChange), holds: edits.holds)
    if map.length == 0, let cut = edits.last(where: { $0.written.cut != nil }) {
      throw cut.context.problem("the cuts leave nothing of the recording")
    }
  }

  /// Those that can be seen, each with its range in the edited time. That of a moment is empty.
  var shown: [(edit: CheckedEdit, during: Range<Time>)] {
    edits.compactMap { edit in times(of: edit).map { (edit, $0) } }
  }

  var zooms: [(during: Range<Time>, target: Rect)] {
    shown.compactMap { if case .zoom(let rect) = $0.edit.action { ($0.during, rect.intersection(crop)) } else { nil } }
  }

  /// Cutting or covering what is left out anyway does no harm, and so gets no warning.
  func warnOfUnseen() {
    for edit in edits where edit.written.cut == nil && edit.written.redact == nil && times(of: edit) == nil {
      edit.context.report(.warning, "this \(edit.name) is never shown, since a cut, the trim or the crop leaves it out")
    }
  }

  private func times(of edit: CheckedEdit) -> Range<Time>? {
    guard edit.area.map({ ($0.isEmpty ? $0.grown(by: 0.5) : $0).overlaps(crop) }) ?? true else { return nil }
    return edit.range.isEmpty
      ? map.time(showing: edit.range.lowerBound).map { $0..<$0 } : map.times(showing: edit.range)
  }

  private static func refuseOverlaps(among edits: [CheckedEdit]) throws {
    let ordered: [CheckedEdit] = edits.sorted { $0.range.lowerBound < $1.range.lowerBound }
    for (earlier, later) in zip(ordered, ordered.dropFirst()) where later.range.overlaps(earlier.range) {
      let span: String = "\(earlier.range.lowerBound.value.plain)..\(earlier.range.upperBound.value.plain)"
      throw later.context.problem(
        "this \(later.name) overlaps the \(earlier.name) of \(span); change one of the ranges")
    }
  }
}

extension [CheckedEdit] {
  var holds: [(at: Time, duration: Time)] {
    compactMap { if case .hold(let duration) = $0.action { ($0.range.lowerBound, duration) } else { nil } }
  }

  func redactions(in times: FrameTimes) -> [Retouching.Redaction] {
    compactMap {
      if case .redact(let rect) = $0.action {
        Retouching.Redaction(frames: times.frames(during: $0.range), rect: rect)
      } else {
        nil
      }
    }
  }
}
