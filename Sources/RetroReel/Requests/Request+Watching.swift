import ReelPresets
import ReelSchema
import ReelSystem

extension Request {
  /// Exports now and whenever a file that was read changes, until the task is cancelled. Mistakes do not end it.
  package func watch(
    _ action: Action, observer: @escaping Run.Observer, didFinish: ([OutputReport]) throws -> Void
  ) async throws {
    guard !(operands + values(of: "output")).contains("-") else {
      throw ReelError.invalidInput("--watch needs files, and not '-'")
    }
    while true {
      let files = InputFiles()
      do {
        try didFinish(await export(action, files: files, observer: observer))
      } catch let error as ReelError where error.kind != .cancelled && !files.paths.isEmpty {
        for diagnostic in error.diagnostics { observer(.diagnostic(diagnostic)) }
      }
      observer(.diagnostic(Diagnostic("watching \(files.paths.count.counting("file")) for changes", severity: .note)))
      do { try await files.stamps.waitForChange() } catch { throw ReelError.failure(error) }
    }
  }
}
