import ReelAssets
import ReelFoundation
import ReelInputs
import ReelLanguages
import ReelSchema
import ReelSystem

/// A store, a site or a chat, with the files that it accepts: a row of `destinations.json`.
///
/// Users call it a destination. Here that word is taken by where bytes are written.
package struct Venue: Decodable, Sendable {
  /// What a file of some formats must be like. A limit that is nil does not apply, and a pair is the least and the most.
  struct Rule: Decodable, Sendable {
    let formats: [String]
    let pixels: [Int]?
    let maxWidth: Int?
    let maxHeight: Int?
    let maxBytes: Int?
    let maxFrames: Int?
    let seconds: [Double]?
    let fps: [Int]?
    let bitRate: [Int]?

    /// Ten times H.264's level, in its High profile.
    let h264Level: Int?
    let hasSound: Bool?
    let isOpaque: Bool?
  }

  private struct Table: Decodable {
    var destinations: [Venue] = []

    /// Each store's names for its languages.
    var locales: [String: [String]] = [:]
  }

  /// A test reads every row, so an empty table never ships.
  private static let table: Table =
    (try? JSONDecoder().decode(Table.self, from: Data(EmbeddedFiles.destinations))) ?? Table()

  package static var all: [Venue] { table.destinations }

  package let name: String
  private let source: String
  private let date: String
  private let store: String?

  /// fastlane's type of screen.
  private let device: String?

  /// Whether it takes its sizes in landscape too.
  let turns: Bool?
  private let files: [Rule]

  static func named(_ name: String) throws(Diagnostic) -> Venue {
    guard let venue = all.first(where: { Spelling.key($0.name) == Spelling.key(name) }) else {
      throw Diagnostic(Spelling.unknown("destination", name, among: all.map(\.name)))
    }
    return venue
  }

  func rule(for format: Reel.Format, of path: String) throws(Diagnostic) -> Rule {
    guard let rule = files.first(where: { $0.formats.contains(format.name) }) else {
      throw Diagnostic(
        "\(name.quoted) takes \(files.flatMap(\.formats).joined(separator: ", ")), and \(path.quoted) is \(format.name)"
      )
    }
    return rule
  }

  /// An output's name with `{for}`, `{device}` and `{locale}` filled in.
  static func filling(_ path: String, for venue: Venue?, language: String) throws -> String {
    try ["{for}", "{device}", "{locale}"].filter(path.contains).reduce(path) { path, placeholder in
      guard let venue else { throw Diagnostic("\(placeholder) needs a destination; give \(option: "for")") }
      guard
        let value = try placeholder == "{for}"
          ? venue.name : placeholder == "{device}" ? venue.device : venue.locale(for: language)
      else {
        throw Diagnostic(
          "\(venue.name.quoted) has no \(placeholder)\(placeholder == "{locale}" ? " for the language \(language.quoted)" : "")"
        )
      }
      return path.replacing(placeholder, with: value)
    }
  }

  private func locale(for tag: String) throws -> String? {
    guard let language = Language(tag) else { return nil }
    let offered: [NamedLanguage] = (store.flatMap { Self.table.locales[$0] } ?? []).compactMap(NamedLanguage.init)
      .filter { language.canRead($0.value) }
    guard offered.count > 1 else { return offered.first?.name }
    return offered[try ICU.bestMatch(for: language.tag, among: offered.map(\.value.tag)) ?? 0].name
  }

  /// A line for each kind of file, and one for where the figures come from.
  package var summary: [String] { files.map(\.summary) + ["(\(source); \(date))"] }
}

extension Venue.Rule {
  var sizeLimit: String {
    pixels.map { "\($0[0]) x \($0[1]) pixels" }
      ?? "at most " + (maxHeight.map { "\(maxWidth ?? 0) x \($0) pixels" } ?? "\(maxWidth ?? 0) pixels across")
  }

  var lengthLimit: String? { seconds.map { Self.span($0, "s") } }
  var rateLimit: String? { fps.map { Self.span($0.map(Double.init), "fps") } }
  var bitRateLimit: String? { bitRate.map { Self.span($0.map { Double($0) / 1e6 }, "Mbit/s") } }
  var frameLimit: String? { maxFrames.map { "at most \($0) frames" } }
  var byteLimit: String? { maxBytes.map { "at most \($0.byteSize)" } }
  var levelLimit: String? { h264Level.map { "H.264 High at level \($0 / 10).\($0 % 10)" } }
  var soundLimit: String? { hasSound.map { $0 ? "a stereo track" : "no sound" } }
  var alphaLimit: String? { isOpaque == true ? "no alpha channel" : nil }

  fileprivate var summary: String {
    let limits: [String?] = [
      sizeLimit, lengthLimit, rateLimit, frameLimit, byteLimit, levelLimit, bitRateLimit, soundLimit, alphaLimit,
    ]
    return formats.joined(separator: ", ") + ": " + limits.compactMap { $0 }.joined(separator: ", ")
  }

  private static func span(_ ends: [Double], _ unit: String) -> String {
    (ends[0] == ends[1] ? "" : ends[0] == 0 ? "at most " : "\(ends[0].plain) to ") + "\(ends[1].plain) \(unit)"
  }
}
