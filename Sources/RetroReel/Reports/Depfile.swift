import ReelSchema
import ReelSystem

/// Make rules that name every file that the outputs were made from, as `cc -MD -MP` writes them.
///
/// Ninja reads them too, but undoes only the escapes of a space, `#`, `:` and `$`. So no other is used without need.
enum Depfile {
  private static let endsNameInMake: String.UnicodeScalarView = "\n\r\t;=|".unicodeScalars
  private static let endsNameInNinja: String.UnicodeScalarView = "\"'&*<>?^`".unicodeScalars
  private static let wildcards: String.UnicodeScalarView = "*?[".unicodeScalars

  /// Refuses the names that Make cannot be given, and notes those that Ninja would never find up to date.
  static func checkNames(in reports: [OutputReport], log: DiagnosticLog) {
    let targets: Set<String> = Set(reports.map(\.target))
    for path in targets.union(reports.flatMap(\.inputs)).sorted() {
      if path.unicodeScalars.contains(where: endsNameInMake.contains) || path.hasSuffix("\\") {
        log.report(Diagnostic("Make has no way to spell \(path.quoted) in a depfile; rename it"))
      } else if path.unicodeScalars.contains(where: endsNameInNinja.contains) || isShadowed(path)
        || (path.contains("%") && targets.contains(path))
      {
        log.report(
          Diagnostic(
            "Make reads \(path.quoted) in the depfile, but Ninja cannot; for Ninja, rename it", severity: .note))
      }
    }
  }

  static func text(for reports: [OutputReport]) -> String {
    var lines: [String] = []
    var seen: Set<String> = []
    var inputs: [String] = []
    for report in reports where report.path != StagedOutput.standardOutput {
      lines.append(
        escaped(report.target, isTarget: true) + ":" + report.inputs.map { " " + escaped($0, isTarget: false) }.joined()
      )
      inputs += report.inputs.filter { seen.insert($0).inserted }
    }
    // An empty rule for each input keeps Make going when that file is gone. With a `%`, it would be a pattern.
    let emptyRules: [String] = inputs.filter { !$0.contains("%") }.map { escaped($0, isTarget: true) + ":" }
    return (lines + emptyRules).map { $0 + "\n" }.joined()
  }

  /// Whether Make would take the name for a pattern that fits other files.
  private static func isShadowed(_ path: String) -> Bool {
    path.unicodeScalars.contains(where: wildcards.contains) && FileSystem.paths(matching: path).contains { $0 != path }
  }

  private static func escaped(_ path: String, isTarget: Bool) -> String {
    let special: String = " #:" + (isTarget ? "%" : "") + (isShadowed(path) ? String(wildcards) : "")
    var text: String = ""
    var backslashes: String = ""
    for scalar in path.unicodeScalars {
      // Backslashes that come before an escape must be escaped themselves.
      if special.unicodeScalars.contains(scalar) { text += backslashes + "\\" }
      text += scalar == "$" ? "$$" : String(scalar)
      backslashes = scalar == "\\" ? backslashes + "\\" : ""
    }
    return text
  }
}
