import ReelAssets
import ReelDescription
import ReelGraphics
import ReelInputs
import ReelKeys
import ReelScene
import ReelSchema
import ReelSystem

/// What happens when in a recording, in its own seconds and pixels.
package struct ActivityReport: Encodable, Sendable {
  private struct Event: Encodable {
    let during: [Double]
    let rect: [Double]
    let repeats: Bool
  }

  private let duration: Double
  private let idle: [[Double]]
  private let speech: [[Double]]
  private let events: [Event]

  package init(_ activity: ScreenActivity) {
    func ends(_ range: Range<Double>) -> [Double] {
      [range.lowerBound, range.upperBound].map { ($0 * 100).rounded() / 100 }
    }
    (duration, idle, speech) = (ends(0..<activity.length)[1], activity.idle.map(ends), activity.speech.map(ends))
    events = activity.events.map {
      Event(during: ends($0.during), rect: $0.rect.numbers.map { $0.rounded() }, repeats: $0.repeats)
    }
  }

  /// Of the one recording that a preset shows.
  package init(_ preset: Preset) throws {
    guard preset.footage.count == 1 else {
      throw Diagnostic("\(option: "activity") is for one recording, and this shows \(preset.footage.count)")
    }
    self.init(try preset.footage[0].activity())
  }

  package var text: String {
    let rows: [(during: [Double], what: String)] =
      idle.map { ($0, "idle") } + speech.map { ($0, "speech") }
      + events.map {
        ($0.during, "\($0.repeats ? "repeats" : "changes") in [\($0.rect.map(\.plain).joined(separator: ", "))]")
      }
    return rows.sorted { $0.during[0] < $1.during[0] }.map {
      "\($0.during[0].plain)..\($0.during[1].plain)  \($0.what)"
    }.joined(separator: "\n")
  }
}
