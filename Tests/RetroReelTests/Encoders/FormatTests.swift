import Foundation
import ReelGraphics
import Testing

@Suite(.timeLimit(.minutes(10))) struct FormatTests {
  /// A translucent disc that crosses a still gradient, on transparency and at an odd size.
  private static let glass = preset(
    """
    {type: gradient, frame: [21, 3, 31, 5], colors: [red, blue]},
    {frame: [0, 0, 11, 11], cornerRadius: 5, backgroundColor: '#FF800080', animations: [{keyPath: position.x, to: 70, duration: 1}]}
    """, size: (81, 11), "fps: 10")

  /// Every stored picture, as ffmpeg decodes it.
  private func decoded(_ text: String, as name: String, _ options: String = "") async throws -> [Pixel] {
    let decoder = name.hasSuffix("webm") ? "-c:v libvpx-vp9" : ""
    let output = try await Sandbox(["p.yaml": text]).run(
      """
      retroreel render p.yaml -o '\(name)' \(options)
      ffmpeg -v error -xerror \(decoder) -i 'file:\(name)' -fps_mode passthrough -sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgba -
      """
    ).output
    return output.withUnsafeBytes { Array($0.bindMemory(to: Pixel.self)) }
  }

  @Test(arguments: [glass, slidingDot()]) func anAPNGKeepsEveryPixel(text: String) async throws {
    #expect(try await decoded(text, as: "a.apng") == Array(load(text).pictures.joined()))
  }

  @Test func anAPNGsDelaysAreExactFractions() async throws {
    let file = try await export(slidingDot(), as: "apng", "--fps 29.97 --duration 100.1 --plays 3")
    func number(_ start: Int) -> Int { Int(file[start]) << 8 | Int(file[start + 1]) }
    let controls = file.ranges(of: Array("fcTL".utf8)).map(\.upperBound)
    #expect(controls.reduce(0) { $0 + number($1 + 20) } == 3_003_000)
    #expect(Set(controls.map { number($0 + 22) }) == [30_000])
    let header = try #require(file.firstRange(of: Array("acTL".utf8))).upperBound
    #expect((number(header + 2), number(header + 6)) == (controls.count, 3))
  }

  #if WebP
    @Test(arguments: [glass, slidingDot()]) func aWebPKeepsEveryPixel(text: String) async throws {
      #expect(try await DecodedWebP(export(text, as: "webp")).pictures == load(text).pictures)
    }

    @Test func aWebPKeepsItsLengthAndMayBeLossy() async throws {
      let long = try await DecodedWebP(export(slidingDot(), as: "webp", "--fps 1 --duration 40000 --plays 2"))
      #expect((long.ends.count, long.ends.last ?? 0, long.loop) == (5, 40_000_000, 2))
      let lossy = try await DecodedWebP(export(swirl(), as: "webp", "--quality 80"))
      #expect(try (28..<60).contains(decibels(lossy.pictures.flatMap { $0 }, load(swirl()).pictures.flatMap { $0 })))
      #expect(try await Sandbox().run("retroreel render --plays 70000 -o a.webp", status: 2).log.contains("65,535"))
    }

    @Test func aRecordingsWebPShowsWhatItsGIFDoesAndKeepsItsSoftEdges() async throws {
      let sandbox = try Sandbox([
        "s.yaml": slidingDot(look: "backgroundColor: teal, cornerRadius: 5"),
        "p.yaml": "extends: a.mp4\nset: {video.cornerRadius: 5, video.masksToBounds: true}",
      ])
      try await sandbox.run(
        """
        retroreel render s.yaml --quality 50 -o a.mp4
        retroreel render a.mp4 p.yaml --quality 80 -o '{name}.webp' -o '{name}.gif'
        retroreel render p.yaml -o exact.webp
        """)
      func shown(_ name: String) throws -> [Pixel] { Array(try DecodedWebP(sandbox.read(name)).pictures.joined()) }
      #expect(try shown("a.webp") == Array(DecodedGIF(sandbox.read("a.gif")).pictures.joined()))
      let (lossy, exact) = try (shown("p.webp").prefix(1200), shown("exact.webp").prefix(1200))
      #expect(exact.contains { (1..<255).contains($0.alpha) })
      #expect(lossy.map(\.alpha) == exact.map(\.alpha))
      #expect(try sandbox.read("p.webp").count < sandbox.read("exact.webp").count)
    }
  #endif

  @Test(arguments: [("12:30 a.mp4", 22 * 12, 191), ("a.webm", 22 * 12, 0), ("a.MOV", 21 * 11, 0)])
  func videoIsPaddedAndKeepsColorsAndAlpha(name: String, area: Int, red: Int) async throws {
    let pixels = try await decoded(
      preset("", size: (21, 11), "background: '#0000FF40'\nduration: 2.002\nfps: 29.97"), as: name, "--matte red")
    #expect(pixels.count == 60 * area)
    let expected = red == 0 ? Pixel(red: 0, green: 0, blue: 255, alpha: 64) : Pixel(red: red, green: 0, blue: 64)
    #expect(worst(pixels, Array(repeating: expected, count: pixels.count)) <= 4)
  }

  /// The values are BT.709's colour bars, in limited range.
  @Test(arguments: [
    ("white", [235, 128, 128]), ("black", [16, 128, 128]), ("red", [63, 102, 240]), ("lime", [173, 42, 26]),
    ("blue", [32, 240, 118]),
  ])
  func anMP4HasTheStandardsLevels(color: String, levels: [UInt8]) async throws {
    let planes = try await Sandbox(["p.yaml": preset("", size: (16, 16), "background: \(color)\nframeCount: 1")]).run(
      "retroreel render p.yaml --quality 100 -o a.mp4; ffmpeg -v error -i a.mp4 -f rawvideo -"
    ).output
    #expect([planes[0], planes[256], planes[320]] == levels)
  }

  @Test func anMP4FollowsPatchesAtOddPlaces() async throws {
    let text = preset(
      "{frame: [0, 3, 7, 5], backgroundColor: black, animations: [{keyPath: position, by: [30, 10], duration: 1}]}",
      size: (40, 20), "background: white\nfps: 10")
    #expect(try await decibels(decoded(text, as: "a.mp4", "--quality 100"), Array(load(text).pictures.joined())) > 42)
  }

  @Test func anAVIFKeepsFullColorAtAnOddSize() async throws {
    let text = swirl(size: (61, 41))
    let sandbox = try Sandbox(["p.yaml": text])
    // A newer ffmpeg lists the cover before the animation.
    let pixels = try await sandbox.run(
      """
      retroreel render p.yaml -o a.avif
      track=$(ffprobe -v error -show_entries stream=index -of csv=p=0 a.avif | tail -n 1)
      ffmpeg -v error -i a.avif -map 0:$track -fps_mode passthrough -sws_flags accurate_rnd -f rawvideo -pix_fmt rgba -
      """
    ).output.withUnsafeBytes { Array($0.bindMemory(to: Pixel.self)) }
    #expect(try decibels(pixels, Array(load(text).pictures.joined())) > 40)
    #expect(try await sandbox.run("retroreel render a.avif -o a.gif", status: 2).log.contains("animated AVIF"))
  }

  @Test func anAVIFRefusesWhatItCannotHold() async throws {
    let sandbox = try Sandbox(["p.yaml": Self.glass])
    #expect(try await sandbox.run("retroreel render p.yaml -o a.avif", status: 1).log.contains("--matte"))
    #expect(try await sandbox.run("retroreel render p.yaml --plays 2 -o a.avif", status: 2).log.contains("for ever"))
    #expect(sandbox.files.count == 1)
    try await sandbox.run("retroreel render p.yaml --matte white -o a.avif")
  }

  @Test(arguments: [
    ("echo on strike >&2; exit 3", "status 3, and said:\n  on strike"),
    ("head -c 9 >/dev/null; kill -KILL $$", "signal"), ("cat >/dev/null", "wrote nothing"),
  ])
  func aFailingFFmpegIsQuoted(script: String, words: String) async throws {
    let sandbox = try Sandbox(["bin/ffmpeg": "#!/bin/sh\n\(script)\n", "a.mp4": "old"])
    let log = try await sandbox.run(
      "executable bin/ffmpeg; TMPDIR=. PATH=bin:$PATH retroreel render --duration 1 -o a.mp4", status: 1
    ).log
    #expect(log.contains(words))
    #expect(log.contains("a.mp4"))
    #expect(sandbox.files.keys.sorted() == ["a.mp4", "bin/ffmpeg"])
    #expect(try sandbox.text("a.mp4") == "old")
  }

  @Test func aMissingFFmpegIsNamedAndAStuckOneIsStopped() async throws {
    let sandbox = try Sandbox(["bin/ffmpeg": "#!/bin/sh\nyes | head -n 99999 >&2; echo $$ >pid; exec sleep 90\n"])
    #expect(
      try await sandbox.run("PATH=nothing \(Sandbox.programFolder)/retroreel render -o a.mp4", status: 1).log.contains(
        "install"))
    try await sandbox.run(
      """
      executable bin/ffmpeg; PATH=bin:$PATH retroreel render -o a.mp4 &
      until [ -s pid ] || ! kill -0 $!; do sleep 0.02; done
      kill $!; ! wait $! && ! kill -0 "$(cat pid)"
      """)
  }

  @Test func aSheetsAtlasFindsEveryFrame() async throws {
    struct Atlas: Decodable {
      struct Sprite: Decodable {
        let frame: [String: Int]
        let duration: Int
      }

      let frames: [String: Sprite]
      let animations: [String: [String]]
    }
    let sandbox = try Sandbox(["p.yaml": Self.glass])
    try await sandbox.run("retroreel render p.yaml -o a.png --format sheet --columns 3 --padding 1")
    let (atlas, sheet): (Atlas, DecodedPNG) = try (
      JSONDecoder().decode(Atlas.self, from: Data(sandbox.read("a.json"))), DecodedPNG(sandbox.read("a.png"))
    )
    let sprites = try #require(atlas.animations["a"]).compactMap { atlas.frames[$0] }
    #expect((sheet.width, sheet.height) == (245, 47))
    #expect(sprites.map(\.duration) == Array(repeating: 100, count: 10))
    for (sprite, truth) in zip(sprites, try load(Self.glass).pictures) {
      let (x, y) = try (#require(sprite.frame["x"]), #require(sprite.frame["y"]))
      #expect((y..<y + 11).map { sheet.pixels.dropFirst($0 * 245 + x).prefix(81) }.joined().elementsEqual(truth))
    }
  }

  @Test func anImageSetHasDarkPicturesOnlyWhereTheyDiffer() async throws {
    let sandbox = try Sandbox(["p.yaml": preset("", size: (5, 4), "background: label")])
    try await sandbox.run("retroreel render p.yaml --at 0 -o A.imageset")
    #expect(
      try DecodedPNG(sandbox.read("A.imageset/A-dark@3x.png")).pixels == Array(repeating: Pixel(bits: .max), count: 180)
    )
    #expect(try sandbox.text("A.imageset/Contents.json").ranges(of: "luminosity").count == 3)
    try await sandbox.run("retroreel render p.yaml --at 0 -o A.imageset --background red")
    #expect(
      sandbox.files.keys.sorted() == ["A.png", "A@2x.png", "A@3x.png", "Contents.json"].map { "A.imageset/\($0)" } + [
        "p.yaml"
      ])
  }

  @Test func outputsMadeTogetherEqualThoseMadeAlone() async throws {
    try await Sandbox(["p.yaml": swirl()]).run(
      """
      retroreel render p.yaml --fps 60 --jobs 3 -o a.gif -o a.apng -o a.mp4 -o a.webm
      for f in gif apng mp4 webm; do retroreel render p.yaml --fps 60 --jobs 1 -o - --format $f | cmp - a.$f; done
      """)
  }

  #if WebP
    @Test func aLossyWebPIsNeverLargerThanALosslessOne() async throws {
      let dots = (0..<40).map {
        "{frame: [\($0 * 37 % 95), \($0 * 53 % 95), 3, 3], backgroundColor: red, animations: [{keyPath: position.y, by: 20, duration: 1}]}"
      }
      let (flat, rich) = (preset(dots.joined(separator: ", "), "fps: 10"), swirl())
      #expect(try await export(flat, as: "webp", "--quality 80").count <= export(flat, as: "webp").count)
      #expect(try await export(rich, as: "webp", "--quality 80").count < export(rich, as: "webp").count / 2)
    }
  #endif

  /// The wrapper takes the vector units away from ffmpeg, x264 and libvpx.
  @Test(arguments: ["mp4", "webm", "mov"]) func aVideoDoesNotDependOnTheProcessor(format: String) async throws {
    let wrapper = """
      #!/bin/bash
      PATH=${PATH#*:} VPX_SIMD_CAPS_MASK=0 exec ffmpeg -cpuflags 0 "${@/cpu-independent=1/cpu-independent=1:asm=0}"
      """
    try await Sandbox(["bin/ffmpeg": wrapper, "p.yaml": swirl(size: (160, 96))]).run(
      """
      executable bin/ffmpeg; retroreel render p.yaml -o a.\(format)
      PATH=$PWD/bin:$PATH retroreel render p.yaml -o b.\(format); cmp a.\(format) b.\(format)
      ffprobe -v error -show_entries stream=color_transfer a.\(format) | grep -q iec61966-2-1
      """)
  }

  @Test(arguments: [0, 1]) func alphaInTheFirstProResBitstreamGetsANote(version: Int) async throws {
    let script = #"cat >/dev/null; for last; do :; done; printf 'mdat....icpf..\000\00\#(version)' >"${last#file:}""#
    let sandbox = try Sandbox(["bin/ffmpeg": "#!/bin/sh\n\(script)\n", "p.yaml": Self.glass])
    let command = "executable bin/ffmpeg; PATH=bin:$PATH retroreel render p.yaml -o a.mov"
    #expect(try await sandbox.run(command).log.contains("ffmpeg 7") == (version == 0))
    #expect(try await !sandbox.run("\(command) --background red").log.contains("ffmpeg 7"))
  }
}
