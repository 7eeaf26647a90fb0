import ReelDescription
import ReelKeys
import ReelScene
import ReelSchema
import ReelSystem
import RetroReel
import Synchronization

/// Decides who is answered, and with what. Nothing here reads a file.
final class Router: Sendable {
  private static let mediaTypes: [String: String] = ["html": "text/html", "css": "text/css", "js": "text/javascript"]
  private static let headers: [String: String] = [
    "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer",
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
  ]

  /// In seconds. As far as a preset's times reach.
  private static let times: ClosedRange<Double> = -2e7...2e7

  /// The first part of every path. Other pages and other users of the machine cannot guess it.
  let token: String = (0..<2).map { _ in String(UInt64.random(in: 1 << 63 ... .max), radix: 36) }.joined()

  /// A page that a name of someone else's leads to this address sends that name, and is refused.
  let host: Mutex<String?> = Mutex(nil)
  private let session: Session

  init(_ session: Session) {
    self.session = session
  }

  func respond(to request: HTTPRequest) -> HTTPResponse {
    var response: HTTPResponse
    do {
      response = try route(request)
    } catch {
      response = .refusal(
        422, (error as? Diagnostic ?? (error as? ReelError)?.diagnostics.first)?.message ?? "\(error)")
    }
    response.headers.merge(Self.headers) { own, _ in own }
    return response
  }

  private func route(_ request: HTTPRequest) throws -> HTTPResponse {
    guard request.host != nil, request.host == host.withLock({ $0 }) else {
      return .refusal(403, "This is not the preview's address.")
    }
    guard request.path.utf8.starts(with: "/\(token)/".utf8) else {
      return .refusal(404, "Use the whole address that was printed.")
    }
    let name = String(decoding: request.path.utf8.dropFirst(token.utf8.count + 2), as: UTF8.self)
    func number(_ key: String) -> Double? {
      request.parameter(key).flatMap(Double.init).flatMap { Self.times.contains($0) ? $0 : nil }
    }
    func time(_ key: String) -> Time? { number(key).map(Time.init(approximating:)) }

    switch (request.method, name) {
    case ("GET", "state"):
      return try .json(session.state(unlessAt: number("version").map { Int($0) }))
    case ("GET", "frame"):
      guard let scene = session.scene, let shown = time("time") else { break }
      let previous: Time? = number("scene") == Double(scene.number) ? time("from") : nil
      let turn = LoadedScene.Turn(client: request.parameter("client") ?? "", number: number("turn") ?? 0)
      return try scene.patch(to: shown, from: previous, turn: turn, isPlaying: request.parameter("playing") != nil)
    case ("GET", "layers"):
      guard let scene = session.scene, let shown = time("time") else { break }
      return try .json(scene.layers(at: shown, selected: number("selected").map { Int($0) }))
    case ("GET", "activity"):
      guard let timeline = session.scene?.timeline else { break }
      return try .json(ActivityReport(timeline.footage.activity()))
    case ("GET", "filmstrip"):
      guard let timeline = session.scene?.timeline else { break }
      return HTTPResponse(type: "application/octet-stream", body: try timeline.filmstrip())
    case ("GET", "placement"):
      guard let timeline = session.scene?.timeline, let shown = time("time") else { break }
      return try .json(timeline.transform(at: shown))
    case ("POST", "settings"):
      try session.change(to: (request.parameter("set") ?? "").split(separator: "\n").map(String.init))
      return HTTPResponse()
    case ("POST", "export"):
      guard let scene = session.scene, let format = request.parameter("format") else { break }
      let limits: [Node.Entry] = ["width", "maxBytes"].compactMap { key in
        request.parameter(key).map { Node.Entry(key: Node(key), value: Node($0)) }
      }
      let asked: Reel.ExportOptions = try ReelError.checking { log in
        try Reel.ExportOptions(decoding: Node(.map(limits), at: Node("").location), log: log)
      }.value
      let options: Reel.ExportOptions = session.options.with { ($0.width, $0.maxBytes) = (asked.width, asked.maxBytes) }
      try session.exporter.start(scene.reel, format: format, options: options, stillTime: number("time") ?? 0)
      return HTTPResponse()
    case ("GET", "download"):
      guard let bytes = session.exporter.bytes else { break }
      return HTTPResponse(type: "application/octet-stream", body: bytes, headers: ["Content-Disposition": "attachment"])
    case ("GET", _):
      let file: String = name.isEmpty ? "index.html" : name
      guard let bytes = EmbeddedFiles.page[file],
        let type = Self.mediaTypes[FilePath.stemAndExtension(of: file).extension]
      else { break }
      return HTTPResponse(type: type + "; charset=utf-8", body: bytes)
    default:
      break
    }
    return .refusal(404, "There is no such thing here.")
  }
}
