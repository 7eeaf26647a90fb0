import ReelSchema

/// Matches the keys of a map with those of a table, and says what was probably meant by the others.
struct KeyNames: Sendable {
  /// Names from UIKit and Core Animation that are too far from ours to be found by their spelling.
  private static let synonyms: Vocabulary<[String]> = Vocabulary([
    ("alpha", ["opacity"]), ("center", ["position"]), ("size", ["fontSize"]), ("gap", ["spacing"]),
    ("name", ["id"]), ("clipsToBounds", ["masksToBounds"]), ("subviews", ["sublayers"]), ("children", ["sublayers"]),
    ("layers", ["sublayers"]), ("sublayers", ["layers"]), ("contents", ["file"]), ("string", ["text"]),
    ("textColor", ["foregroundColor", "color"]), ("rotation", ["rotate"]), ("translation", ["translate"]),
    ("fromValue", ["from"]), ("toValue", ["to"]), ("byValue", ["by"]), ("beginTime", ["at"]), ("delay", ["at"]),
    ("timingFunction", ["timing"]), ("timingFunctions", ["timings"]), ("easing", ["timing"]), ("animations", ["group"]),
    ("startAngle", ["start"]), ("endAngle", ["end"]),
  ])

  /// Keys that people expect beside another one, and what does their job here.
  private static let advice: Vocabulary<(beside: String, text: String)> = Vocabulary([
    ("renderMode", ("cells", "for additive particles, give each cell's content 'blendMode: plusLighter'")),
    (
      "duration",
      ("autoreverses", "it lasts as long as its file; shorten it by 'trim' or 'frames', or change its 'speed'")
    ),
  ])

  /// More keys than this do not read as one line.
  private static let maxListed: Int = 10

  /// The indices of the keys that must be given.
  let required: [Int]
  private let subject: String
  private let indices: Vocabulary<Int>
  private let distinctive: [String]

  /// The `distinctive` keys are suggested before those that the map shares with others.
  init(of subject: String, _ keys: [KeyDescription], distinctive: [String]) {
    self.distinctive = distinctive
    self.subject = subject
    indices = Vocabulary(keys.enumerated().map { ($1.name, $0) })
    required = keys.indices.filter { keys[$0].isRequired }
  }

  func index(of name: String) -> Int? { indices[name] }

  /// The value that the map gives each key, by the key's index. Unknown and repeated keys are reported.
  func values(in node: Node, log: DiagnosticLog) throws -> (known: [(index: Int, node: Node)], unknownCount: Int) {
    var found: [(index: Int, entry: Node.Entry)] = []
    var unknownCount: Int = 0
    for entry in try node.entries(expecting: "\(subject), as a map of keys") {
      guard let index = indices[entry.name] else {
        unknownCount += 1
        if !entry.key.isDiscarded { log.report(entry.key.problem(log.hasRoom ? unknown(entry) : "unknown key")) }
        continue
      }
      if let first = found.first(where: { $0.index == index }) {
        log.report(entry.key.repeating(first.entry.key))
      } else if !entry.value.isNull {
        found.append((index, entry))
      }
    }
    return (found.map { ($0.index, $0.entry.value) }, unknownCount)
  }

  /// Silent if an unknown key looks like this one. That has been reported, and says more than that this is missing.
  func reportMissing(_ name: String, in node: Node, log: DiagnosticLog) {
    let isMisspelt: Bool = (node.entries ?? []).contains {
      indices[$0.name] == nil && Spelling.nearest(to: $0.name, among: [name]) != nil
    }
    if !isMisspelt { log.report(node.problem("\(subject) needs the key \(name.quoted)")) }
  }

  private func unknown(_ entry: Node.Entry) -> String {
    let name: String = entry.name
    if name.unicodeScalars.contains("\u{A0}") { return YAMLPitfalls.nonBreakingSpace }
    if let colon = name.firstIndex(of: ":"), indices[name[..<colon]] != nil {
      return "\(name.quoted) is read as one word; put a space after the colon"
    }
    let key: String = "\(name.quoted) in \(subject)"
    if let (beside, text) = Self.advice[name], indices[beside] != nil { return "unknown key \(key); \(text)" }
    if let meant = Self.synonyms[name]?.first(where: { indices[$0] != nil }) {
      return "unknown key \(key); did you mean \(meant.quoted)?"
    }
    if name.contains(" ") || entry.value.isBlank, Spelling.nearest(to: name, among: indices.names) == nil {
      return "unknown key \(key); if it is the rest of a text, put text that holds a comma in quotes"
    }
    return Spelling.unknown("key", name, among: indices.names, favouring: distinctive, maxListed: Self.maxListed)
      .replacing(name.quoted, with: key, maxReplacements: 1)
  }
}
