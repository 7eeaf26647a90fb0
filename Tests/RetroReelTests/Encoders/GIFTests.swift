import ReelGraphics
import Testing

@Suite(.timeLimit(.minutes(10))) struct GIFTests {
  private func gif(_ preset: String, _ options: String = "") async throws -> DecodedGIF {
    try await DecodedGIF(export(preset, as: "gif", options))
  }

  @Test(arguments: [12, 24, 30, 60, 100]) func delaysAddUpAndNoneIsStretched(fps: Int) async throws {
    let delays = try await gif(slidingDot(), "--fps \(fps)").delays
    #expect(delays.reduce(0, +) == 200)
    #expect(delays.count == 2 * min(fps, 50))
    #expect(delays.allSatisfy { $0 >= 2 })
  }

  @Test(arguments: ["white", "transparent"]) func aLongHoldKeepsItsLengthAndItsPicture(background: String) async throws
  {
    let held = try await gif(slidingDot(), "--duration 2000 --fps 1 --background \(background)")
    #expect(held.delays.reduce(0, +) == 200_000)
    #expect(held.delays.count == 6)
    #expect(held.pictures[5] == held.pictures[2])
    #expect(held.afterLoop == held.pictures[0])
  }

  @Test(arguments: [("1", nil), ("3", 2), ("forever", 0)]) func loopCount(plays: String, stored: Int?) async throws {
    #expect(try await gif(slidingDot(), "--plays \(plays)").loop == stored)
  }

  @Test func picturesOfFewColorsAreExactEvenIfAllTogetherAreMany() async throws {
    let fade = "{keyPath: colors, values: [[black, red], [black, lime], [white, blue]], duration: 1}"
    let text = preset("{type: gradient, colors: [black, red], animations: [\(fade)]}", size: (4, 200), "fps: 10")
    #expect(try await gif(text).pictures == load(text).pictures)
  }

  @Test func stillPixelsNeverChangeAndFlatColorsAreExact() async throws {
    let rainbow =
      "{type: gradient, frame: [0, 24, 120, 36], colors: [red, yellow, lime, cyan, blue], startPoint: [0, 0], endPoint: [1, 0.9]}"
    let dot =
      "{frame: [0, 0, 10, 10], cornerRadius: 5, backgroundColor: black, animations: [{keyPath: position.x, to: 110, duration: 1}]}"
    for options in ["", "--dither", "--quality 20"] {
      let pictures = try await gif(
        preset("\(rainbow), \(dot)", size: (120, 60), "fps: 10\nbackground: '#F6F8FA'"), options
      ).pictures
      #expect(Set(pictures.map { $0[(24 * 120)...] }).count == 1)
      #expect(Set(pictures.flatMap { $0[(10 * 120)..<(24 * 120)] }) == [Pixel(red: 0xF6, green: 0xF8, blue: 0xFA)])
    }
  }

  @Test(arguments: 200..<212) func randomScenesComeBackWithTheirHoles(seed: Int) async throws {
    var scenes = RandomScene(seed: seed)
    let text = scenes.text()
    let (decoded, truth) = try await (gif(text), load(text).pictures)
    for (shown, picture) in zip(decoded.sampled(fps: 8, count: 8), truth) {
      let expected = picture.map { $0.alpha < 128 ? .clear : Pixel(bits: $0.bits | 0xFF00_0000) }
      #expect(shown.map(\.alpha) == expected.map(\.alpha))
      #expect(decibels(shown, expected) > 30)
    }
    #expect(decoded.afterLoop == decoded.pictures[0])
  }

  @Test func softEdgesBlendToTheMatteOrGetANote() async throws {
    let sandbox = try Sandbox([
      "p.yaml": preset("{frame: [0, 0, 1, 1], backgroundColor: '#0000FF40'}", size: (2, 1), "")
    ])
    #expect(try await sandbox.run("retroreel render p.yaml -o a.gif").log.contains("--matte"))
    let matted = try await sandbox.run("retroreel render p.yaml -o - --format gif --matte yellow").output
    #expect(try DecodedGIF(matted).pictures == [[Pixel(red: 191, green: 191, blue: 64), .clear]])
  }

  @Test func lowerQualityIsSmallerAndWorse() async throws {
    let truth = try load(swirl()).pictures.flatMap { $0 }
    var last = (bytes: Int.max, decibels: 100.0)
    for quality in [100, 70, 40, 1] {
      let bytes = try await export(swirl(), as: "gif", "--quality \(quality)")
      let now = (
        bytes: bytes.count, decibels: decibels(try DecodedGIF(bytes).sampled(fps: 10, count: 10).flatMap { $0 }, truth)
      )
      #expect(now.bytes < last.bytes)
      #expect(now.decibels < last.decibels)
      #expect(now.decibels > 18)
      last = now
    }
  }

  /// The wider one is past the size at which the encoder stops searching.
  @Test(arguments: [700, 1000]) func picturesOfSeveralStripesAndDictionariesDecode(width: Int) async throws {
    let text = swirl("duration: 0.2\nfps: 10", size: (width, 420))
    #expect(try await decibels(gif(text).pictures[1], load(text).pictures[1]) > 38)
  }

  @Test func ditheringKeepsTheMeanColor() async throws {
    let text = preset("{type: gradient, colors: [black, white]}", size: (64, 256))
    func errorOfRowMeans(_ options: String) async throws -> Double {
      let picture = try await gif(text, "--quality 1 \(options)").pictures[0]
      return (16..<240).reduce(0) { total, y in
        let sum = picture.dropFirst(y * 64).prefix(64).reduce(0) { $0 + $1.red }
        return total + abs(Double(sum - y * 64))
      }
    }
    #expect(try await errorOfRowMeans("--dither") < errorOfRowMeans("") * 0.8)
  }

  @Test(arguments: ["", "--quality 40", "--dither"]) func aStillPictureAmongHolesNeverChanges(options: String)
    async throws
  {
    var random = SeededRandom(1)
    let noise = (0..<144).map { _ in Pixel(bits: UInt32(truncatingIfNeeded: random.next())).withFullAlpha }
    let ring = """
      {type: shape, path: [{ellipse: [5, 5, 90, 90]}], fillColor: none, strokeColor: red, lineWidth: 4, strokeEnd: 0.7,
       animations: [{keyPath: transform.rotate, to: 360, duration: 1}, {keyPath: strokeColor, to: cyan, duration: 1}]}
      """
    let text = preset("{type: image, file: a.png, frame: [25, 25, 50, 50]}, \(ring)", "fps: 20")
    let sandbox = try Sandbox(["p.yaml": text])
    try sandbox.write("a.png", TestPicture(12, 12) { noise[$1 * 12 + $0] }.png())
    let gif = try await DecodedGIF(sandbox.run("retroreel render p.yaml -o - --format gif \(options)").output)
    let photos = gif.pictures.map { picture in (25..<75).flatMap { picture[$0 * 100 + 25..<$0 * 100 + 75] } }
    #expect(photos.count == 20)
    #expect(Set(photos).count == 1)
    let lastRing = gif.pictures[19].indices.filter { !(20..<80).contains($0 % 100) }.map { gif.pictures[19][$0] }
    #expect(worst(Array(lastRing.filter(\.isOpaque).prefix(1)), [Pixel(red: 13, green: 242, blue: 242)]) < 60)
  }
}
