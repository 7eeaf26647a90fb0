import ReelAssets
import ReelGraphics
import ReelSchema
import Testing

@Suite(.timeLimit(.minutes(10))) struct ColorManagementTests {
  /// `systemGreen` as an iPhone's screenshot stores it, and in sRGB.
  private let stored = TestPicture(flat: 0x65C466)
  private let green = [Pixel(red: 52, green: 199, blue: 89)]

  private func iCCP(_ profile: [UInt8]) -> [UInt8] { pngChunk("iCCP", Array("P\0\0".utf8) + deflated(profile)) }

  private func color(of file: [UInt8]) throws -> [Pixel] { try show(file, size: (1, 1)) }

  @Test(arguments: [8, 16]) func aDisplayP3PNGIsConverted(depth: Int) throws {
    #expect(try worst(color(of: stored.png(depth: depth, before: iCCP(iccProfile()))), green) <= 2)
    #expect(try worst(color(of: stored.png(depth: depth, before: pngChunk("cICP", [12, 13, 0, 1]))), green) <= 2)
    let glass = TestPicture(1, 1) { _, _ in Pixel(red: 101, green: 196, blue: 102, alpha: 128) }
    let half = [Pixel(red: 26, green: 100, blue: 45)]
    #expect(try worst(color(of: glass.png(depth: depth, before: iCCP(iccProfile()))), half) <= 2)
  }

  /// BT.2408 puts diffuse white at 58% of PQ's signal and 75% of HLG's, and an 18% gray card at 38% of both.
  @Test(
    arguments: [(16, 148, 243), (18, 191, 243), (16, 97, 101), (18, 97, 101), (16, 255, 255), (18, 255, 254)], [8, 16])
  func anHDRPNGIsToneMapped(gray: (transfer: UInt8, signal: UInt32, level: Int), depth: Int) throws {
    let file = TestPicture(flat: gray.signal * 0x010101).png(
      depth: depth, before: pngChunk("cICP", [9, gray.transfer, 0, 1]))
    #expect(try worst(color(of: file), [Pixel(red: gray.level, green: gray.level, blue: gray.level)]) <= 2)
  }

  @Test func aPNGsChunksWinInTheirOrder() throws {
    let (linear, plain) = (pngChunk("gAMA", bigEndian(100_000)), Array(stored.pixels.prefix(1)))
    #expect(try color(of: stored.png(before: iCCP(iccProfile()) + pngChunk("cICP", [1, 13, 0, 1]))) == plain)
    #expect(try worst(color(of: stored.png(before: pngChunk("sRGB", [0]) + iCCP(iccProfile()))), green) <= 2)
    #expect(try color(of: stored.png(before: linear + pngChunk("sRGB", [0]))) == plain)
    #expect(try color(of: stored.png(before: pngChunk("gAMA", bigEndian(45455)))) == plain)
    #expect(try color(of: TestPicture(flat: 0x808080).png(before: linear))[0].red == 188)
  }

  @Test func aProfileThatIsSRGBChangesNoLevel() throws {
    let ramp = TestPicture.ramp()
    #expect(try show(ramp.png(before: iCCP(iccProfile(isDisplayP3: false)))) == ramp.pixels)
  }

  #if JPEG
    @Test func aDisplayP3JPEGIsConverted() throws {
      let marker = Array("ICC_PROFILE\0".utf8) + [1, 1] + iccProfile()
      #expect(try worst(color(of: stored.jpeg(markers: [(2, marker)])), green) <= 4)
    }
  #endif

  #if WebP
    @Test func aWebPIsConvertedAndTurned() async throws {
      let sandbox = try Sandbox()
      try sandbox.write("a.png", TestPicture(2, 1) { x, _ in Pixel(Color(hex: x == 0 ? 0x65C466 : 0)) }.png())
      try await sandbox.run("ffmpeg -v error -i a.png -lossless 1 a.webp")
      func chunk(_ name: String, _ data: [UInt8]) -> [UInt8] {
        Array(name.utf8) + bigEndian(data.count).reversed() + data + repeatElement(0, count: data.count % 2)
      }
      let parts = [
        Array("WEBP".utf8), chunk("VP8X", [0x28, 0, 0, 0, 1, 0, 0, 0, 0, 0]), chunk("ICCP", iccProfile()),
        Array(try sandbox.read("a.webp").dropFirst(12)), chunk("EXIF", exif(orientation: 6)),
      ]
      let shown = try show(chunk("RIFF", Array(parts.joined())), size: (1, 2))
      #expect(worst(shown, green + [Pixel(red: 0, green: 0, blue: 0)]) <= 2)
    }
  #endif

  @Test(arguments: [true, false]) func aProfileThatCannotBeReadGetsANote(isCompressed: Bool) throws {
    let sandbox = try Sandbox()
    try sandbox.write("a.png", stored.png(before: isCompressed ? iCCP([1, 2, 3]) : pngChunk("iCCP", [80, 0, 0, 9])))
    let found = problems(preset("{type: image, file: '\(sandbox.path("a.png"))'}"))
    #expect(found.map(\.severity) == [.warning])
    #expect(found[0].message.contains("color profile"))
    #expect(try color(of: sandbox.read("a.png"))[0] == stored.pixels[0])
  }

  @Test(arguments: [
    ("color(display-p3 0.396 0.769 0.4)", 0x34C759), ("color(display-p3 1 0 0)", 0xFF0000),
    ("color(srgb 20% 0.4 1)", 0x3366FF), ("color(display-p3 0 0 0 / 0.2)", 0xCCCCCC),
  ])
  func aColorInANamedSpaceIsConverted(text: String, hex: UInt32) throws {
    #expect(try worst([draw("{backgroundColor: \(text)}")[0, 0]], [Pixel(Color(hex: hex))]) <= 2)
  }
}
