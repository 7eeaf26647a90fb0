import ReelAssets
import ReelGraphics
import Testing

#if JPEG
  import CTurboJPEG
#endif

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

  #if JPEG
    @Test func aJPEGIsTurnedAsItsCameraSays() async throws {
      let exif = #"\xff\xd8\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"#
      let commands =
        "ffmpeg -v error -i a.png -vf transpose=cclock -q:v 1 a.jpg; (printf '\(exif)'; tail -c +3 a.jpg) >b.jpg"
      #expect(try await decibels(shown("b.jpg", madeBy: commands).png.pixels, truth) > 34)
    }

    @Test func aJPEGOfInksHasItsColors() throws {
      // Inverted, as Adobe's programs store them: no cyan, half magenta, all yellow and a fifth of black.
      let inks: [UInt8] = Array(repeatElement([255, 128, 0, 204], count: 64).joined())
      let encoder = tjInitCompress()
      var file: UnsafeMutablePointer<UInt8>?
      var count: UInt = 0
      defer {
        tjFree(file)
        tjDestroy(encoder)
      }
      try #require(tjCompress2(encoder, inks, 8, 0, 8, TJPF_CMYK.rawValue, &file, &count, 0, 100, 0) == 0)
      let image = try ImageFile(Array(UnsafeBufferPointer(start: file, count: Int(count))))
      #expect(worst([image.bitmap[4, 4]], [Pixel(red: 204, green: 102, blue: 0)]) <= 2)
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
    #expect(log.contains("p.yaml:3:30: error: ") && log.contains("'x.png'") && log.contains(cause))
  }
}
