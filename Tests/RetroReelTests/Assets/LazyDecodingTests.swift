import ReelAssets
import ReelDescription
import ReelGraphics
import ReelInputs
import ReelSchema
import Testing

@Suite(.timeLimit(.minutes(10))) struct LazyDecodingTests {
  private func request(_ width: Double, _ height: Double) -> ImageRequest {
    ImageRequest(frame: 0, size: Size(width, height))
  }

  @Test func presetsThatShareALibraryDecodeWhatTheyShowOnce() throws {
    let sandbox = try Sandbox()
    for page in 0..<9 { try sandbox.write("\(page).png", TestPicture.ramp(64, 64).png()) }
    let pages = (0..<9).map { "{type: image, file: '\(sandbox.path("\($0).png"))'}" }.joined(separator: ", ")
    let source = Source(name: "p", text: preset("{type: pager, pages: [\(pages)]}", size: (16, 16)))
    let library = AssetLibrary()
    let presets = try (0..<3).map { _ in
      try Preset(source, overrides: [], files: InputFiles(library: library), log: DiagnosticLog())
    }
    #expect(library.pictures.usage == (0, 0))
    for preset in presets { _ = preset.picture(at: 0) }
    #expect(library.pictures.usage == (16 * 16 * 4, 1))
  }

  @Test func theCacheKeepsToItsBudgetButForWhatIsBeingDrawn() throws {
    let library = AssetLibrary(pictures: PictureCache(budget: 4000))
    let sources = try (0..<20).map { _ in try pictureSource(TestPicture.ramp(16, 16).png(), library: library) }
    let held = try sources[0].pixels(for: request(16, 16))
    for source in sources.dropFirst() {
      _ = try source.pixels(for: request(16, 16))
      #expect(library.pictures.usage.byteCount <= 4000)
    }
    #expect(try sources[0].pixels(for: request(16, 16)).bitmap === held.bitmap)
    _ = try sources[1].pixels(for: request(16, 16))
    #expect(library.pictures.usage.madeCount == 21)
  }

  @Test(arguments: 0..<20) func decodingSmallEqualsShrinkingTheWhole(seed: Int) throws {
    var random = SeededRandom(seed)
    let (width, height) = (random.integer(1..<70), random.integer(1..<70))
    let noise = (0..<width * height).map { _ in Pixel(bits: UInt32(truncatingIfNeeded: random.next())) }
    let whole = Bitmap(unfilled: PixelRect(width: width, height: height))
    for index in noise.indices { whole.elements[index] = noise[index].premultiplied }
    let source = try pictureSource(TestPicture(width, height) { noise[$1 * width + $0] }.png(isInterlaced: seed < 5))
    for _ in 0..<5 {
      let wanted = request(random.number(0.5...30), random.number(0.5...30))
      let (decoded, shrunk) = (try source.pixels(for: wanted), StillImage(whole).pixels(for: wanted))
      #expect(worst(decoded.bitmap, shrunk.bitmap) == 0)
      #expect(decoded.placement == shrunk.placement)
    }
  }

  @Test(arguments: [(8064, 6048, true), (60_000, 100, true), (20_000, 13_000, false)])
  func anInputMayHave250MillionPixels(width: Int, height: Int, isAccepted: Bool) throws {
    var file = TestPicture.ramp().png()
    file.replaceSubrange(8..<33, with: pngChunk("IHDR", bigEndian(width, height) + [8, 6, 0, 0, 0]))
    #expect(((try? pictureSource(file))?.size == Size(Double(width), Double(height))) == isAccepted)
  }

  @Test(arguments: ["a.gif", "a.apng", "f/"]) func brokenPixelsAreNamedAndLoseNoOutput(output: String) async throws {
    let sandbox = try Sandbox(["p.yaml": preset("{type: image, file: x.png}", "duration: 0.1")])
    var file = TestPicture.ramp().png()
    try sandbox.write("x.png", file)
    try await sandbox.run("retroreel render p.yaml -o \(output)")
    file[60] ^= 0xFF
    try sandbox.write("x.png", file)
    let before = sandbox.files
    #expect(
      try await sandbox.run("retroreel render p.yaml -o \(output)", status: 2).log.contains("'x.png' is a broken PNG"))
    #expect(sandbox.files == before)
  }
}
