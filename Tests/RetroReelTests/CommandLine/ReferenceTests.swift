import Foundation
import ReelDescription
import ReelKeys
import ReelSchema
import RetroReel
import Testing

/// The reference pages are generated from the declarations of the keys and options. `scripts/update-reference` rewrites them.
@Suite(.timeLimit(.minutes(10))) struct ReferenceTests {
  private static let notice =
    "<!-- Generated from the declarations: scripts/update-reference -->"

  private func expect(_ page: String, toBe text: String) throws {
    let url = projectFolder.appending(path: "docs/\(page)")
    if ProcessInfo.processInfo.environment["UPDATE_GOLDENS"] != nil {
      try text.write(to: url, atomically: true, encoding: .utf8)
    }
    let isCurrent = try String(contentsOf: url, encoding: .utf8) == text
    #expect(isCurrent, "docs/\(page) is out of date")
  }

  @Test func everyKeyHasTheHelpOfItsDocComment() async throws {
    let root = projectFolder.path
    try await Sandbox().run("'\(root)/scripts/extract-help' | diff - '\(root)/Sources/ReelKeys/Documenting/help.tsv'")
    #expect(Form.everything.keysAtAnyDepth.filter(\.help.isEmpty).map(\.name) == [])
  }

  @Test func commands() async throws {
    var text = "# Commands\n\n\(Self.notice)\n"
    for name in ["render", "batch", "preview", "validate", "list", "init", "inspect", "schema", "completions"] {
      text += "\n## \(name)\n\n```text\n\(try await Sandbox().run("retroreel \(name) --help").text)```\n"
    }
    try expect("commands.md", toBe: text)
  }

  @Test func keys() throws {
    var sections = [
      section("Preset", keys: Reel.Description.fields.keys),
      section("Every layer", keys: LayerType.plain.form.keys),
    ]
    sections += LayerType.all.filter { !$0.ownKeys.isEmpty }.map {
      section("type: \($0.name)", summary: $0.summary, keys: $0.ownKeys)
    }
    for (name, form) in Form.definitions where ["animation", "timing", "transform", "path"].contains(name) {
      sections.append(section(name.capitalized, keys: form.keys))
    }
    sections.append(section("Manifest", keys: Schema.manifestForm.keys))
    try expect(
      "keys.md",
      toBe: "# Keys\n\n\(Self.notice)\n\n[Presets](presets.md#values) says how each kind of value is written.\n\n"
        + sections.joined(separator: "\n"))
  }

  private func section(_ title: String, summary: String? = nil, keys: [KeyDescription]) -> String {
    "## \(title)\n\n\(summary.map { $0 + "\n\n" } ?? "")| Key | Value | Default | Meaning |\n|---|---|---|---|\n"
      + rows(keys, prefix: "")
  }

  private func rows(_ keys: [KeyDescription], prefix: String) -> String {
    keys.map { key in
      let initial = key.isRequired ? "required" : key.defaultValue.map { $0.contains("'") ? $0 : "`\($0)`" } ?? ""
      return "| `\(prefix)\(key.name)` | \(key.form.words) | \(initial) | \(key.help) |\n"
        + rows(key.form.keys, prefix: "\(prefix)\(key.name).")
    }.joined()
  }
}

extension Form {
  fileprivate var words: String {
    switch self {
    case .number(let range):
      range.upperBound >= 10_000 ? "number" : "\(range.lowerBound.plain) to \(range.upperBound.plain)"
    case .integer: "whole number"
    case .boolean: "true or false"
    case .text: "text"
    case .choice(let names): names.map { "`\($0)`" }.joined(separator: " ")
    case .list(let item, let count):
      "list of \(count.lowerBound == count.upperBound ? "\(count.lowerBound) x " : "")\(item.words)"
    case .record, .dictionary: "map"
    case .oneOf(let forms): forms.map(\.words).joined(separator: ", or ")
    case .named(let name): name
    case .anything: "any"
    }
  }
}
