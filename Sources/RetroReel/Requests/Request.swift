import ReelPresets
import ReelSchema

/// The words of a command, before any is read for its meaning.
package struct Request: Sendable {
  /// An option under its key's name, with its value unless it is a flag.
  package typealias Setting = (name: String, value: String?)

  static let defaultPreset: String = "classic"

  /// Presets by path or built-in name, or `-` for standard input.
  package var operands: [String] = []
  package var settings: [Setting] = []

  package init() {}

  package func values(of name: String) -> [String] { settings.filter { $0.name == name }.compactMap(\.value) }

  package func has(_ name: String) -> Bool { settings.contains { $0.name == name } }

  /// `--set`, and the options that are named after a preset's keys, in the order given.
  func overrides(log: ProblemLog) -> [Override] {
    settings.compactMap { name, value in
      if name == "set" { return log.attempt { try Override(assignment: value ?? "", prefix: "--set ", log: log) } }
      return Option.presetKeys.contains { $0.name == name } ? entry(name, value, log: log) : nil
    }
  }

  func shared(log: ProblemLog) -> SharedSettings {
    SharedSettings(overrides: overrides(log: log), options: map(for: ExportSettings.table, log: log))
  }

  /// The options that `table` has, as a map. Of one that is given twice, the last stands.
  func map<Owner>(for table: Keys<Owner>, log: ProblemLog) -> Node {
    settings.filter { table.contains($0.name) }.compactMap { entry($0.name, $0.value, log: log) }.reduce(.noOptions) {
      $0.setting($1)
    }
  }

  private func entry(_ name: String, _ value: String?, log: ProblemLog) -> Node.Entry? {
    log.attempt { try Node.Entry(name: name, option: "--" + Option.spelling(of: name), value: value, log: log) }
  }
}
