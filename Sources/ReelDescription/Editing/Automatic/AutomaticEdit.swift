import ReelAssets
import ReelGraphics
import ReelScene
import ReelSchema

/// The edits that a patient person would make of what happens in a recording.
package struct AutomaticEdit {
  package struct Choice {
    package enum Kind: Equatable {
      case cut
      case speed(Double)
      case zoom(Rect)
    }

    package let kind: Kind

    /// In tenths of the file's seconds, but where it meets the end or an edit of the author's.
    package let during: Range<Double>
    package let reason: String
  }

  /// In seconds: enough to see where the recording begins, and to read a screen that has just appeared.
  private static let leadIn: Double = 0.5
  private static let readingTime: Double = 1

  /// Of that time, this much lies after the cut, in case the next action begins faintly.
  private static let runUp: Double = 0.2

  /// A shorter cut saves nothing that a viewer would notice.
  private static let minCut: Double = 0.35

  /// A spinner is at most this share of the longer side. A wait is hurried once it is this long, and still shows for this long.
  private static let maxSpinnerSide: Double = 0.08
  private static let minWait: Double = 2.5
  private static let shownWait: Double = 1.2

  /// In the order in which they begin.
  package private(set) var choices: [Choice] = []

  /// `part` and `picture` are what the trim and the crop leave.
  package init(of activity: ScreenActivity, part: Range<Double>? = nil, picture: Rect? = nil) {
    self.init(
      of: activity, part: part ?? 0..<activity.length, picture: picture ?? Rect(size: activity.size), beside: [])
  }

  /// The author's `own` edits win: what they are about is neither cut nor hurried, nor zoomed away from.
  init(of activity: ScreenActivity, part: Range<Double>, picture: Rect, beside own: [CheckedEdit]) {
    let events: [ScreenActivity.Event] = activity.events.filter { $0.rect.overlaps(picture) }
    let marked: [CheckedEdit] = own.filter {
      $0.written.redact == nil && $0.written.cut == nil
        && ($0.written.during != nil || $0.range.isEmpty || $0.paceChange != nil)
    }
    let busy: [Range<Double>] = activity.speech + marked.map(\.protectedSeconds)
    let paced: [Range<Double>] = own.compactMap(\.paceChange).map {
      $0.range.lowerBound.value..<$0.range.upperBound.value
    }
    func isSpinner(_ event: ScreenActivity.Event) -> Bool {
      event.repeats
        && max(event.rect.width, event.rect.height) <= Self.maxSpinnerSide
          * max(activity.size.width, activity.size.height)
    }
    for rest in (busy + events.map(\.during)).gaps(in: part) { shorten(rest, in: part, around: paced) }
    for spinner in events.filter(isSpinner) {
      for wait in (busy + paced + events.filter { !isSpinner($0) }.map(\.during) + choices.map(\.during)).gaps(
        in: spinner.during.clamped(to: part))
      {
        hurry(wait)
      }
    }
    let changes: [(range: Range<Time>, speed: Rational?)] = choices.map { choice in
      (
        choice.during.exact,
        { if case .speed(let factor) = choice.kind { Rational(approximating: factor) } else { nil } }()
      )
    }
    let map = TimeMap(of: part.exact, changes: changes + own.compactMap(\.paceChange), holds: own.holds)
    let claims: [ScreenActivity.Event] = own.filter { $0.written.redact == nil }.compactMap { edit in
      edit.area.map {
        ScreenActivity.Event(during: edit.protectedSeconds, rect: edit.written.zoom == nil ? $0.grown(by: 1) : picture)
      }
    }
    choices += ZoomPlanner(events: events + claims, map: map, picture: picture).zooms.map {
      Choice(kind: .zoom($0.rect), during: $0.during, reason: "the action stays here")
    }
    choices.sort { $0.during.lowerBound < $1.during.lowerBound }
  }

  package var edits: [Reel.Video.Edit] {
    choices.map { choice in
      let range = Reel.TimeRange(from: .seconds(choice.during.lowerBound), to: .seconds(choice.during.upperBound))
      return switch choice.kind {
      case .cut: .cut(range)
      case .speed(let factor): .speed(Reel.ExactNumber(factor), during: range)
      case .zoom(let rect): .zoom(Reel.Frame(rect), during: range)
      }
    }
  }

  private mutating func shorten(_ rest: Range<Double>, in part: Range<Double>, around paced: [Range<Double>]) {
    let (isFirst, isLast): (Bool, Bool) = (rest.lowerBound == part.lowerBound, rest.upperBound == part.upperBound)
    let before: Double = isLast ? Self.readingTime : isFirst ? 0 : Self.readingTime - Self.runUp
    let start: Double = (rest.lowerBound + before).tenths(before == 0 ? .down : .up)
    let end: Double =
      isLast ? rest.upperBound.tenths(.up) : (rest.upperBound - (isFirst ? Self.leadIn : Self.runUp)).tenths(.down)
    guard min(end, rest.upperBound) - start >= Self.minCut else { return }
    let reason: String =
      isLast
      ? "nothing more happens"
      : isFirst
        ? "nothing has happened yet" : "nothing happens for \((rest.upperBound - rest.lowerBound).tenths().plain) s"
    choices += paced.gaps(in: start..<end).map { Choice(kind: .cut, during: $0, reason: reason) }
  }

  /// Its ends play at their own pace, so that the spinner is seen to come and go.
  private mutating func hurry(_ wait: Range<Double>) {
    guard wait.upperBound - wait.lowerBound >= Self.minWait else { return }
    let during: Range<Double> =
      (wait.lowerBound + Self.runUp).tenths(.up)..<(wait.upperBound - Self.runUp).tenths(.down)
    let factor: Double = ((during.upperBound - during.lowerBound) / Self.shownWait).rounded().clamped(to: 2...1000)
    choices.append(Choice(kind: .speed(factor), during: during, reason: "only a spinner turns"))
  }
}

extension CheckedEdit {
  /// A moment needs some time around it to be seen.
  fileprivate var protectedSeconds: Range<Double> {
    range.isEmpty
      ? range.lowerBound.value - 0.2..<range.upperBound.value + (duration?.value ?? 0.4) + 0.2
      : range.lowerBound.value..<range.upperBound.value
  }
}

extension Double {
  /// Rounded to tenths. One that misses a tenth only by binary's dust stays at it.
  func tenths(_ rule: FloatingPointRoundingRule = .toNearestOrAwayFromZero) -> Double {
    ((self * 1e7).rounded() / 1e6).rounded(rule) / 10 + 0
  }
}

extension Range<Double> {
  var exact: Range<Time> { Time(approximating: lowerBound)..<Time(approximating: upperBound) }
}
