import ReelLibc
import RetroReel

extension Diagnostic {
  /// The workflow command that makes GitHub Actions show this on its line.
  var annotation: String {
    func escaped(_ text: String) -> String {
      text.unicodeScalars.map { ["%": "%25", "\r": "%0D", "\n": "%0A"][$0] ?? String($0) }.joined()
    }
    func property(_ text: String) -> String { escaped(text).replacing(":", with: "%3A").replacing(",", with: "%2C") }
    // GitHub finds a file by its path inside the repository, wherever the step runs.
    func inRepository(_ path: String) -> String {
      guard let workspace = Console.environment("GITHUB_WORKSPACE"), let real = realpath(path, nil) else { return path }
      defer { free(real) }
      return String(String(cString: real).trimmingPrefix(workspace + "/"))
    }
    let properties: String =
      place.map { " file=\(property(inRepository($0.file))),line=\($0.line),col=\($0.column)" } ?? ""
    return "::\(severity == .note ? "notice" : severity.rawValue)\(properties)::\(escaped(message))"
  }
}
