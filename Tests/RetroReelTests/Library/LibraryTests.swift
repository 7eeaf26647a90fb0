import Foundation
import RetroReel
import Synchronization
import Testing

@Suite(.timeLimit(.minutes(10))) struct LibraryTests {
  private func kind(of work: () async throws -> Void) async -> ReelError.Kind? {
    do {
      try await work()
      return nil
    } catch {
      return (error as? ReelError)?.kind
    }
  }

  /// The manual's examples are the bodies of the first tests.
  @Test func aBarBecomesAGIF() async throws {
    let sandbox = try Sandbox()
    let path = sandbox.path("bar.gif")
    let frame = Reel.Frame(x: 20, y: 14, width: 360, height: 20)
    let bar = Reel.Layer.bar(frame: frame, cornerRadius: 10, steps: [Reel.Step(to: 1, duration: 3)])
    let reel = try Reel(width: 400, height: 48, background: "white", layers: [bar])
    try await reel.export(to: path)

    let layer = "{type: retroBar, frame: [20, 14, 360, 20], cornerRadius: 10, progress: [{to: 1, duration: 3}]}"
    #expect(try await sandbox.read("bar.gif") == export(preset(layer, size: (400, 48)), as: "gif"))
  }

  @Test func aPresetGivesPicturesAndBytes() async throws {
    let reel = try Reel(builtIn: "spinner", overrides: ["spoke.backgroundColor=systemPink"])
    let picture = try reel.picture(at: 0.5)
    let tenth = try reel.frame(9)
    let emoji = try await reel.bytes(as: .gif, options: Reel.ExportOptions(maxBytes: 64_000))

    let same = "extends: spinner\nset: {spoke.backgroundColor: systemPink}"
    #expect(try await picture.rgba == export(same, as: "raw", "--at 0.5"))
    #expect(try await tenth.rgba == export(same, as: "raw", "--frames 9"))
    #expect(try await emoji == export(same, as: "gif", "--max-bytes 64000"))
    #expect((reel.width, reel.frames.count, reel.duration) == (128, 48, 0.96))
  }

  @Test func aBadgeIsBuiltStepByStep() async throws {
    let sandbox = try Sandbox()
    let path = sandbox.path("badge.gif")
    let circle = Reel.Path.arc(center: (.percent(50), .percent(50)), radius: .percent(40), start: -90, end: 270)
    var stroke = Reel.Shape(circle, fillColor: .clear, strokeColor: .systemGreen, lineWidth: 8)
    stroke.lineCap = .round
    let sweep = Reel.Animation(\Reel.Shape.strokeEnd, from: 0, to: 1, duration: 1, timing: .easeOut)
    var pop = Reel.Animation(\.transform.scale, from: 0, to: 1, duration: 0.6, timing: .spring(bounce: 0.4))
    pop.at = 0.8
    pop.fillMode = .both
    var label = Reel.Text("Done", font: Reel.Font(weight: .bold), fontSize: 24)
    label.alignment = .center
    label.verticalAlignment = .center
    var badge = Reel.Description(width: 120, height: 120) {
      Reel.Layer(stroke).animated(sweep)
      Reel.Layer(label).animated(pop)
    }
    badge.background = .systemBackground
    badge.scale = 2
    badge.duration = 3
    let reel = try Reel(badge)
    try await reel.export(to: path)
    let dark = try Reel(badge.with { $0.appearance = .dark })

    let written = try sandbox.read("badge.gif")
    #expect(try await written == reel.bytes(as: .gif))
    #expect((reel.width, reel.frames.count) == (240, 150))
    #expect(try (reel.picture(at: 2).rgba[0], dark.picture(at: 2).rgba[0]) == (255, 0))
    #expect(try reel.picture(at: 0.5) != reel.picture(at: 2))
  }

  @MainActor @Test func aPresetIsChangedAsAValueAndExportedFromTheMainActor() async throws {
    let sandbox = try Sandbox([
      "card.yaml": preset("{id: card, backgroundColor: red, sublayers: [{id: title, type: text, text: Hi}]}")
    ])
    let (source, target) = (URL(filePath: sandbox.path("card.yaml")), URL(filePath: sandbox.path("a b.gif")))
    let shares = Mutex([(share: Double, isOnMainThread: Bool)]())
    let show: @Sendable (Double) -> Void = { share in shares.withLock { $0.append((share, Thread.isMainThread)) } }
    var card = try await Reel.Description.load(contentsOf: source)
    let original = card
    card.scale = 2
    card.layers[id: "card"]?.backgroundColor = .systemMint
    if var title = card.layers[id: "title"]?.content as? Reel.Text {
      title.text = "Welcome"
      card.layers[id: "title"]?.content = title
    }
    let reel = try await Reel.load(card)
    try await reel.export(to: target) { share in show(share) }

    let set = ["scale=2", "card.backgroundColor=systemMint", "title.text=Welcome"]
    #expect(card != original)
    #expect(try original == Reel.Description(contentsOf: source))
    #expect(try card == Reel.Description(contentsOf: source, overrides: set))
    #expect(try await Data(contentsOf: target) == Reel.load(contentsOf: source, overrides: set).data(as: .gif))
    #expect(shares.withLock { $0.last?.share == 1 && !$0.contains(where: \.isOnMainThread) })
  }

  @Test func aLoadedDescriptionKeepsItsFolderItsWarningsAndItsInputs() async throws {
    let sandbox = try Sandbox(["p.yaml": preset("{id: '${nmae}', type: image, file: a.png}", "vars: {name: a}")])
    try await sandbox.run("retroreel render ring --at 1 -o a.png")
    let loaded = try Reel.Description(contentsOf: URL(filePath: sandbox.path("p.yaml")))
    let reel = try Reel(loaded)
    #expect(reel.diagnostics.map(\.severity) == [.warning])
    #expect(await kind { try await reel.export(to: sandbox.path("p.yaml"), as: .gif) } == .invalidInput)

    // A built-in sees no files of its own accord, but it does see one that Swift code names.
    var builtIn = try Reel.Description(builtIn: "ring")
    builtIn.layers = [Reel.Layer(Reel.Image(file: sandbox.path("a.png")))]
    #expect(try Reel(builtIn).diagnostics.isEmpty)
    #expect(await kind { _ = try reel.frame(reel.frames.count) } == .invalidInput)
    #expect(
      await kind { _ = try await Reel.load(contentsOf: #require(URL(string: "https://example.com/p.yaml"))) }
        == .invalidInput)
  }

  @Test func aManifestIsExportedAndChecked() async throws {
    let sandbox = try Sandbox(["assets.yaml": "jobs: [{preset: spinner, output: a.gif}]"])
    let path = sandbox.path("assets.yaml")
    let check = Reel.RunOptions().with { $0.onlyChecks = true }
    let report = try await Reel.exportBatch(manifestAt: path, options: check)
    let outdated = report.outputs.filter { $0.status != .unchanged }

    #expect(outdated.map(\.status) == [.missing])
    #expect(report.diagnostics.map(\.place?.line) == [1])
    #expect(try await Reel.exportBatch(manifestAt: path).outputs.map(\.status) == [.written])
    #expect(try await sandbox.read("a.gif") == export("extends: spinner", as: "gif"))
  }

  @Test func severalOutputsShareARunAndItsOptions() async throws {
    let sandbox = try Sandbox()
    let options = Reel.ExportOptions().with { $0.frames = 2...5 }
    let run = Reel.RunOptions().with { ($0.workerCount, $0.gallery) = (1, sandbox.path("index.html")) }
    let reel = try Reel(builtIn: "spinner")
    let report = try await reel.export(toAll: ["a.gif", "a.apng"].map(sandbox.path), options: options, run: run)
    #expect(report.outputs.map(\.frameCount) == [4, 4])
    #expect(try await sandbox.read("a.apng") == export("extends: spinner", as: "apng", "--frames 2..5"))
    #expect(try sandbox.text("index.html").contains("a.gif"))
    #expect(
      await kind { _ = try await reel.export(toAll: [], run: run.with { $0.shard = Reel.Shard(0, of: 0) }) }
        == .invalidInput)
  }

  @Test func strictnessRefusesAWarningAndNoFixItNamesAFlag() async throws {
    let reel = try Reel(width: 9, height: 9, layers: [.bar(value: 40)])
    #expect(await kind { _ = try await reel.bytes(as: .raw) } == nil)
    #expect(
      await kind { _ = try await reel.bytes(as: .raw, options: .init().with { $0.isStrict = true }) } == .invalidInput)
    let error = await #expect(throws: ReelError.self) { try await reel.bytes(as: .png) }
    #expect(error?.description.contains("give 'at' for a still") == true)
  }

  @Test(arguments: [
    "docs/library.md", "Sources/RetroReel/RetroReel.docc/BuildingABadge.md",
    "Sources/RetroReel/RetroReel.docc/ChangingAPreset.md",
  ])
  func theManualsSwiftIsThatOfTheseTests(page: String) throws {
    let tests = try String(contentsOfFile: #filePath, encoding: .utf8)
    let text = try String(contentsOf: projectFolder.appending(path: page), encoding: .utf8)
    let lines = text.matches(of: /```swift\n((?s).*?)```/).flatMap { $0.output.1.split(separator: "\n") }
    #expect(lines.count > 5)
    for line in lines {
      #expect(
        tests.contains(line.replacing(/"[a-z]+\.(gif|yaml)"/, with: "path").trimmingCharacters(in: .whitespaces)),
        "\(line)")
    }
  }

  @Test func layersBuiltInSwiftEqualThoseOfAPreset() throws {
    var dot = Reel.Layer(
      frame: Reel.Frame(x: 0, y: 0, width: 10, height: 10), backgroundColor: Reel.Color(red: 0, green: 0, blue: 0))
    dot.animations = [Reel.Animation(.positionX, from: 5, to: 115, duration: 2)]
    let built = try Reel(width: 120, height: 10, background: "white", framesPerSecond: 10, layers: [dot])
    #expect(try Array(built.frames) == Array(Reel(text: slidingDot()).frames))
  }

  @Test func badInputThrowsWithItsDiagnostics() async throws {
    let error = #expect(throws: ReelError.self) { try Reel(text: "size: [1, 1]\nfps: 0") }
    #expect(error?.diagnostics.map(\.place?.line) == [2])
    var layer = Reel.Layer()
    layer.cornerRadius = .nan
    let deep = (0..<200).reduce(Reel.Layer()) { inner, _ in Reel.Layer(sublayers: [inner]) }
    for bad in [layer, deep, Reel.Layer(Reel.Shape("M0")), .bar(steps: [Reel.Step(to: .infinity)])] {
      #expect(await kind { _ = try Reel(width: 9, height: 9, layers: [bad]) } == .invalidInput)
    }
    let reel = try Reel(builtIn: "spinner")
    #expect(await kind { _ = try reel.picture(at: .nan) } == .invalidInput)
    #expect(
      await kind { _ = try await reel.bytes(as: .gif, options: Reel.ExportOptions(quality: -5)) } == .invalidInput)
    #expect(await kind { try await reel.export(to: #filePath + "/a.gif") } == .exportFailed)
  }

  @Test(arguments: ["a.gif", "a.mp4"]) func aCancelledExportLeavesTheOldFile(name: String) async throws {
    let sandbox = try Sandbox([name: "old"])
    let reel = try Reel(text: swirl("duration: 100"))
    let furthest = Mutex(0.0)
    let task = Task {
      try await reel.export(to: sandbox.path(name)) { share in
        furthest.withLock { $0 = share }
        if share > 0.01 { withUnsafeCurrentTask { $0?.cancel() } }
      }
    }
    #expect(await kind { _ = try await task.value } == .cancelled)
    #expect(furthest.withLock { $0 } < 0.02)
    #expect(sandbox.files == [name: Array("old".utf8)])
  }

  @Test func aPipeThatClosesThrowsAndDoesNotEndTheProgram() async throws {
    let sandbox = try Sandbox()
    try await sandbox.run("mkfifo a.gif")
    async let reader = sandbox.run("head -c 1 a.gif")
    #expect(await kind { try await Reel(builtIn: "classic").export(to: sandbox.path("a.gif")) } == .exportFailed)
    #expect(try await reader.text == "G")
  }

  @Test func footageAndSoundInSwiftGiveThePresetsBytes() async throws {
    let sandbox = try Sandbox()
    try await sandbox.makeFootage("a.mp4")
    var description = Reel.Description(width: 80, height: 16) {
      Reel.Layer(Reel.Video(file: sandbox.path("a.mp4"), trim: Reel.TimeRange(from: 1)))
    }
    description.audio = .silent
    let options = Reel.ExportOptions().with { ($0.width, $0.trim, $0.bounces) = (40, Reel.TimeRange(to: 0.5), true) }
    let text = preset("{type: video, file: '\(sandbox.path("a.mp4"))', trim: 1..}", size: (80, 16), "audio: silent")
    let reel = try Reel(description)
    #expect(
      try await reel.bytes(as: .mov, options: options) == export(text, as: "mov", "--width 40 --trim ..0.5 --bounce"))
    #expect(try Reel(contentsOfFile: sandbox.path("a.mp4")).frames[15] == reel.picture(at: 0.5))
  }
}
