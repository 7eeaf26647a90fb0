import Foundation
import RetroReel
import Testing

/// Most threads of a Mac have 512 KB of stack.
@Suite(.timeLimit(.minutes(10))) struct SmallStackTests {
  private static func nested(_ depth: Int, _ keys: String, around inner: String) -> String {
    (0..<depth).reduce(inner) { inner, _ in "{\(keys), sublayers: [\(inner)]}" }
  }

  private static let dot = "{size: [10, 10], backgroundColor: black}"
  private static var layers: [String] {
    var all = [nested(30, "opacity: 0.99", around: dot), nested(28, "type: vstack", around: dot)]
    #if Lottie
      all.append(nested(28, "opacity: 0.99", around: "{type: lottie, file: FOLDER/a.json}"))
    #endif
    return all
  }

  /// As deep as the limits allow: 31 precompositions, each masked, around 63 groups.
  private static var lottie: String {
    let groups = (0..<62).reduce(LottieSamples.group(LottieSamples.square, LottieSamples.fill)) { inner, _ in
      LottieSamples.group(inner, #"{"ty": "tr", "r": \#(LottieSamples.moving("[0]", "[0.1]"))}"#)
    }
    let mask = LottieSamples.mask("a", left: 0, right: 90)
    let uses = (0...30).map { #"{"ty": 0, "refId": "c\#($0)", "masksProperties": [\#(mask)]}"# }
    let assets = (uses.dropFirst() + [LottieSamples.shapes(groups)]).enumerated().map {
      #"{"id": "c\#($0)", "layers": [\#($1)]}"#
    }
    return LottieSamples.movie(uses[0], top: #""assets": [\#(assets.joined(separator: ", "))]"#)
  }

  private func prepare(_ layer: String) throws -> Sandbox {
    let sandbox = try Sandbox(["a.json": Self.lottie])
    let text = preset(layer.replacing("FOLDER", with: sandbox.folder.path), "duration: 0.2\nfps: 10")
    try sandbox.write("p.yaml", Array(text.utf8))
    return sandbox
  }

  @Test(arguments: layers.indices) func theProgramTakesTheDeepestScenes(index: Int) async throws {
    try await prepare(Self.layers[index]).run(
      "ulimit -s 512; retroreel render p.yaml -o a.gif -o a.svg --jobs 2; retroreel inspect p.yaml --at 0")
  }

  /// Loading, drawing and freeing all begin on the caller's own thread.
  @Test(arguments: layers.indices) func soDoesTheLibrary(index: Int) async throws {
    let sandbox = try prepare(Self.layers[index])
    let isDrawn = await withCheckedContinuation { done in
      let thread = Thread {
        func draw() throws -> Bool {
          let reel = try Reel(contentsOfFile: sandbox.path("p.yaml"))
          return try reel.picture(at: 0).rgba.contains { $0 > 0 } && reel.frames[0].rgba.contains { $0 > 0 }
        }
        done.resume(returning: try? draw())
      }
      thread.stackSize = 512 << 10
      thread.start()
    }
    #expect(isDrawn == true)
  }
}
