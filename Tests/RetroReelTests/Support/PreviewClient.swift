import RetroReel
import Synchronization

@testable import ReelPreview

/// Asks a preview what its page would, with no socket between them.
struct PreviewClient {
  static let host = "127.0.0.1:1"

  let session: Session
  let router: Router

  init(_ preset: String) throws {
    session = try Session(preset, overrides: [], options: .init(), command: [])
    router = Router(session)
    router.host.withLock { $0 = Self.host }
  }

  func ask(_ name: String, _ query: [String: String] = [:], method: String = "GET") -> HTTPResponse {
    router.respond(to: HTTPRequest(method: method, host: Self.host, path: "/\(router.token)/\(name)") { query[$0] })
  }

  func text(_ name: String) -> String { String(decoding: ask(name).body, as: UTF8.self) }
}
