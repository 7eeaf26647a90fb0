import ReelSystem

/// Make rules that name every file that the outputs were made from, as `cc -MD -MP` writes them.
enum Depfile {
  private struct Unspellable: Error, CustomStringConvertible {
    let path: String

    var description: String { "Make has no way to spell '\(path)' in a depfile; rename it" }
  }

  static func text(for reports: [OutputReport]) throws -> String {
    var lines: [String] = []
    var seen: Set<String> = []
    var inputs: [String] = []
    for report in reports where report.path != StagedOutput.standardOutput {
      lines.append(
        try escaped(report.target, isTarget: true) + ":"
          + report.inputs.map { " " + (try escaped($0, isTarget: false)) }.joined())
      inputs += report.inputs.filter { seen.insert($0).inserted }
    }
    // An empty rule for each input keeps Make going when that file is gone.
    return try (lines + inputs.map { try escaped($0, isTarget: true) + ":" }).map { $0 + "\n" }.joined()
  }

  private static func escaped(_ path: String, isTarget: Bool) throws -> String {
    guard !path.unicodeScalars.contains(where: "\n\r\t;=|".unicodeScalars.contains), !path.hasSuffix("\\") else {
      throw Unspellable(path: path)
    }
    var text: String = ""
    var backslashes: String = ""
    for scalar in path.unicodeScalars {
      // Backslashes that come before an escape must be escaped themselves.
      if " #:*?[".unicodeScalars.contains(scalar) || (scalar == "%" && isTarget) { text += backslashes + "\\" }
      text += scalar == "$" ? "$$" : String(scalar)
      backslashes = scalar == "\\" ? backslashes + "\\" : ""
    }
    return text
  }
}
