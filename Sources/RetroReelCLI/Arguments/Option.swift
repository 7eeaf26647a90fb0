import ReelDescription
import ReelKeys
import ReelSchema
import RetroReel

/// A command-line option. Parsing and help both come from this.
struct Option: Sendable {
  /// In camel case, as a manifest has it.
  let name: String
  let letter: Character?

  /// What the help calls its value; nil for a flag.
  let valueName: String?
  private let help: @Sendable () -> String
  private(set) var choices: [String] = []

  init(
    _ name: String, letter: Character? = nil, value: String? = nil,
    _ summary: @autoclosure @escaping @Sendable () -> String
  ) {
    self.name = name
    self.letter = letter
    valueName = value
    help = summary
  }

  var summary: String { help() }

  /// The option that sets a key.
  init(_ key: KeyDescription) {
    let value: String? =
      switch key.form {
      case .boolean: nil
      case .text, .oneOf: ["cut": "A..B", "crop": "X,Y,W,H", "pixels": "WxH", "plays": "N"][key.name] ?? "NAME"
      case .choice: "NAME"
      case .named("range"), .named("timeRange"): "A..B"
      case .named("shard"): "I/N"
      case .named(let name): name.uppercased()
      default: "N"
      }
    self.init(key.name, value: value, key.help)
    if case .choice(let names) = key.form { choices = names }
  }

  /// As it is typed, without the two dashes.
  var spelling: String { Self.spelling(of: name) }

  static func spelling(of name: String) -> String {
    name.map { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.joined()
  }
}

/// The options that come from the keys that they set.
extension Option {
  static let presetKeys: [Option] = Reel.Description.optionKeys.map(Option.init)
  static let export: [Option] = Reel.ExportOptions.fields.keys.map(Option.init)

  /// Those options of a whole run that have these names, in this order.
  static func run(_ names: String...) -> [Option] {
    names.flatMap { name in Reel.RunOptions.fields.keys.filter { $0.name == name } }.map(Option.init)
  }
}

/// The options that only the program has.
extension Option {
  static let set: Option = Option(
    "set", value: "KEY=VALUE", "Overrides a top-level key, `vars.<name>` or `<layer id>.<key>`. May be repeated.")
  static let output: Option = Option(
    "output", letter: "o", value: "OUT", "A file, a folder, a pattern such as `f_%03d.png`, or `-`. May be repeated.")
  static let help: Option = Option("help", letter: "h", "Shows this help.")
  static let quiet: Option = Option("quiet", letter: "q", "Shows only errors and warnings.")
  static let json: Option = Option("json", "Prints a report as JSON on standard output.")
  static let watch: Option = Option(
    "watch", "Exports again whenever the preset, or any file that it reads, changes.")
}
