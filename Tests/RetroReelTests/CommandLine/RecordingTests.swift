import ReelGraphics
import Testing

/// Recordings as real recorders and editors write them. Each must come out the same with every supported ffmpeg.
@Suite(.timeLimit(.minutes(10))) struct RecordingTests {
  private static let ffmpeg = "ffmpeg -v error -y"

  @Test(arguments: ["0.003*sin(N*2)", "0.012*sin(N)", "N/3000"]) func jitterLosesNoPicture(error: String) async throws {
    let sandbox = try Sandbox()
    let times = "-vf 'settb=1/90000,setpts=(N/30+\(error))/TB' -fps_mode passthrough -enc_time_base 1/90000"
    try await sandbox.makeFootage("a.mp4", count: 60, fps: "30", "\(times) -pix_fmt yuv420p")
    let shown = try await sandbox.shownNumbers("a.mp4")
    #expect(Set(shown) == Set(0..<60))
    #expect(shown.count <= 61)
  }

  @Test(arguments: [([3, 4, 3], 30), ([2, 2, 6], 50), ([10, 14, 6], 50), ([2, 7, 30], 50)])
  func aGIFGetsAClockThatShowsEveryPicture(delays: [UInt8], rate: Int) async throws {
    let sandbox = try Sandbox()
    try await sandbox.makeFootage("a.gif", count: 30, fps: "10", "")
    var bytes = try sandbox.read("a.gif")
    for (index, control) in bytes.ranges(of: [0x21, 0xF9, 4]).enumerated() {
      bytes[control.upperBound + 1] = delays[index % delays.count]
    }
    try sandbox.write("a.gif", bytes)
    #expect(try await Set(sandbox.shownNumbers("a.gif")) == Set(0..<30))
    #expect(try await sandbox.run("retroreel inspect a.gif").text.contains("at \(rate) fps"))
  }

  @Test(arguments: [(32, 60), (16, 30)]) func onlyARateThatReallyVariesBecomesThirty(keptOf33: Int, rate: Int)
    async throws
  {
    let sandbox = try Sandbox()
    try await sandbox.makeFootage(
      "a.mp4", count: 97, fps: "60", "-vf 'select=lt(mod(n+9\\,33)\\,\(keptOf33))' -fps_mode passthrough")
    #expect(try await sandbox.run("retroreel inspect a.mp4").text.contains("at \(rate) fps"))
  }

  /// As the Simulator writes it: only the movie's header knows of the rest.
  @Test func aRecordingRestsUntilTheMoviesEnd() async throws {
    let sandbox = try Sandbox()
    try await sandbox.makeFootage("a.mov", count: 10)
    var bytes = try sandbox.read("a.mov")
    let fields = try #require(bytes.firstRange(of: Array("mvhd".utf8))).upperBound + 12
    bytes.replaceSubrange(fields..<fields + 8, with: bigEndian(1000, 1500))
    try sandbox.write("a.mov", bytes)
    #expect(try await sandbox.shownNumbers("a.mov") == Array(0..<10) + Array(repeating: 9, count: 5))
  }

  @Test func hiddenFramesAreNotCounted() async throws {
    let sandbox = try Sandbox()
    for pass in 1...2 {
      let words = "-pix_fmt yuv420p -c:v libvpx -b:v 99k -auto-alt-ref 1 -lag-in-frames 16 -pass \(pass)"
      try await sandbox.run("\(Self.ffmpeg) -f lavfi -i testsrc2=80x16:r=30:d=3 \(words) a.webm")
    }
    let packets = try await sandbox.run("ffprobe -v error -show_entries packet=pts -of csv a.webm | wc -l").text
    #expect(try await sandbox.shownNumbers("a.webm").count == 90)
    #expect(Int(packets.filter(\.isNumber)) ?? 0 > 90)
  }

  @Test(arguments: ["b.mkv", "b.ts", "b.mp4"]) func aStreamCutInsideAnOpenGroupPlays(name: String) async throws {
    let sandbox = try Sandbox()
    let groups = "open-gop=1:keyint=28:min-keyint=28:bframes=4:b-adapt=0:scenecut=0:repeat-headers=1"
    try await sandbox.makeFootage("a.mkv", count: 90, fps: "30", "-pix_fmt yuv420p -x264-params \(groups)")
    try await sandbox.run("\(Self.ffmpeg) -ss 1.5 -i a.mkv -c copy \(name)")
    #expect(try await Array(sandbox.shownNumbers(name).suffix(40)) == Array(50..<90))
  }

  /// A portrait part and then a landscape one, each white with a red square of 40 pixels in its middle.
  @Test(arguments: [false, true]) func aRecordingThatTurnsKeepsItsProportions(isTagged: Bool) async throws {
    let sandbox = try Sandbox(["list": "file a.ts\nfile b.ts\n"])
    let square = "r=10:d=1,drawbox=iw/2-20:ih/2-20:40:40:red:t=fill"
    let (new, old) = isTagged ? ("-display_rotation 90", "-metadata:s:v rotate=90") : ("", "")
    try await sandbox.run(
      """
      \(Self.ffmpeg) -f lavfi -i color=white:96x192:\(square) a.ts; \(Self.ffmpeg) -f lavfi -i color=white:192x96:\(square) b.ts
      \(Self.ffmpeg) -f concat -i list -c copy c.mp4
      \(Self.ffmpeg) \(new) -i c.mp4 -c copy d.mp4 || \(Self.ffmpeg) -i c.mp4 -c copy \(old) d.mp4
      retroreel render d.mp4 -o f/
      """)
    for (name, side) in zip(sandbox.files.keys.filter { $0.hasPrefix("f/") }.sorted()[9...10], [40.0, 20]) {
      let png = try DecodedPNG(sandbox.read(name))
      let red = png.pixels.indices.filter { png.pixels[$0].red > 128 && png.pixels[$0].green < 128 }
      #expect(png.width == (isTagged ? 192 : 96))
      for count in [Set(red.map { $0 % png.width }).count, Set(red.map { $0 / png.width }).count] {
        #expect(near(Double(count), side, within: 2))
      }
    }
  }

  @Test func aContainersCropApplies() async throws {
    let sandbox = try Sandbox()
    try await sandbox.makeFootage("a.mov", count: 5, "-vf pad=120:32:30:8:gray -pix_fmt yuv420p")
    var bytes = try sandbox.read("a.mov")
    var start = 0
    for name in ["moov", "trak", "mdia", "minf", "stbl", "stsd", "avc1"] {
      start = try #require(bytes[start...].firstRange(of: Array(name.utf8))).lowerBound - 4
      let size = bytes[start..<start + 4].reduce(0) { $0 << 8 | Int($1) }
      bytes.replaceSubrange(start..<start + 4, with: bigEndian(size + 40))
      guard name == "avc1" else { continue }
      bytes.insert(
        contentsOf: bigEndian(40) + Array("clap".utf8) + bigEndian(80, 1, 16, 1, 10, 1, 0, 1), at: start + size)
    }
    try sandbox.write("a.mov", bytes)
    #expect(try await sandbox.shownNumbers("a.mov") == Array(0..<5))
  }

  /// The signals are those of `systemGreen` at a diffuse white of 203 nits, by BT.2100's formulas.
  @Test(arguments: [("smpte2084", "0x6D8363"), ("arib-std-b67", "0x71A65B")])
  func hdrIsToneMapped(transfer: String, signal: String) async throws {
    let tags = "setparams=color_primaries=bt2020:color_trc=\(transfer):colorspace=bt2020nc"
    let shown = try await Sandbox().run(
      """
      \(Self.ffmpeg) -f lavfi -i color=\(signal):80x16:d=0.1,format=rgba \
        -vf scale=out_color_matrix=bt2020,format=yuv422p10le,\(tags) -c:v prores_ks a.mov
      retroreel render a.mov --strict --at 0 -o - --format png
      """)
    #expect(try worst([DecodedPNG(shown.output).pixels[40]], [Pixel(Color(hex: 0x34C759))]) <= 8)
  }

  @Test(arguments: ["a.mov", "a.mp4 --bitrate 99k", "a.mp4", "a.webm"]) func aClosingStillIsPlayedOnce(output: String)
    async throws
  {
    let frames = try await Sandbox(["p.yaml": slidingDot("duration: 5\nfps: 10\naudio: silent")]).run(
      """
      retroreel render p.yaml -o \(output)
      ffprobe -v error -select_streams v -show_entries packet=pts_time -of default=nw=1:nk=1 a.* | sort -n | tail -n 1
      """)
    #expect(near(Double(frames.text.dropLast()) ?? 0, 4.9, within: 0.01))
  }

  @Test(arguments: [
    ("n4.4.2-0ubuntu0", "Unrecognized option 'fps_mode'.", "ffmpeg 5.1 or newer, and the one on the PATH is 4.4.2"),
    ("7.1", "Unrecognized option 'crf'.", "no encoder 'libx264'; install"),
    ("N-113-g5e", "Unknown encoder 'libx264'", "no encoder 'libx264'; install"),
  ])
  func whatAnFFmpegLacksIsSaidInOneLine(version: String, refusal: String, cause: String) async throws {
    let script = """
      #!/bin/sh
      case "$*" in
        -version) echo "ffmpeg version \(version) Copyright" ;;
        *-encoders) echo " V..... mpeg4 MPEG-4 part 2" ;;
        *) echo "\(refusal)" >&2; exit 1 ;;
      esac
      """
    let log = try await Sandbox(["bin/ffmpeg": script, "p.yaml": slidingDot()]).run(
      "executable bin/ffmpeg; PATH=$PWD/bin:$PATH retroreel render p.yaml -qo a.mp4", status: 1
    ).log
    let lines = log.split(separator: "\n")
    #expect(lines.first?.contains(cause) == true, "\(log)")
    #expect(lines.dropFirst() == ["failed  a.mp4"], "\(log)")
  }

  /// A beep comes with frame 12 of 10 a second, whichever track starts later.
  @Test(
    arguments: [
      (0, 0, "", 1.2), (0.8, 0, "", 2.0), (0, 0.5, "", 1.2), (0, 0, "--trim 1.. --speed 0.5", 0.4),
      (0.8, 0, "--set video.trim=1.5..", 0.5), (0, 0, "--set video.at=1", 2.2), (0, 0, "--set video.speed=2", 0.6),
    ], ["a.mp4", "a.mkv", "a.ts"])
  func aRecordingKeepsItsSoundInStep(
    timing: (picture: Double, sound: Double, words: String, beep: Double), name: String
  ) async throws {
    let sandbox = try Sandbox()
    try await sandbox.makeFootage("v.mp4", "-pix_fmt yuv420p -bf 0")
    let start = 1.2 + timing.picture - timing.sound
    let samples = try await sandbox.run(
      """
      \(Self.ffmpeg) -f lavfi -i "aevalsrc='0.6*sin(2*PI*880*t)*between(t,\(start),\(start + 0.2))':d=3:s=48000" a.wav
      \(Self.ffmpeg) -itsoffset \(timing.picture) -i v.mp4 -itsoffset \(timing.sound) -i a.wav -c:v copy -c:a aac \(name)
      retroreel render \(name) \(timing.words) --strict -o out.mov; \(Self.ffmpeg) -i out.mov -ac 1 -f s8 -
      """
    ).output
    let heard = Double(samples.firstIndex { Int8(bitPattern: $0) > 20 } ?? 0) / 48_000
    #expect(near(heard, timing.beep, within: 0.05), "\(heard)")
    #expect(
      try await sandbox.shownNumbers("\(name) \(timing.words)").dropFirst(Int(timing.beep * 10 + 0.5)).first == 12)
  }

  @Test(arguments: [
    ("a.mp4", true), ("child.yaml", true), ("a.mp4 --set audio=none", false), ("layer.yaml", false),
    ("included.yaml", false),
  ])
  func onlyARecordingThatIsThePresetIsHeard(words: String, isHeard: Bool) async throws {
    let streams = try await Sandbox([
      "child.yaml": "extends: a.mp4", "layer.yaml": preset("{type: video, file: a.mp4}"),
      "included.yaml": preset("{type: preset, name: a.mp4}"),
    ]).run(
      """
      \(Self.ffmpeg) -f lavfi -i color=red:16x16:d=0.3 -f lavfi -i sine=d=0.3 a.mp4
      retroreel render \(words) -o b.mp4; ffprobe -v error -show_entries stream=codec_type -of csv b.mp4
      """)
    #expect(streams.text.contains("audio") == isHeard)
  }

  @Test func whatIsTrimmedAwayIsNotHeardDuringAHold() async throws {
    let samples = try await Sandbox().run(
      """
      \(Self.ffmpeg) -f lavfi -i color=red:16x16:r=10:d=2 -f lavfi -i sine=d=2 a.mp4
      retroreel render a.mp4 --trim ..0.5 --hold 1 -o b.mov; \(Self.ffmpeg) -i b.mov -ac 1 -f s8 -
      """
    ).output
    #expect(samples.count == 72_000)
    #expect(near(Double(samples.lastIndex { Int8(bitPattern: $0) > 4 } ?? 0), 24_000, within: 500))
  }

  @Test(arguments: ["gif", "apng", "webp"], [("1", nil), ("3", 2), ("forever", 0)])
  func anAnimatedPictureKeepsItsPlays(format: String, loop: (plays: String, repeats: Int?)) async throws {
    let made = try await Sandbox(["p.yaml": slidingDot()]).run(
      "retroreel render p.yaml --plays \(loop.plays) -o a.\(format); retroreel render a.\(format) -o - --format gif")
    #expect(try DecodedGIF(made.output).loop == loop.repeats)
  }

  @Test func unevenFramesLoseNoneInASceneOfTheirMeanRate() async throws {
    let sandbox = try Sandbox(["p.yaml": preset("{type: video, file: a.mkv}", size: (80, 16), "fps: 5")])
    let times = "-vf 'settb=1/1000,setpts=(N/5+0.05*sin(N*PI/2))/TB' -fps_mode passthrough -enc_time_base 1/1000"
    try await sandbox.makeFootage("a.mkv", count: 21, fps: "5", "\(times) -pix_fmt yuv420p")
    #expect(try await Set(sandbox.shownNumbers("p.yaml")) == Set(0..<21))
  }

  /// Faint stripes vanish at 0.2 s. Drawn ones must go at once, and recorded ones within a second.
  @Test(arguments: [("p.yaml", 0), ("a.mov", 1)]) func nothingFaintLingersInAGIF(input: String, lingering: Int)
    async throws
  {
    let stripes =
      "{type: replicator, instanceCount: 8, instanceTransform: {translate: [8, 0]}, disappear: {at: 0.2, duration: 0}, sublayers: [{frame: [0, 0, 1, 16], backgroundColor: '#00000006'}]}"
    let sandbox = try Sandbox([
      "p.yaml": preset("{type: video, file: white.mov}, \(stripes)", size: (64, 16), "fps: 10\nduration: 2")
    ])
    try await sandbox.run(
      """
      \(Self.ffmpeg) -f lavfi -i color=white:64x16:d=2,format=rgb24 -c:v png white.mov
      retroreel render p.yaml -o f/; \(Self.ffmpeg) -r 10 -pattern_type glob -i 'f/*.png' -c:v png a.mov; retroreel render \(input) -o a.gif
      """)
    let gif = try DecodedGIF(sandbox.read("a.gif"))
    #expect(gif.pictures.last.map(Set.init)?.count == 1)
    #expect(gif.delays.dropLast().reduce(0, +) == 20 + 100 * lingering)
  }

  @Test(arguments: [
    ("a.cast", #"{"version": 2, "width": 80, "height": 24}"# + "\n[0.1, \"o\", \"$\"]\n", "asciicast"),
    ("a.cast", #"{"version": 3, "term": {"cols": 80, "rows": 24}}"# + "\n[0.1, \"o\", \"$\"]\n", "asciicast"),
    ("a.gif", "GIF89a", "broken GIF"), ("a.heic", "....ftypheic", "heif-convert"),
    ("a.webp", "RIFF....WEBPVP8X", "WebP"),
  ])
  func anInputThatCannotPlayIsNamedForWhatItIs(name: String, content: String, cause: String) async throws {
    let log = try await Sandbox([name: content]).run("retroreel render \(name) -o b.gif", status: 2).log
    #expect(log.contains(cause), "\(log)")
    #expect(!log.contains("still image"), "\(log)")
  }

  @Test func anAVIThatIsCutShortIsRefused() async throws {
    let sandbox = try Sandbox()
    try await sandbox.makeFootage("a.avi")
    let bytes = try sandbox.read("a.avi")
    try sandbox.write("a.avi", Array(bytes.dropLast(900)))
    #expect(try await sandbox.run("retroreel render a.avi -o a.gif", status: 2).log.contains("cut short"))
  }
}
