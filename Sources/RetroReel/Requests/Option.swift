import ReelPresets
import ReelSchema

/// A command-line option. Parsing and help both come from this.
package struct Option: Sendable {
  /// In camel case, as a manifest has it.
  package let name: String
  package let letter: Character?

  /// What the help calls its value; nil for a flag.
  package let valueName: String?
  package let summary: String
  package private(set) var choices: [String] = []

  package init(_ name: String, letter: Character? = nil, value: String? = nil, _ summary: String) {
    self.name = name
    self.letter = letter
    valueName = value
    self.summary = summary
  }

  init(_ key: KeyDescription) {
    let value: String? =
      switch key.form {
      case .boolean: nil
      case .choice: "NAME"
      case .named("range"): "A..B"
      case .named("shard"): "I/N"
      case .named(let name): name.uppercased()
      default: "N"
      }
    self.init(key.name, value: value, key.help)
    if case .choice(let names) = key.form { choices = names }
  }

  /// As it is typed, without the two dashes.
  package var spelling: String { Self.spelling(of: name) }

  static func spelling(of name: String) -> String {
    name.map { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.joined()
  }

  /// The keys of a preset that are options too.
  static let presetKeyDescriptions: [KeyDescription] = PresetSettings.table.keys
    .filter { ["scale", "fps", "duration", "background", "plays", "appearance"].contains($0.name) }
  package static let presetKeys: [Option] = presetKeyDescriptions.map(Option.init)

  package static let set: Option = Option(
    "set", value: "KEY=VALUE", "Overrides a top-level key, `vars.<name>` or `<layer id>.<key>`. May be repeated.")
  package static let output: Option = Option(
    "output", letter: "o", value: "OUT", "A file, a folder, a pattern such as `f_%03d.png`, or `-`. May be repeated.")
  package static let strict: Option = Option(ExportSettings.strict.description)
  package static let export: [Option] = ExportSettings.table.keys.map(Option.init)

  /// Those options of a whole run that have these names.
  package static func run(_ names: String...) -> [Option] {
    RunSettings.table.keys.filter { names.contains($0.name) }.map(Option.init)
  }
}
