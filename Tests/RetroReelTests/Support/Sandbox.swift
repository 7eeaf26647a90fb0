import Foundation
import Testing

let projectFolder = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appending(path: "../../..").standardized

/// A scratch folder in which the built program is run.
final class Sandbox: Sendable {
  struct Result {
    let status: Int32
    let output: [UInt8]
    let log: String

    var text: String { String(decoding: output, as: UTF8.self) }
  }

  /// Where the tests and the program were built. On macOS the tests are a bundle, which Xcode's own program loads.
  #if os(macOS)
    static let buildFolder = Bundle(for: Sandbox.self).bundleURL.deletingLastPathComponent().path
  #else
    static let buildFolder = Bundle.main.bundleURL.path
  #endif

  /// The build's own, unless `RETROREEL` gives the path of another program, such as the release build.
  static let programFolder =
    ProcessInfo.processInfo.environment["RETROREEL"].map { URL(fileURLWithPath: $0).deletingLastPathComponent().path }
    ?? buildFolder

  /// Stand-ins for what GNU's tools have and a Mac's lack: `edit SCRIPT FILE...` changes files in place with sed,
  /// `shorten FILE N` prints all but a file's last N bytes, and `within SECONDS COMMAND...` ends a command that is late.
  ///
  /// `executable FILE...` lets copies of files run in their place. Linux refuses to run one that is open for writing, as
  /// the original may be in a child that another test started while it was written.
  private static let functions = #"""
    edit() { local file; for file in "${@:2}"; do sed "$1" "$file" >"$file.new"; mv "$file.new" "$file"; done; }
    executable() { local file; for file; do cp "$file" "$file.new"; chmod +x "$file.new"; mv "$file.new" "$file"; done; }
    shorten() { head -c $(($(wc -c <"$1") - $2)) "$1"; }
    within() {
      local end=$((SECONDS + $1)) child
      "${@:2}" & child=$!
      while kill -0 $child 2>/dev/null; do ((SECONDS < end)) || kill $child; sleep 0.05; done
      wait $child
    }
    """#

  private let root = FileManager.default.temporaryDirectory.appending(path: "retroreel-test-\(UUID())")

  var folder: URL { root.appending(path: "work") }

  init(_ files: [String: String] = [:]) throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    for (name, text) in files { try write(name, Array(text.utf8)) }
  }

  deinit { try? FileManager.default.removeItem(at: root) }

  func path(_ name: String) -> String { folder.path + "/" + name }

  func write(_ name: String, _ bytes: [UInt8]) throws {
    let url = URL(fileURLWithPath: path(name))
    try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(bytes).write(to: url)
  }

  func read(_ name: String) throws -> [UInt8] { Array(try Data(contentsOf: URL(fileURLWithPath: path(name)))) }

  func text(_ name: String) throws -> String { String(decoding: try read(name), as: UTF8.self) }

  /// Every file below the folder, hidden ones too.
  var files: [String: [UInt8]] {
    let names = (try? FileManager.default.subpathsOfDirectory(atPath: folder.path)) ?? []
    return Dictionary(uniqueKeysWithValues: names.compactMap { name in (try? read(name)).map { (name, $0) } })
  }

  /// Runs a line of bash, with `retroreel` on the PATH, and checks its status. On a Mac that is bash 3.2.
  @discardableResult
  func run(_ command: String, status: Int32? = 0, sourceLocation: SourceLocation = #_sourceLocation) async throws
    -> Result
  {
    let (output, log) = (root.appending(path: "output"), root.appending(path: "log"))
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/bin/bash")
    process.arguments = [
      "-e", "-o", "pipefail", "-c",
      "exec >'\(output.path)' 2>'\(log.path)' </dev/null; cd '\(folder.path)'\n\(Self.functions)\n\(command)",
    ]
    var environment = ProcessInfo.processInfo.environment.filter {
      !$0.key.hasPrefix("GITHUB_") && $0.key != "RETROREEL_CACHE"
    }
    environment["PATH"] = Self.programFolder + ":" + (environment["PATH"] ?? "")
    process.environment = environment
    try await withCheckedThrowingContinuation { (done: CheckedContinuation<Void, any Error>) in
      process.terminationHandler = { _ in done.resume() }
      do { try process.run() } catch { done.resume(throwing: error) }
    }
    let result = Result(
      status: process.terminationStatus, output: Array(try Data(contentsOf: output)),
      log: String(decoding: try Data(contentsOf: log), as: UTF8.self))
    #expect(status == nil || result.status == status, "\(command)\n\(result.log)", sourceLocation: sourceLocation)
    return result
  }
}

/// The bytes that the program exports for a preset's text.
func export(_ preset: String, as format: String, _ options: String = "") async throws -> [UInt8] {
  try await Sandbox(["p.yaml": preset]).run("retroreel render p.yaml -o - --format \(format) \(options)").output
}

/// A black square that crosses a canvas of 120 x 10.
func slidingDot(_ keys: String = "background: white\nduration: 2\nfps: 10", look: String = "backgroundColor: black")
  -> String
{
  preset(
    "{id: dot, frame: [0, 0, 10, 10], \(look), animations: [{keyPath: position.x, from: 5, to: 115, duration: 2}]}",
    size: (120, 10), keys)
}

/// Full of colours that change in every frame.
func swirl(_ keys: String = "duration: 1\nfps: 10", size: (Int, Int) = (60, 40)) -> String {
  preset(
    """
    {type: gradient, kind: radial, colors: [red, yellow, lime, cyan, blue, magenta], endPoint: [1.3, 1.4],
     animations: [{keyPath: startPoint, from: [0.1, 0.2], to: [0.7, 0.6], duration: 1.37, repeatCount: forever}]}
    """, size: size, keys)
}
