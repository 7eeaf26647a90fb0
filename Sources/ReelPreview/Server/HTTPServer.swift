import ReelSchema
import ReelSystem

#if Preview
  import CMicroHTTP
#endif

struct HTTPRequest {
  var method: String = "GET"
  var host: String?
  var path: String

  /// The value of a parameter of the query.
  var parameter: (String) -> String? = { _ in nil }
}

struct HTTPResponse: Sendable {
  var status: UInt32 = 200
  var type: String = "text/plain; charset=utf-8"
  var body: [UInt8] = []
  var headers: [String: String] = [:]

  static func refusal(_ status: UInt32, _ cause: String) -> HTTPResponse {
    HTTPResponse(status: status, body: Array(cause.utf8))
  }

  static func json(_ value: some Encodable) throws -> HTTPResponse {
    HTTPResponse(type: "application/json", body: try value.jsonBytes())
  }
}

/// Answers requests on 127.0.0.1, each connection on a thread of its own, until the process ends.
final class HTTPServer: Sendable {
  private let respond: @Sendable (HTTPRequest) -> HTTPResponse

  private init(respond: @escaping @Sendable (HTTPRequest) -> HTTPResponse) {
    self.respond = respond
  }

  /// Returns the port, which for 0 is a free one.
  static func start(port: UInt16, respond: @escaping @Sendable (HTTPRequest) -> HTTPResponse) throws -> Int {
    #if Preview
      let server: Unmanaged<HTTPServer> = .passRetained(HTTPServer(respond: respond))
      let daemon: OpaquePointer? = reel_serve_on_loopback(
        port, ThreadPool.stackBytes,
        { server, connection, path, method, _, _, uploadSize, state in
          guard let server, let path, let method, let state, uploadSize?.pointee == 0 else { return .NO }
          // An answer to the first call, which has only the headers, would close the connection.
          guard state.pointee != nil else {
            state.pointee = server
            return .YES
          }
          return Unmanaged<HTTPServer>.fromOpaque(server).takeUnretainedValue()
            .answer(connection, method: String(cString: method), path: String(cString: path))
        }, server.toOpaque())
      guard let daemon else {
        throw Diagnostic("cannot listen on port \(port) of 127.0.0.1; another program may be using it")
      }
      return Int(reel_port_of(daemon))
    #else
      throw Diagnostic("the preview \(Traits.absence(of: "Preview"))")
    #endif
  }

  #if Preview
    private func answer(_ connection: OpaquePointer?, method: String, path: String) -> MHD_Result {
      func value(_ kind: MHD_ValueKind, _ name: String) -> String? {
        MHD_lookup_connection_value(connection, kind, name).map(String.init(cString:))
      }
      var response: HTTPResponse = respond(
        HTTPRequest(method: method, host: value(.HEADER_KIND, "Host"), path: path) { value(.GET_ARGUMENT_KIND, $0) })
      let sent: OpaquePointer? = response.body.withUnsafeMutableBytes {
        MHD_create_response_from_buffer($0.count, $0.baseAddress, .RESPMEM_MUST_COPY)
      }
      defer { MHD_destroy_response(sent) }
      for (name, text) in response.headers.merging(["Content-Type": response.type], uniquingKeysWith: { $1 }) {
        MHD_add_response_header(sent, name, text)
      }
      return MHD_queue_response(connection, response.status, sent)
    }
  #endif
}
