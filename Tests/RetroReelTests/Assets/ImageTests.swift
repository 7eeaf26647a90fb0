import ReelAssets
import ReelGraphics
import Testing

@Suite(.timeLimit(.minutes(10))) struct ImageTests {
  /// The canvas, after some commands have made `file`.
  private func shown(_ file: String, madeBy commands: String, size: String = "[60, 40]", _ keys: String = "")
    async throws -> (png: DecodedPNG, log: String)
  {
    let sandbox = try Sandbox([
      "swirl.yaml": swirl(),
      "art/p.yaml": "size: \(size)\nbackground: black\nlayers: [{type: image, file: ../\(file), \(keys)}]",
    ])
    let result = try await sandbox.run(
      "retroreel render swirl.yaml --at 0 -qo a.png\n\(commands)\nretroreel render art/p.yaml --at 0 -o - --format png")
    return (try DecodedPNG(result.output), result.log)
  }

  private var truth: [Pixel] { get throws { try load(swirl()).pictures[0] } }

  @Test func aPNGComesBackExactly() async throws {
    #expect(try await shown("a.png", madeBy: "").png.pixels == truth)
    #expect(
      try await worst(shown("b.png", madeBy: "ffmpeg -v error -i a.png -pix_fmt rgb48be b.png").png.pixels, truth) <= 2)
  }

  @Test func anAnimatedGIFGivesItsFirstFrameAndANote() async throws {
    let (png, log) = try await shown("a.gif", madeBy: "retroreel render swirl.yaml -qo a.gif")
    #expect(try decibels(png.pixels, truth) > 34)
    #expect(log.contains("note: '../a.gif' is animated"))
  }

  @Test(arguments: 1...8) func exifTurnsAPNGUpright(code: Int) throws {
    let ramp = TestPicture.ramp(12, 12)
    let stored = TestPicture(12, 12) { x, y in
      let places = [
        (x, y), (11 - x, y), (11 - x, 11 - y), (x, 11 - y), (y, x), (11 - y, x), (11 - y, 11 - x), (y, 11 - x),
      ]
      return ramp.color(places[code - 1].0, places[code - 1].1)
    }
    #expect(try show(stored.png(before: pngChunk("eXIf", exif(orientation: code))), size: (12, 12)) == ramp.pixels)
  }

  @Test func anInterlacedDeepPNGIsRead() throws {
    #expect(try show(TestPicture.ramp().png(depth: 16, isInterlaced: true)) == TestPicture.ramp().pixels)
  }

  @Test func anAPNGShowsItsFirstFrameAndNotItsDefaultImage() throws {
    let control = pngChunk("fcTL", bigEndian(0, 16, 12, 0, 0) + [0, 1, 0, 10, 0, 0])
    let frame = control + pngChunk("fdAT", bigEndian(1) + TestPicture.ramp().pngData())
    let file = TestPicture(16, 12) { _, _ in .clear }.png(before: pngChunk("acTL", bigEndian(1, 0)), after: frame)
    #expect(try show(file) == TestPicture.ramp().pixels)
  }

  @Test func aGIFIsClippedToItsScreen() async throws {
    let sandbox = try Sandbox(["p.yaml": preset("{frame: [0, 0, 4, 4], backgroundColor: red}", size: (8, 8))])
    var file = try await sandbox.run("retroreel render p.yaml -o - --format gif").output
    file.replaceSubrange(6..<10, with: [4, 0, 4, 0])
    #expect(try Set(show(file)) == [Pixel(red: 255, green: 0, blue: 0)])
  }

  @Test(arguments: [
    (Array("\0\0\0\u{18}ftypheic".utf8), "HEIC", "heif-convert"),
    (TestPicture.ramp().png().prefix(8) + pngChunk("CgBI", [80, 0, 32, 6]), "CgBI", "pngcrush"),
  ])
  func aFormThatMustBeConvertedIsNamedWithACommand(file: [UInt8], form: String, command: String) {
    let cause = #expect(throws: AssetError.self) { try pictureSource(file) }?.cause ?? ""
    #expect(cause.contains(form))
    #expect(cause.contains(command))
  }

  @Test func pixelArtStaysSharp() throws {
    let board = TestPicture(2, 2) { Pixel(Color(white: Double(($0 + $1) % 2))) }
    let large = TestPicture(14, 6) { board.color($0 / 7, $1 / 3) }
    #expect(try show(board.png(), size: (14, 6), "magnificationFilter: nearest") == large.pixels)
    #expect(try show(board.png(), size: (14, 6)) != large.pixels)
  }

  #if JPEG
    @Test func aJPEGIsTurnedAsItsCameraSays() throws {
      let ramp = TestPicture.ramp(100, 75)
      let stored = TestPicture(75, 100) { ramp.color(99 - $1, $0) }
      let file = stored.jpeg(markers: [(1, Array("Exif\0\0".utf8) + exif(orientation: 6))])
      for size in [(100, 75), (12, 9)] { #expect(try worst(show(file, size: size), show(ramp.png(), size: size)) <= 6) }
    }

    @Test func aJPEGOfInksHasItsColors() throws {
      // Inverted, as Adobe's programs store them: no cyan, half magenta, all yellow and a fifth of black.
      let file = TestPicture(8, 8) { _, _ in Pixel(red: 255, green: 128, blue: 0, alpha: 204) }.jpeg(isInk: true)
      #expect(try worst(show(file, size: (1, 1)), [Pixel(red: 204, green: 102, blue: 0)]) <= 2)
    }

    @Test(arguments: [(1, 4), (4, 2)]) func unusualSamplingIsRead(across: Int32, down: Int32) throws {
      let ramp = TestPicture.ramp(128, 128)
      #expect(try decibels(show(ramp.jpeg(sampling: (across, down)), size: (128, 128)), ramp.pixels) > 38)
    }

    @Test func aHarmlessWarningHidesNoLostPixels() throws {
      var file = TestPicture.ramp(64, 64).jpeg()
      file.insert(contentsOf: [0, 0], at: try #require(file.firstRange(of: [0xFF, 0xDB])).lowerBound)
      #expect(try pictureSource(file).pixels(for: ImageRequest(frame: 0, size: Size(64, 64))).isOpaque)
      let cut = Array(file.prefix(file.count * 3 / 4))
      #expect(throws: AssetError.self) { try pictureSource(cut) }
      let closed = try pictureSource(cut + [0xFF, 0xD9])
      #expect(throws: UnreadableInput.self) { try closed.pixels(for: ImageRequest(frame: 0, size: Size(64, 64))) }
    }
  #endif

  #if WebP
    @Test func aLosslessWebPComesBackExactly() async throws {
      #expect(
        try await shown("a.webp", madeBy: "ffmpeg -v error -i a.png -lossless 1 -pix_fmt bgra a.webp").png.pixels
          == truth)
    }
  #endif

  @Test func alphaIsStraightInTheFile() async throws {
    let commands = "retroreel render classic --set layers=[] --background '#FFFFFF80' --at 0 -qo b.png"
    #expect(try await Set(shown("b.png", madeBy: commands).png.pixels) == [Pixel(red: 128, green: 128, blue: 128)])
  }

  @Test(arguments: ["[59, 40]", "[17, 400]", "[7, 7]"]) func fineStripesShrinkToGrey(size: String) async throws {
    let stripes = "{type: shape, path: M0 100H200, strokeColor: white, lineWidth: 200, lineDashPattern: [1, 1]}"
    let commands = "echo '{size: [200, 200], layers: [\(stripes)]}' | retroreel render - --at 0 -qo b.png"
    #expect(try await shown("b.png", madeBy: commands, size: size).png.pixels.allSatisfy { abs($0.red - 128) <= 2 })
  }

  @Test func gravityPlacesTheImage() async throws {
    let fitted = try await shown("a.png", madeBy: "", size: "[30, 60]", "contentsGravity: resizeAspect").png.pixels
    #expect(fitted.firstIndex { $0.bits != 0xFF00_0000 } == 20 * 30)
    let corner = try await shown("a.png", madeBy: "", size: "[1, 1]", "contentsGravity: bottomRight").png.pixels
    #expect(try corner == truth.suffix(1))
  }

  @Test(arguments: [
    ("true", "No such file"), ("echo hello >x.png", "is not a PNG"), ("head -c 200 a.png >x.png", "broken PNG"),
    ("head -c 900 a.gif >x.png", "broken GIF"),
  ])
  func aBadFileIsNamed(command: String, cause: String) async throws {
    let sandbox = try Sandbox(["swirl.yaml": swirl(), "p.yaml": preset("{type: image, file: x.png}")])
    let log = try await sandbox.run(
      "retroreel render swirl.yaml --at 0 -qo a.png -o a.gif; \(command); retroreel validate p.yaml", status: 2
    ).log
    #expect(log.contains("p.yaml:3:30: error: "))
    #expect(log.contains("'x.png'"))
    #expect(log.contains(cause))
  }
}
