import Foundation
import ReelGraphics
import Testing

@Suite(.timeLimit(.minutes(10))) struct LottieExportTests {
  private typealias Object = [String: Any]

  private func objects(in value: Any) -> [Object] {
    guard let object = value as? Object else { return (value as? [Any])?.flatMap(objects) ?? [] }
    return [object] + object.values.flatMap(objects)
  }

  /// Every object in the file, from its top. All of its frames must look like the preset's.
  private func exported(_ text: String, _ options: String = "", decibels least: Double = 38) async throws -> [Object] {
    let sandbox = try Sandbox(["p.yaml": text])
    try await sandbox.run("retroreel render p.yaml \(options) -o a.json")
    var pictures: [[Pixel]] = []
    for subject in ["p.yaml \(options)", "a.json --strict"] {
      let bytes = try await sandbox.run("retroreel render \(subject) --scale 2 -o - --format raw").output
      pictures.append(
        stride(from: 0, to: bytes.count, by: 4).map {
          Pixel(red: Int(bytes[$0]), green: Int(bytes[$0 + 1]), blue: Int(bytes[$0 + 2]), alpha: Int(bytes[$0 + 3]))
        })
    }
    #expect(decibels(pictures[0], pictures[1]) > least)
    return objects(in: try JSONSerialization.jsonObject(with: Data(sandbox.read("a.json"))))
  }

  private func pictureCount(in objects: [Object]) -> Int { objects.count { $0["p"] is String } }

  @Test func aMoveOnOneCurveIsTwoKeyframes() async throws {
    let move = "{keyPath: position.x, by: 60, duration: 2, timing: [0.9, 0, 0.1, 1]}"
    let dot = #"{id: "a \"b\"\\", frame: [0, 0, 20, 20], backgroundColor: black, animations: [\#(move)]}"#
    let file = try await exported(preset(dot, "background: white\nfps: 5"))
    #expect(["w", "h", "fr", "ip", "op"].map { file[0][$0] as? Int } == [100, 100, 5, 0, 10])
    let keyframes = file.filter { $0["t"] != nil }
    #expect(keyframes.map { $0["t"] as? Int } == [0, 10])
    #expect(keyframes[0]["o"] as? [String: Double] == ["x": 0.9, "y": 0])
    #expect(file.contains { $0["nm"] as? String == #"a "b"\"# })
  }

  @Test(arguments: [
    "--set poster=0.55", "--set start=0.5", "--speed 2", "--bounce", "--trim 0.5..1.5", "--hold 0.5", "--frames 3..8",
    "--at 0.7", "--fps 24",
  ])
  func paceIsFollowed(options: String) async throws {
    _ = try await exported(slidingDot(), options)
  }

  @Test func digitsChangeAtFrames() async throws {
    let count = "{type: text, fontSize: 30, alignment: center, animations: [{keyPath: number, to: 1200, duration: 1}]}"
    let file = try await exported(preset(count, "background: white\nfps: 10"), decibels: 34)
    let times = file.filter { $0["s"] != nil }.compactMap { $0["t"] as? Double }
    #expect(times.count > 20)
    #expect(times.allSatisfy { $0 == $0.rounded() })
  }

  @Test(arguments: ["backgroundColor", "frame: [20, 20, 50, 50], backgroundColor"])
  func scenesAreMarkersAndFadeWithoutABlendMode(key: String) async throws {
    let scenes =
      "{duration: 1, content: {id: intro, backgroundColor: red}}, {duration: 0.6, transition: fade, content: {\(key): blue}}"
    let file = try await exported(preset("{type: sequence, scenes: [\(scenes)]}", "background: white\nfps: 10"))
    let markers = try #require(file[0]["markers"] as? [Object])
    #expect(markers.map { "\($0["cm"] ?? "") \($0["tm"] ?? "") \($0["dr"] ?? "")" } == ["intro 0 10", "scene 2 10 6"])
    #expect(!file.contains { $0["bm"] != nil })
  }

  @Test func aShadowThatKeepsItsShapeIsOnePicture() async throws {
    let dot = "{frame: [5, 5, 9, 9], backgroundColor: red, animations: [{keyPath: position.x, by: 20, duration: 1}]}"
    let changes = "{keyPath: transform.rotate, to: 90, duration: 1}, {keyPath: shadowOpacity, to: 0.2, duration: 1}"
    let card =
      "{frame: [25, 25, 50, 40], backgroundColor: yellow, shadowOpacity: 1, sublayers: [\(dot)], animations: [\(changes)]}"
    #expect(pictureCount(in: try await exported(preset(card, "background: white\nfps: 10"))) == 1)
  }

  @Test func theBarsShimmerGlowsWithoutPictures() async throws {
    let bar = "{type: retroBar, frame: [5, 5, 190, 20], cornerRadius: 10, innerShadow: false, progress: [{to: 1}]}"
    let file = try await exported(preset(bar, size: (200, 30), "background: white\nfps: 10\nduration: 2"), decibels: 36)
    #expect(pictureCount(in: file) == 0)
  }

  @Test(arguments: [
    "transform: {rotateY: 40, perspective: 100}", "backdropBlur: 3", "blendMode: multiply", "blendMode: plusLighter",
    "type: video, file: a.gif",
  ])
  func whatItCannotShowIsRefusedByName(keys: String) async throws {
    let sandbox = try Sandbox(["p.yaml": preset("{id: card, backgroundColor: red, \(keys)}")])
    try await sandbox.run("retroreel render spinner --fps 5 -o a.gif")
    let result = try await sandbox.run("retroreel render p.yaml -o a.json", status: 2)
    #expect(result.log.contains("Lottie cannot show"))
    #expect(result.log.contains("'card' at p.yaml:3"))
    #expect(sandbox.files.count == 2)
  }

  @Test func aDotLottieHoldsTheSameAnimationInAnyTimeZone() async throws {
    try await Sandbox().run(
      """
      TZ=UTC retroreel render spinner -o a.lottie -o a.json
      TZ=NZST-12 retroreel render spinner -o b.lottie
      cmp a.lottie b.lottie
      retroreel render a.lottie --at 0.3 -o a.png
      retroreel render a.json --at 0.3 -o b.png
      cmp a.png b.png
      """)
  }

  @Test(arguments: [#"{"name": "mine"}"#, "[1]", "// settings\n{}", #"{"size": [9, 9], "layers": []}"#])
  func otherJSONIsNotOverwritten(text: String) async throws {
    let sandbox = try Sandbox(["mine.json": text])
    try await sandbox.run("retroreel render spinner -o a.json && retroreel render ring -o a.json")
    let result = try await sandbox.run("retroreel render spinner -o mine.json", status: 2)
    #expect(result.log.contains("no Lottie file"))
    #expect(try sandbox.text("mine.json") == text)
  }
}
