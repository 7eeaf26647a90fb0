import ReelDescription
import ReelSchema
import ReelTemplates
import RetroReel
import Synchronization

/// Serves a page that shows one preset, and follows its files.
package enum Preview {
  /// Runs until the task is cancelled. `command` is the words that would render the same, and `didStart` gets the address.
  ///
  /// It throws if the preset cannot be found. Mistakes in it are shown on the page.
  package static func serve(
    _ name: String, overrides: [Override], options: Reel.ExportOptions, command: [String], port: UInt16,
    didStart: (String) throws -> Void
  ) async throws {
    let session = try Session(name, overrides: overrides, options: options, command: command)
    let router = Router(session)
    let bound: Int = try ReelError.checking { _ in try HTTPServer.start(port: port, respond: router.respond) }.value
    router.host.withLock { $0 = "127.0.0.1:\(bound)" }
    try didStart("http://127.0.0.1:\(bound)/\(router.token)/")
    do { try await session.watch() } catch { throw ReelError.failure(error) }
  }
}
