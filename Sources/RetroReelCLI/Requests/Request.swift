import ReelDescription
import ReelInputs
import ReelKeys
import ReelSchema
import ReelSystem
import ReelTemplates

/// The words of a command. Each option's value is read once, by the table that has its key.
struct Request: Sendable {
  /// An option, with its value unless it is a flag.
  typealias Setting = (option: Option, value: String?)

  /// The operand that stands for standard input.
  static let standardInput: String = "-"
  private static let cut: String = "cut"
  private static let sourceName: String = "<command line>"

  /// Presets by path or built-in name, or standard input.
  var operands: [String] = []
  var settings: [Setting] = []

  func values(of name: String) -> [String] { settings.filter { $0.option.name == name }.compactMap(\.value) }

  func has(_ name: String) -> Bool { settings.contains { $0.option.name == name } }

  /// `--set`, and the options that are named after a preset's keys, in the order given.
  func overrides(log: DiagnosticLog) -> [Override] {
    settings.compactMap { setting in
      guard setting.option.name == Option.set.name else {
        return Option.presetKeys.contains { $0.name == setting.option.name } ? Self.entry(for: setting, log: log) : nil
      }
      let (source, valueStart): (Source, Int) = Self.source(of: setting)
      return log.attempt { try Override(assignmentIn: source, from: valueStart, log: log) }
    }
  }

  /// The options that `table` has, as a map. Of one that is given twice, the last stands, but cuts add up.
  func map<Owner, Target>(for table: FieldTable<Owner, Target>, log: DiagnosticLog) -> Node {
    let empty = Node(.map([]), at: Location(Source(name: Self.sourceName, text: "")))
    let entries: [Node.Entry] = settings.filter { table.contains($0.option.name) }.compactMap {
      Self.entry(for: $0, log: log)
    }
    let cuts: [Node.Entry] = entries.filter { $0.name == Self.cut }
    let all: [Node.Entry] = cuts.prefix(1).map {
      Node.Entry(key: $0.key, value: Node(.list(cuts.map(\.value)), at: $0.value.location))
    }
    return (entries + all).reduce(empty) { $0.setting($1) }
  }

  /// Notes each option whose value a later one replaces.
  func noteRepeats(log: DiagnosticLog) {
    for (index, setting) in settings.enumerated()
    where ![Option.set.name, Option.output.name, Self.cut].contains(setting.option.name) {
      guard let last = settings[index...].last(where: { $0.option.name == setting.option.name })?.value,
        last != setting.value
      else { continue }
      let flag: String = "--" + setting.option.spelling
      log.report(Diagnostic("\(flag) is given more than once; only the last counts, \(last.quoted)", severity: .note))
    }
  }

  /// The preset or manifest that an operand names.
  static func source(of operand: String, files: InputFiles) throws -> Source {
    guard operand == standardInput else { return try files.preset(named: operand, at: nil) }
    return try Source(
      name: "<stdin>", origin: .workingFolder, bytes: Descriptor.standardInput.read(upTo: Source.maxBytes + 1))
  }

  /// The setting as a line that diagnostics can show, and where its value starts.
  private static func source(of setting: Setting) -> (Source, Int) {
    let flag: String = "--" + setting.option.spelling
    return (Source(name: sourceName, text: setting.value.map { "\(flag) \($0)" } ?? flag), flag.count + 1)
  }

  private static func entry(for setting: Setting, log: DiagnosticLog) -> Node.Entry? {
    let (source, valueStart): (Source, Int) = source(of: setting)
    let key = Node(.scalar(setting.option.name, isPlain: true), at: Location(source, length: valueStart - 1))
    guard let text = setting.value else {
      return Node.Entry(key: key, value: Node(.scalar("true", isPlain: true), at: key.location))
    }
    // The shell has dealt with a file's name already, so it is not read as YAML.
    guard setting.option.valueName != "FILE", setting.option.valueName != "FOLDER" else {
      return Node.Entry(
        key: key,
        value: Node(.scalar(text, isPlain: false), at: Location(source, column: valueStart + 1, length: text.count)))
    }
    return log.attempt { Node.Entry(key: key, value: try source.value(from: valueStart, log: log)) }
  }
}
