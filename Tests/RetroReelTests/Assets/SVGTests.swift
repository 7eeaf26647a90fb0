#if SVG
  import ReelAssets
  import ReelGraphics
  import ReelSchema
  import Testing

  @Suite(.timeLimit(.minutes(10))) struct SVGTests {
    private func svg(_ attributes: String = "viewBox='0 0 10 10'", _ body: String = "<circle cx='5' cy='5' r='4'/>")
      -> String
    {
      "<svg xmlns='http://www.w3.org/2000/svg' \(attributes)>\(body)</svg>"
    }

    private func source(_ text: String, library: AssetLibrary = AssetLibrary()) throws -> any ImageSource {
      try SVGFile(Array(text.utf8), name: "a", path: nil, library: library).source
    }

    @Test(arguments: [
      ("width='30' height='20' viewBox='0 0 3 3'", 30.0, 20.0), ("viewBox='5 5 23 14'", 23, 14),
      ("width='100%' height='100%' viewBox='0 0 8 4'", 8, 4), ("width='1in' height='0.5in'", 96, 48),
      ("height='12' viewBox='0 0 8 4'", 24, 12), ("", 9, 9),
    ])
    func itsOwnSizeIsItsSidesOrElseItsViewBox(attributes: String, width: Double, height: Double) throws {
      #expect(try source(svg(attributes)).size == Size(width, height))
    }

    /// At the larger zoom only the circle's left edge is on the canvas.
    @Test(arguments: [10, 5000]) func itIsSharpThroughAnyZoomAndTakesATint(zoom: Int) throws {
      let sandbox = try Sandbox(["a.svg": svg()])
      let place =
        "frame: [45, 45, 10, 10], anchorPoint: [\(zoom > 10 ? "0.1" : "0.5"), 0.5], transform: {scale: \(zoom)}"
      let drawn = try draw("{type: image, file: '\(sandbox.path("a.svg"))', tintColor: blue, \(place)}")
      let truth = try draw("{type: shape, path: [{ellipse: [1, 1, 8, 8]}], fillColor: blue, \(place)}")
      #expect(drawn.totalInk > 4000 && decibels(drawn.pixels, truth.pixels) > 36)
    }

    @Test func itIsNotDrawnAgainWhileItsSizeStays() throws {
      let library = AssetLibrary()
      let drawing = try source(svg(), library: library)
      for left in [0, 0.3, 0.6] {
        _ = try drawing.pixels(
          for: ImageRequest(frame: 0, size: Size(50, 50), visible: Rect(x: left, y: 0, width: 1, height: 1)))
      }
      #expect(library.pictures.usage.madeCount == 1)
    }

    @Test func itReadsPicturesBesideItAndNoOthers() async throws {
      let images =
        "<image href='in%20side.png' width='5' height='10'/><image href='../out.png' x='5' width='5' height='10'/>"
      let sandbox = try Sandbox([
        "art/a.svg": svg("viewBox='0 0 10 10'", images), "p.yaml": preset("{type: image, file: art/a.svg}"),
      ])
      for name in ["art/in side.png", "out.png"] { try sandbox.write(name, TestPicture(flat: 0xFF0000).png()) }
      let log = try await sandbox.run("retroreel render p.yaml --at 0 -o a.png --depfile a.d").log
      let pixels = try DecodedPNG(sandbox.read("a.png")).pixels
      #expect(pixels[5025] == Pixel(red: 255, green: 0, blue: 0) && pixels[5075] == Pixel(Color.white))
      #expect(try log.contains(/warning: .*out.png.* outside/) && sandbox.text("a.d").contains(#"art/in\ side.png"#))
    }

    @Test func aBrokenOneIsNamed() throws {
      let sandbox = try Sandbox(["a.svg": "<svg xmlns='http://www.w3.org/2000/svg'><g>"])
      #expect(
        problems(preset("{type: image, file: '\(sandbox.path("a.svg"))'}")).first?.message.contains(
          "a.svg' is a broken SVG") == true)
    }
  }
#endif
