import ReelGraphics
import Testing

@Suite(.timeLimit(.minutes(10))) struct FootageTests {
  private func clip(_ keys: String = "", file: String = "a.mp4", _ top: String = "") -> String {
    preset("{type: video, file: '\(file)', \(keys)}", size: (80, 16), "fps: 10\nbackground: white\n\(top)")
  }

  @Test(arguments: [
    ("", Array(0..<30)), ("trim: 1..2", Array(10..<20)), ("speed: 3", Array(stride(from: 0, to: 30, by: 3))),
    ("at: 0.2, trim: ..0.3", [0, 0, 0, 1, 2]), ("trim: 2.8.., repeatCount: 2", [28, 29, 28, 29]),
    ("trim: [0.1, 0.4], autoreverses: true", [1, 2, 3, 3, 3, 2]),
  ])
  func aLayerPlaysItsPart(keys: String, shown: [Int]) async throws {
    let sandbox = try Sandbox(["p.yaml": clip(keys)])
    try await sandbox.makeFootage("a.mp4")
    #expect(try await sandbox.shownNumbers("p.yaml") == shown)
  }

  @Test(arguments: [
    ("--trim 1..1.3", [10, 11, 12]), ("--speed 10", [0, 10, 20]), ("--trim ..0.4 --bounce", [0, 1, 2, 3, 2, 1]),
    ("--trim 2.8..9 --hold 0.2", [28, 29, 29, 29]), ("--trim ..0.3 --bounce --hold 0.1", [0, 1, 2, 2, 1]),
    ("--fps 2", [0, 5, 10, 15, 20, 25]), ("--frames 7..8", [7, 8]), ("--at 9", [29]), ("--at 0.699", [6]),
    ("--speed 10 --set poster=1", [10, 20, 0]), ("--trim ..0.3 --bounce --set poster=0.2", [2, 1, 0, 1]),
  ])
  func aRecordingStandsForAPreset(words: String, shown: [Int]) async throws {
    let sandbox = try Sandbox()
    try await sandbox.makeFootage("-my 100%d:$a.MP4")
    #expect(try await sandbox.shownNumbers("'./-my 100%d:$a.MP4' \(words)") == shown)
  }

  /// Matroska rounds times to milliseconds, and AVI and a bare stream have none.
  @Test(arguments: ["a.mkv", "a.webm", "a.avi", "a.ts", "a.h264", "a.y4m"], ["30", "30000/1001"])
  func everyFrameOfASteadyRateIsShownOnce(name: String, fps: String) async throws {
    let sandbox = try Sandbox()
    try await sandbox.makeFootage(name, count: 90, fps: fps, "-pix_fmt yuv420p -g 20")
    #expect(try await sandbox.shownNumbers(name) == Array(0..<90))
    #expect(try await sandbox.shownNumbers("\(name) --frames 77..78") == [77, 78])
  }

  /// As the Simulator records: a frame only when something changes, and sometimes two at once.
  @Test func aVaryingRateWithRepeatedTimesIsFollowed() async throws {
    let sandbox = try Sandbox()
    try await sandbox.makeFootage("a.mkv", count: 80, "-pix_fmt yuv420p -g 10 -bf 0")
    try await sandbox.run(
      #"ffmpeg -v error -i a.mkv -c copy -bsf:v "setts=ts='if(eq(N\,3)\,200\,if(gt(N\,4)\,TS+300\,TS))'" b.mkv"#)
    #expect(try await sandbox.shownNumbers("b.mkv --fps 10") == [0, 1, 3, 3, 4, 4, 4, 4] + Array(5..<80))
    #expect(try await sandbox.shownNumbers("b.mkv --at 7.55") == [72])
    #expect(try await sandbox.run("retroreel inspect b.mkv --at 0.5").text.contains(/at 10 fps(?s).*videoFrame: 4/))
  }

  @Test func aStillSeeksAndASearchDecodesOnce() async throws {
    let sandbox = try Sandbox()
    try await sandbox.makeFootage("a.mp4", count: 200, "-pix_fmt yuv420p -g 10")
    let logging = try await sandbox.loggingFFmpeg()
    let still = try await sandbox.run("\(logging) retroreel render a.mp4 --at 15.75 -o - --format png; mv runs still")
    #expect(try shownNumber(DecodedPNG(still.output).pixels) == 157)
    #expect(try sandbox.text("still").contains("-ss 15"))
    let plain = try await sandbox.run("retroreel render a.mp4 --width 40 -o - --format gif --jobs 1").output
    try await sandbox.run(
      "\(logging) retroreel render a.mp4 --width 40 --max-bytes \(plain.count - 1) -o a.gif || true")
    #expect(try sandbox.text("runs").count { $0 == "\n" } == 1)
    #expect(try sandbox.text("runs").contains("pad=40:8"))
    #expect(try await sandbox.run("retroreel render a.mp4 --width 40 -o - --format gif --jobs 5").output == plain)
  }

  @Test func aTurnedRecordingStandsUpright() async throws {
    let sandbox = try Sandbox()
    try await sandbox.makeFootage("a.mp4")
    try await sandbox.run(
      """
      ffmpeg -v quiet -display_rotation 90 -i a.mp4 -c copy b.mov || ffmpeg -v error -i a.mp4 -c copy -metadata:s:v rotate=90 b.mov
      """)
    let png = try await DecodedPNG(sandbox.run("retroreel render b.mov --at 1.35 -o - --format png").output)
    #expect((png.width, png.height) == (16, 80))
    #expect(shownNumber((0..<80).map { png.pixels[(79 - $0) * 16] }) == 13)
  }

  @Test(arguments: [
    ("0x007AFF", "-vf scale=out_color_matrix=bt709 -colorspace bt709", 0x007AFF, 2), ("white", "", 0xFFFFFF, 0),
    ("0xFF3B30", "-pix_fmt yuvj420p", 0xFF3B30, 2), ("0x65C466", "-vf setparams=color_primaries=smpte432", 0x34C759, 6),
    ("black@0.5", "-c:v prores_ks -pix_fmt yuva444p10le", 0x7F7F7F, 2),
    ("black@0.5", "-c:v libvpx-vp9 -pix_fmt yuva420p -f webm", 0x7F7F7F, 2),
  ])
  func colorsAndAlphaAreKept(color: String, words: String, hex: UInt32, tolerance: Int) async throws {
    let sandbox = try Sandbox(["p.yaml": clip(file: "a.mov")])
    let shown = try await sandbox.run(
      """
      ffmpeg -v error -f lavfi -i color=\(color):80x16,format=rgba -frames:v 2 -pix_fmt yuv420p \(words) a.mov
      retroreel render p.yaml --at 0 -o - --format png
      """)
    #expect(try worst([DecodedPNG(shown.output).pixels[40]], [Pixel(Color(hex: hex))]) <= tolerance)
  }

  /// Our own files have holes, overlays and disposal.
  @Test(arguments: ["gif", "apng", "webp"]) func anAnimatedPictureComesBackWithoutFFmpeg(format: String) async throws {
    let steps = "{keyPath: position.x, values: [5, 30, 30, 30, 12, 50], calculationMode: discrete, duration: 0.6}"
    let layers =
      "{frame: [0, 0, 10, 10], backgroundColor: red, animations: [\(steps)]}, {frame: [8, 4, 9, 9], backgroundColor: blue}"
    try await Sandbox(["p.yaml": preset(layers, size: (60, 16), "fps: 10")]).run(
      """
      retroreel render p.yaml -o a.\(format)
      retroreel render p.yaml -o - --format raw >truth
      PATH=\(Sandbox.programFolder) retroreel render a.\(format) --fps 10 -o shown --format raw; cmp truth shown
      """)
  }

  @Test func aFolderOrAPatternPlaysInNaturalOrder() async throws {
    let sandbox = try Sandbox(["s/.DS_Store": "x", "s/notes.txt": "x", "p.yaml": clip("fps: 5", file: "s/Shot %d.PNG")])
    for index in 0..<12 { try sandbox.write("s/Shot \(index + 1).PNG", TestPicture(number: index).png()) }
    #expect(try await sandbox.shownNumbers("p.yaml") == (0..<24).map { $0 / 2 })
    try await sandbox.run("retroreel render s/ -o s/{name}.gif --fps 20 --depfile a.d; grep -q 'Shot. 12' a.d")
    #expect(try DecodedGIF(sandbox.read("s/s.gif")).delays == Array(repeating: 5, count: 12))
    #expect(try await sandbox.shownNumbers("s") == Array(0..<12))
    #expect(try await sandbox.run("retroreel render s/*.PNG -o a.gif", status: 2).log.contains("name their folder"))
    try sandbox.write("s/Shot 13.PNG", TestPicture.ramp().png())
    #expect(try await sandbox.run("retroreel render s -o a.gif", status: 2).log.contains("'Shot 13.PNG' is 16 x 12"))
  }

  @Test(arguments: [
    ("true", "No such file"), (": >x.mp4", "is empty"), ("head -c 900 a.mp4 >x.mp4", "moov atom"),
    ("ffmpeg -v error -i a.mp4 -c copy -movflags faststart b.mp4; shorten b.mp4 200 >x.mp4", "cut short"),
    ("printf 'ffconcat version 1.0\\nfile a.mp4\\n' >x.mp4", "whitelist"),
    ("ffmpeg -v error -f lavfi -i sine=d=1 x.mp4", "has no picture"),
    ("retroreel render a.mp4 -qo a.gif; shorten a.gif 99 >x.mp4", "broken GIF"),
    ("cp a.mp4 x.mp4; printf '%0300d' 7 | dd of=x.mp4 bs=1 seek=900 conv=notrunc", "said"),
  ])
  func brokenFootageIsNamedAndLosesNoOutput(command: String, cause: String) async throws {
    let sandbox = try Sandbox(["p.yaml": clip(file: "x.mp4"), "out.gif": "old"])
    try await sandbox.makeFootage("a.mp4")
    try await sandbox.run(command)
    let log = try await sandbox.run("retroreel render p.yaml -o out.gif", status: 2).log
    #expect(log.contains("'x.mp4'"), "\(log)")
    #expect(log.contains(cause), "\(log)")
    #expect(try sandbox.text("out.gif") == "old", "\(log)")
  }

  @Test(arguments: [("--width 50", [50, 26]), ("--height 50", [98, 50]), ("--width 50 --height 10", [20, 10])])
  func aWidthOrAHeightChoosesTheScale(words: String, size: [Int]) async throws {
    let png = try await DecodedPNG(export(preset("", size: (393, 201)), as: "png", "--at 0 \(words)"))
    #expect([png.width, png.height] == size)
  }

  @Test(arguments: [
    "--trim 5..", "--trim 2..1", "--trim 2", "--speed 0", "--at 1 --bounce", "--width 0", "--hold 999999",
  ])
  func aPaceThatCannotBeIsRefused(words: String) async throws {
    try await Sandbox(["p.yaml": slidingDot()]).run("retroreel render p.yaml -o a.gif \(words)", status: 2)
  }

  @Test func aGIFSpendsNoBytesOnACodecsNoise() async throws {
    let sandbox = try Sandbox(["p.yaml": swirl("duration: 0", size: (96, 96))])
    try await sandbox.run(
      """
      retroreel render p.yaml --at 0 -o a.png
      ffmpeg -v error -loop 1 -i a.png -frames:v 30 -vf format=yuv420p,noise=c0s=3:allf=t -crf 15 -g 5 a.mp4
      retroreel render a.mp4 -o all.gif; retroreel render a.mp4 --frames 0..0 -o first.gif
      """)
    #expect(try sandbox.read("all.gif").count < sandbox.read("first.gif").count * 3 / 2)
    #expect(
      try await Set(
        sandbox.run("retroreel render a.mp4 -o f/; cksum f/* | cut -d ' ' -f 1").text.split(separator: "\n")
      )
      .count > 9)
  }
}
