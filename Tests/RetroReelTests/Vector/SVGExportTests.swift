import Foundation
import ReelDescription
import ReelGraphics
import ReelMotion
import ReelSVGWriter
import ReelScene
import Testing

@Suite(.timeLimit(.minutes(10))) struct SVGExportTests {
  private static let dot = "frame: [0, 0, 20, 20], backgroundColor: black"

  private func markup(_ text: String) throws -> String {
    let preset = try load(text)
    let clock = SampleClock(preset.clock, frames: 0..<preset.clock.frameCount, plays: preset.settings.plays)
    let document = try SVGDocument(
      preset.scene, background: preset.settings.background, summary: preset.settings.summary, clock: clock)
    return String(decoding: try document.bytes(), as: UTF8.self)
  }

  @Test func aMoveOnOneCurveIsTwoValuesAndASpline() throws {
    let move = "{keyPath: position.x, by: 60.04, duration: 2, timing: [0.9, 0, 0.1, 1]}"
    let text = try markup(preset("{\(Self.dot), animations: [\(move)]}"))
    #expect(
      text.contains(#"values="0 0;60 0" calcMode="spline" keySplines=".9 0 .1 1" dur="2s" repeatCount="indefinite""#))
  }

  @Test func aLoopInsideTheSceneIsWrittenOnceAndPlaysAreCounted() throws {
    let fade = "{keyPath: opacity, to: 0.5, duration: 0.25, autoreverses: true, repeatCount: forever}"
    let text = try markup(preset("{\(Self.dot), animations: [\(fade)]}", "duration: 2\nplays: 3"))
    #expect(text.contains(#"values="1;.5;1""#))
    #expect(text.contains(#"dur="0.5s" repeatCount="12" fill="freeze""#))
  }

  @Test func aPosterOpensTheLoop() throws {
    let text = try markup(
      preset("{\(Self.dot), animations: [{keyPath: position.x, by: 80, duration: 2}]}", "poster: 0.5"))
    #expect(text.contains(#"values="20 0;80 0;0 0;20 0""#))
  }

  @Test func whatRepeatsIsShared() throws {
    let star = "{type: shape, path: M0 0 C9 1 8 2 7 3 C6 4 5 5 4 6 C3 7 2 8 1 9 Z}"
    let text = try markup(preset("{type: replicator, instanceCount: 9, instanceDelay: 1, sublayers: [\(star)]}"))
    #expect(text.ranges(of: "<path").count == 1)
    #expect(text.ranges(of: "<use").count == 9)
  }

  @Test func wordsStayText() throws {
    let text = try markup(preset(#"{type: text, text: "</title>&\"\u0001"}"#, "description: <b>"))
    #expect(
      text.contains("<title>&lt;/title&gt;&amp;&quot;") && text.contains("<desc>&lt;b&gt;</desc>")
        && !text.contains("\u{1}"))
  }

  @Test(arguments: [
    "transform: {rotateY: 40, perspective: 100}", "backdropBlur: 3", "blendMode: xor", "type: video, file: a.gif",
  ])
  func whatItCannotShowIsRefusedByName(keys: String) async throws {
    let sandbox = try Sandbox(["p.yaml": preset("{id: card, backgroundColor: red, \(keys)}")])
    try await sandbox.run("retroreel render spinner --fps 5 -o a.gif")
    let result = try await sandbox.run("retroreel render p.yaml -o a.svg -o a.webp", status: 2)
    #expect(result.log.contains("'card' at p.yaml:3"))
    #expect(result.log.contains("WebP"))
    #expect(sandbox.files.count == 2)
  }

  /// librsvg plays nothing, and so shows the values that the animation starts from.
  @Test(arguments: [
    "download", "shape-shift", "orbit", "erased-path", "cascade", "docs/images/sources/gradients.yaml",
    "docs/images/sources/filters.yaml",
  ])
  func anotherRendererShowsOurPicture(name: String) async throws {
    let subject = name.contains("/") ? projectFolder.path + "/" + name : name
    let sandbox = try Sandbox()
    let ours = try await sandbox.run(
      """
      retroreel render '\(subject)' --set start=1.3 --set poster=1.3 --duration 0.2 -o a.svg
      retroreel render '\(subject)' --set start=1.3 --set poster=1.3 --duration 0.2 -o a.svg --check
      retroreel render '\(subject)' --scale 2 --at 1.3 -o - --format raw
      """
    ).output
    let size = try #require(sandbox.text("a.svg").firstMatch(of: /viewBox="0 0 (\d+) (\d+)"/)).output
    try sandbox.write(
      "p.yaml", Array("size: [\(size.1), \(size.2)]\nscale: 2\nlayers: [{type: image, file: a.svg}]".utf8))
    let theirs = try await sandbox.run("retroreel render p.yaml --at 0 -o - --format raw").output
    let error = zip(ours, theirs).reduce(0) { $0 + (Int($1.0) - Int($1.1)) * (Int($1.0) - Int($1.1)) }
    // 34 dB.
    #expect(ours.count == theirs.count)
    #expect(error < 26 * ours.count)
  }

  @Test func aMaskThatNamesAMovingMaskMovesItself() throws {
    let inner = "{\(Self.dot), animations: [{keyPath: position.x, by: 60, duration: 2}]}"
    let text = try markup(preset("{backgroundColor: red, mask: {backgroundColor: black, mask: \(inner)}}"))
    #expect(text.split(separator: "</mask>").dropLast().map { $0.contains("<animate") } == [true, true])
  }
}
