import RetroReel

extension Diagnostic {
  /// The workflow command that makes GitHub Actions show this on its line.
  var annotation: String {
    func escaped(_ text: String, also more: String = "") -> String {
      text.unicodeScalars.map {
        ("%\r\n" + more).unicodeScalars.contains($0)
          ? "%" + String(256 + $0.value, radix: 16, uppercase: true).dropFirst() : String($0)
      }.joined()
    }
    // GitHub finds a file by its path inside the repository, wherever the step runs.
    func inRepository(_ path: String) -> String {
      guard let workspace = Console.environment("GITHUB_WORKSPACE"), let real = realpath(path, nil) else { return path }
      defer { free(real) }
      return String(String(cString: real).trimmingPrefix(workspace + "/"))
    }
    let properties: String =
      place.map { " file=\(escaped(inRepository($0.file), also: ":,")),line=\($0.line),col=\($0.column)" } ?? ""
    return "::\(severity == .note ? "notice" : severity.rawValue)\(properties)::\(escaped(message))"
  }
}
