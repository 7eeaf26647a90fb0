import ReelGraphics
import RetroReel
import Testing

@Suite(.timeLimit(.minutes(10))) struct EditingTests {
  private func edited(_ edits: String, of file: String = "a.mp4", _ keys: String = "") -> String {
    "extends: \(file)\nset: {video.edits: [\(edits)], \(keys)}"
  }

  /// Eight seconds of a white page of 200 x 150, with a black square of 10 at 150, 100.
  private func page(_ files: [String: String]) async throws -> Sandbox {
    // Without a change, the file would be a still.
    let page = preset(
      "{frame: [150, 100, 10, 10], backgroundColor: black, disappear: 7.9}", size: (200, 150),
      "background: white\nduration: 8\nfps: 10"
    )
    let sandbox = try Sandbox(files.merging(["page.yaml": page]) { $1 })
    try await sandbox.run("retroreel render page.yaml -o a.apng")
    return sandbox
  }

  private func still(_ sandbox: Sandbox, _ words: String) throws -> Bitmap {
    let parts = words.split(separator: "@")
    return try Reel(contentsOfFile: sandbox.path(String(parts[0]))).preset.picture(at: try #require(Double(parts[1])))
  }

  @Test(arguments: [
    ("{cut: 0.2..2.8}", "", [0, 1, 28, 29]), ("{speed: 10, during: ..2}, {cut: 2.2..}", "", [0, 10, 20, 21]),
    ("{hold: 0.2, at: 0.1}", "video.trim: ..0.3", [0, 1, 1, 1, 2]),
    ("{cut: 0.2..}", "video.repeatCount: 2", [0, 1, 0, 1]),
  ])
  func timeFollowsTheEdits(edits: String, keys: String, expected: [Int]) async throws {
    let sandbox = try Sandbox(["p.yaml": edited(edits, of: "a.mp4", keys)])
    try await sandbox.makeFootage("a.mp4")
    #expect(try await sandbox.shownNumbers("p.yaml") == expected)
  }

  @Test func theCommandLineAddsCutsAndCrops() async throws {
    let sandbox = try Sandbox(["p.yaml": edited("{cut: 0.2..1}")])
    try await sandbox.makeFootage("a.mp4")
    #expect(try await sandbox.shownNumbers("p.yaml --cut 1.1..2 --cut 2.1..") == [0, 1, 10, 20])
    #expect(
      try await sandbox.run("retroreel inspect a.mp4 --crop 8,0,50%,10 --width 80").text.hasPrefix("80 x 20 pixels"))
    #expect(try await sandbox.run("retroreel inspect spinner --cut 0..1", status: 2).log.contains("one recording"))
  }

  @Test(arguments: [
    ("{cut: 1..2}, {speed: 2, during: 1.5..3}", "overlaps the cut"), ("{hold: 1, at: 9}", "lasts 8 s"),
    ("{tap: [500, 1], at: 1}", "200 x 150"),
    ("{tap: [5, 1]}", "needs the key 'at'"), ("{zoom: [0, 0, 9, 9], at: 1}", "does not go with"),
    ("{cut: 0..}", "leave nothing"),
    ("{redact: [0.1, 0.1, 0.5, 0.5]}", "write 50%"), ("{cut: 1..2}, {click: [9, 9], at: 1.5}", "never shown"),
  ])
  func aMistakeIsNamed(edits: String, cause: String) async throws {
    let sandbox = try await page(["p.yaml": edited(edits, of: "a.apng")])
    #expect(try await sandbox.run("retroreel validate p.yaml --strict", status: 2).log.contains(cause))
  }

  @Test func aZoomIsMadeByTheVideoOrByItsStage() async throws {
    let stage = preset(
      "{follow: inner, sublayers: [{id: inner, type: preset, name: p.yaml, frame: [0, 0, 100, 75]}]}", size: (200, 150))
    let sandbox = try await page([
      "p.yaml": edited("{cut: ..1}, {zoom: [130, 85, 50, 37.5], during: 3..5}", of: "a.apng"), "s.yaml": stage,
    ])
    #expect(
      try ["p.yaml@1", "p.yaml@2", "s.yaml@3"].map { try still(sandbox, $0).extent() } == [
        [150, 100, 160, 110], [80, 60, 120, 100], [80, 60, 120, 100],
      ])
  }

  @Test func aCaptionKeepsItsPlaceUnderAZoom() async throws {
    let caption = "{caption: Drag **up**, during: 2..5}"
    let sandbox = try await page([
      "p.yaml": edited(caption + ", {zoom: [0, 0, 50, 30], during: 2..5}", of: "a.apng"),
      "q.yaml": edited(caption, of: "a.apng"),
    ])
    let area = PixelRect(columns: 0..<200, rows: 115..<150)
    let pictures = try ["p.yaml@3", "q.yaml@3", "q.yaml@1"].map { try still(sandbox, $0).cropped(to: area) }
    #expect(worst(pictures[0], pictures[1]) <= 1)
    #expect(pictures[0].totalInk > 200)
    #expect(pictures[2].totalInk == 0)
  }

  @Test(arguments: ["", "--width 53 --set motionBlur=1", "--fps 7 --crop 30,20,90,60 --bounce"])
  func noByteDependsOnWhatIsRedacted(words: String) async throws {
    let edits =
      "{redact: [41, 31, 58, 16], during: 0.4..0.8}, {hold: 0.2, at: 0.7}, {zoom: [30, 20, 80, 48], during: 0.6..0.9}"
    var outputs: [[String: [UInt8]]] = []
    for color in ["red", "blue"] {
      let secret = "{frame: [41, 31, 58, 16], backgroundColor: \(color), appear: 0.4, disappear: 0.8}"
      let sandbox = try Sandbox([
        "s.yaml": preset(secret, size: (160, 96), "background: gray\nfps: 10\nduration: 1"),
        "p.yaml": edited(edits, of: "a.mkv"),
      ])
      try await sandbox.run(
        """
        retroreel render s.yaml -o a.apng
        ffmpeg -v error -i a.apng -sws_flags area -c:v ffv1 -pix_fmt yuv420p a.mkv
        retroreel render p.yaml \(words) -o o/a.gif -o o/a.apng -o o/a.webp -o o/a.mp4 -o o/a.webm -o o/a.mov -o o/frames/
        for format in sheet contact raw; do retroreel render p.yaml \(words) --format $format -o - >o/$format; done
        """)
      outputs.append(sandbox.files.filter { $0.key.hasPrefix("o/") })
    }
    #expect(outputs[0].count > 10)
    #expect(outputs[0].filter { outputs[1][$0.key] != $0.value }.keys.sorted() == [])
  }

  @Test func soundFollowsTheCutsWithNoClick() async throws {
    let sandbox = try Sandbox(["p.yaml": edited("{cut: 0.5..1}, {speed: 4, during: 2..}", of: "a.mov")])
    let bytes = try await sandbox.run(
      """
      ffmpeg -v error -f lavfi -i color=s=16x16:r=10:d=3 -f lavfi -i 'aevalsrc=0.1+0.2*floor(t):d=3:s=48000:c=stereo' -c:a pcm_s16le a.mov
      retroreel render p.yaml -o b.mov
      ffmpeg -v error -i b.mov -af 'pan=mono|c0=c0' -f u8 -
      """
    ).output
    #expect(bytes.count == 48_000 * 18 / 10)
    #expect([0.25, 1, 1.7].map { Int(bytes[Int($0 * 48_000)]) - 128 } == [12, 38, 0])
    #expect(zip(bytes, bytes.dropFirst()).allSatisfy { abs(Int($0) - Int($1)) <= 1 })
  }

  @Test(arguments: ["phone", "tablet", "window", "browser", "plain"]) func aDeviceCropsNothing(model: String)
    async throws
  {
    let sandbox = try Sandbox([
      "s.yaml": preset("{borderWidth: 6, borderColor: lime}", size: (90, 160)),
      "p.yaml": preset("{type: device, model: \(model), screen: {type: preset, name: s.yaml}}", size: (400, 400)),
    ])
    let box = try still(sandbox, "p.yaml@0").extent { $0.green - $0.red > 128 && $0.green - $0.blue > 128 }
    #expect(near(Double(box[2] - box[0]) / Double(box[3] - box[1]), 90 / 160, within: 0.01))
  }

  @Test(arguments: ["[8, 4, 14, 6]", "[0, 0, 98, 12]"]) func aRecordedStatusBarIsPaintedOut(frame: String) async throws
  {
    let sandbox = try Sandbox([
      "s.yaml": preset("{frame: \(frame), backgroundColor: red}", size: (98, 213)),
      "p.yaml": preset("{type: device, statusBar: true, screen: {type: image, file: s.png}}", size: (200, 400)),
    ])
    try await sandbox.run("retroreel render s.yaml --at 0 -o s.png")
    #expect(try !still(sandbox, "p.yaml@0").pixels.contains { $0.red - $0.green > 20 })
  }

  @Test func aStoreSceneTakesEditsAndNoUnknownKey() async throws {
    let sandbox = try await page([:])
    let command =
      "retroreel inspect store-preview --set 'vars.scenes=[{footage: a.apng, trim: 1.., KEY: [{cut: ..2}]}]'"
    #expect(try await sandbox.run(command.replacing("KEY", with: "edits")).text.contains("fileTime: 2"))
    #expect(
      try await sandbox.run(command.replacing("KEY", with: "edit"), status: 2).log.contains("did you mean 'edits'"))
  }

  @Test func aContactSheetShowsEveryStretch() async throws {
    let fade = "{animations: [{keyPath: backgroundColor, from: red, to: blue, duration: 8, timing: linear}]}"
    let sheet = try DecodedPNG(await export(preset(fade, size: (900, 1600)), as: "contact"))
    #expect(max(sheet.width, sheet.height) <= 2000)
    #expect(Set(sheet.pixels.filter { $0.green == 0 }).count == 12)
  }

  @Test func swiftAndYAMLSayTheSame() async throws {
    let sandbox = try await page([
      "p.yaml": edited("{cut: 1..2}, {caption: Hi, place: top}, {click: [5, 5], at: 3}", of: "a.apng")
    ])
    let video = try Reel(contentsOfFile: sandbox.path("p.yaml")).described.layers[0].content as? Reel.Video
    #expect(
      video?.edits == [.cut(.init(from: 1, to: 2)), .caption("Hi", place: .top), .click(.init(x: 5.0, y: 5.0), at: 3)])
  }
}
