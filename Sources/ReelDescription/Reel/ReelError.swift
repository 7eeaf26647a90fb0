import ReelGraphics
import ReelSchema
import ReelSystem

/// Why a preset could not be loaded or exported.
public struct ReelError: Error, Sendable, CustomStringConvertible {
  /// The stage that failed.
  public enum Kind: Sendable {
    /// A preset, a file that it shows, an option or an output's name is wrong. Nothing was written.
    case invalidInput

    /// Drawing, encoding or writing failed. Earlier outputs are as they were.
    case exportFailed

    /// The task was cancelled. Earlier outputs are as they were.
    case cancelled
  }

  /// The stage that failed.
  public let kind: Kind

  /// Every problem that was found, warnings and notes too.
  public let diagnostics: [Diagnostic]

  /// All diagnostics, as a compiler prints them.
  public var description: String { diagnostics.map(\.description).joined(separator: "\n") }

  private static let cancelled: ReelError = ReelError(kind: .cancelled, diagnostics: [Diagnostic("cancelled")])

  package static func invalidInput(_ message: String) -> ReelError {
    ReelError(kind: .invalidInput, diagnostics: [Diagnostic(message)])
  }

  /// Whatever an export threw.
  package static func failure(_ error: any Error) -> ReelError {
    guard !Task.isCancelled else { return .cancelled }
    let kind: Kind = error.isAboutInput ? .invalidInput : .exportFailed
    return error as? ReelError ?? ReelError(kind: kind, diagnostics: [error as? Diagnostic ?? Diagnostic("\(error)")])
  }

  /// Runs `work` with a new log. Returns its result with the warnings and notes, or throws all that it reported.
  @discardableResult
  package static func checking<Value>(
    _ work: (DiagnosticLog) throws -> Value
  ) throws(ReelError) -> (value: Value, diagnostics: [Diagnostic]) {
    let log = DiagnosticLog()
    let value: Value? = BlockingThread.runAndWait { log.attempt { try work(log) } }
    guard !Task.isCancelled else { throw .cancelled }
    let diagnostics: [Diagnostic] = log.sorted
    guard let value, log.errorCount == 0 else { throw ReelError(kind: .invalidInput, diagnostics: diagnostics) }
    return (value, diagnostics)
  }
}

extension ReelError {
  /// With every warning made an error.
  package init(strictly diagnostics: [Diagnostic]) {
    kind = .invalidInput
    self.diagnostics = diagnostics.map(\.strict)
  }
}

extension Error {
  /// Whether it is a fault of the input that showed only once the export had begun.
  package var isAboutInput: Bool { self is UnreadableInput || self is Diagnostic }
}
