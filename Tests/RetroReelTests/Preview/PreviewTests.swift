import Foundation
import ReelGraphics
import ReelSystem
import Synchronization
import Testing

@testable import ReelPreview

@Suite(.timeLimit(.minutes(10))) struct PreviewTests {
  private static let fade = preset(
    "{id: panel, backgroundColor: $tint, animations: [{keyPath: backgroundColor, to: black, duration: 2}]}",
    size: (4, 2), "vars: {tint: '#F00', logo: a.svg}")

  private let sandbox: Sandbox
  private let page: PreviewClient

  init() throws {
    sandbox = try Sandbox(["p.yaml": Self.fade])
    page = try PreviewClient(sandbox.path("p.yaml"))
  }

  private var colorAtOneSecond: [UInt8] { Array(page.ask("frame", ["time": "1"]).body.prefix(4)) }

  @Test func aFrameIsWhatDiffersFromTheOneBefore() {
    #expect(colorAtOneSecond == [128, 0, 0, 255])
    #expect(page.ask("frame", ["time": "3", "from": "2", "scene": "1"]).body.isEmpty)
    #expect(page.ask("frame", ["time": "3", "from": "2", "scene": "0"]).body.count == 4 * 2 * 4)
  }

  @Test func anOldSceneIsLetGo() throws {
    weak var old: LoadedScene?
    old = page.session.scene
    #expect(colorAtOneSecond.count == 4)
    #expect(old != nil)
    try page.session.change(to: ["vars.tint=blue"])
    #expect(old == nil)
  }

  @Test func aFrameThatWasScrubbedPastIsNotDrawn() {
    let statuses = ["2", "1"].map { page.ask("frame", ["time": "1", "client": "a", "turn": $0]).status }
    #expect(statuses == [200, 204])
  }

  @Test func aSaveIsFollowedAndAMistakeKeepsThePicture() async throws {
    let watching = Task { [session = page.session] in try await session.watch() }
    defer { watching.cancel() }
    func save(_ text: String, until sign: String) async throws {
      try sandbox.write("p.yaml", Array(text.utf8))
      while !page.text("state").contains(sign) { try await Task.sleep(for: .milliseconds(20)) }
    }
    try await save(Self.fade.replacing("#F00", with: "#0000FF"), until: "#0000FF")
    #expect(colorAtOneSecond == [0, 0, 128, 255])
    try await save(Self.fade.replacing("id:", with: "opacty:"), until: "p.yaml:3:")
    #expect(colorAtOneSecond == [0, 0, 128, 255])
  }

  @Test func aVariableChangesThePictureAndNoFile() {
    let before = sandbox.files
    #expect(page.ask("settings", ["set": "vars.tint=lime"], method: "POST").status == 200)
    #expect(colorAtOneSecond == [0, 128, 0, 255])
    #expect(sandbox.files == before)
    #expect(page.ask("settings", ["set": "extends=other.yaml"], method: "POST").status == 422)
  }

  @Test func aVariableCannotMakeItReadAFile() throws {
    try sandbox.write("q.yaml", Array(preset("{type: preset, name: $part}", "vars: {part: p.yaml}").utf8))
    try sandbox.write("private.yaml", Array("unpublished words".utf8))
    let page = try PreviewClient(sandbox.path("q.yaml"))
    _ = page.ask("settings", ["set": "vars.part=private.yaml"], method: "POST")
    #expect(page.text("state").contains("error"))
    #expect(!page.text("state").contains("unpublished"))
  }

  @Test func onlyItsOwnAddressIsAnswered() {
    let inside = "/\(page.router.token)/"
    let requests = [
      (PreviewClient.host, inside), ("example.test", inside), (nil, inside), (PreviewClient.host, "/"),
      (PreviewClient.host, inside + "../p.yaml"),
    ]
    #expect(
      requests.map { page.router.respond(to: HTTPRequest(host: $0, path: $1)).status } == [200, 403, 403, 404, 404])
  }

  @Test func anExportIsTheCommandsFile() async throws {
    _ = page.ask("export", ["format": "gif"], method: "POST")
    while !page.text("state").contains("byteCount") { try await Task.sleep(for: .milliseconds(20)) }
    #expect(try await page.ask("download").body == export(Self.fade, as: "gif"))
  }

  @Test func thePageIsTheFolderAndNeedsNothingElse() throws {
    let folder = projectFolder.appending(path: "Sources/ReelPreview/Page")
    #expect(try Set(FileManager.default.contentsOfDirectory(atPath: folder.path)) == Set(EmbeddedFiles.page.keys))
    for name in EmbeddedFiles.page.keys {
      #expect(try page.text(name) == String(contentsOf: folder.appending(path: name), encoding: .utf8))
      #expect(!page.text(name).contains(/https?:|innerHTML/), "\(name)")
    }
  }

  @Test func theCommandServesThePage() async throws {
    let result = try await sandbox.run(
      #"""
      retroreel preview p.yaml >address &
      trap "kill $!" EXIT
      until [ -s address ]; do kill -0 $!; sleep 0.02; done
      IFS=/ read -r _ _ host token <address
      exec 3<>"/dev/tcp/${host%:*}/${host#*:}"
      printf 'GET /%s/ HTTP/1.0\r\nHost: %s\r\n\r\n' "${token%/}" "$host" >&3
      cat <&3
      """#)
    #expect(result.text.contains("200 OK"))
    #expect(result.text.contains("<canvas"))
  }
}
