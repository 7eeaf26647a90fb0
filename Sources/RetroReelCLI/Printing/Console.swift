import ReelLibc
import ReelSystem
import RetroReel
import Synchronization

/// Standard output for results, and standard error for everything about them.
enum Console {
  /// Whether standard error is a terminal that takes control codes.
  static let isInteractive: Bool = isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb"

  private static let isGitHubAction: Bool = environment("GITHUB_ACTIONS") == "true"
  private static let usesColor: Bool = isInteractive && environment("NO_COLOR") == nil
  private static let eraseLine: String = "\r\u{1B}[K"

  /// Whether a status line is showing. The lock also keeps lines from different tasks apart.
  private static let hasStatus: Mutex<Bool> = Mutex(false)

  static func environment(_ name: String) -> String? { getenv(name).map { String(cString: $0) } }

  static func print(_ text: String) throws {
    guard send(text + "\n", to: STDOUT_FILENO) else { throw SystemError("write", "standard output") }
  }

  static func log(_ text: String) {
    // A name that reaches a workflow's log must not pass for one of its commands.
    let safe: String = isGitHubAction ? text.replacing("::", with: ": :").replacing("##[", with: "## [") : text
    show(safe + "\n", isStatus: false)
  }

  /// Shows a line that the next one replaces.
  static func status(_ text: String) { show(text, isStatus: !text.isEmpty) }

  static func report(_ diagnostic: Diagnostic) {
    if isGitHubAction { show(diagnostic.annotation + "\n", isStatus: false) }
    let label: String = "\(diagnostic.severity.rawValue):"
    let color: Int = [.error: 31, .warning: 35][diagnostic.severity] ?? 36
    log(
      usesColor
        ? diagnostic.description.replacing(label, with: "\u{1B}[1;\(color)m\(label)\u{1B}[0m", maxReplacements: 1)
        : diagnostic.description)
  }

  private static func show(_ text: String, isStatus: Bool) {
    hasStatus.withLock { hasStatus in
      _ = send((hasStatus ? eraseLine : "") + text, to: STDERR_FILENO)
      hasStatus = isStatus
    }
  }

  private static func send(_ text: String, to descriptor: Int32) -> Bool {
    var rest: ArraySlice<UInt8> = ArraySlice(text.utf8)
    while !rest.isEmpty {
      let count: Int = rest.withUnsafeBytes { write(descriptor, $0.baseAddress, $0.count) }
      guard count >= 0 || errno == EAGAIN || errno == EINTR else { return false }
      if count < 0 { usleep(1000) } else { rest = rest.dropFirst(count) }
    }
    return true
  }
}
