#if SVG
  import Foundation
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
      try SVGFile(Array(text.utf8), name: "a", path: nil).drawing(in: nil, library: library).source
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
      #expect(drawn.totalInk > 4000)
      #expect(decibels(drawn.pixels, truth.pixels) > 36)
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
      #expect(pixels[5025] == Pixel(red: 255, green: 0, blue: 0))
      #expect(pixels[5075] == Pixel(Color.white))
      #expect(log.contains(/warning: .*out.png.* outside/))
      #expect(try sandbox.text("a.d").contains(#"art/in\ side.png"#))
    }

    private static let box = "width='10' height='10'"
    private static let orange = Pixel(red: 255, green: 149, blue: 0)

    /// The colour in the middle of a drawing, and the remarks on it.
    private func middle(_ body: String, _ keys: String = "", files: [String: String] = [:]) throws -> (
      color: Pixel?, remarks: [Diagnostic]
    ) {
      let sandbox = try Sandbox(files.merging(["a.svg": svg("viewBox='0 0 10 10'", body)]) { $1 })
      let (loaded, remarks) = attemptLoad(
        Array(preset("{type: image, file: a.svg}", keys).utf8), path: sandbox.path("p.yaml"))
      return (loaded?.picture(at: 0)[50, 50], remarks)
    }

    @Test(arguments: [
      "<rect \(box) fill='var(--none, #FF9500)'/>",
      "<rect \(box) style='fill: var(--a, var(--b, rgb(255, 149, 0)))'/>",
      "<style>/* var( */ :root { --a: var(--b); --b: #ff9500 } svg &gt; rect { fill: var(--a, red) }</style><rect \(box)/>",
      "<style><![CDATA[svg{--a:#ff9500} @media (prefers-color-scheme: dark){svg{--a:red}}]]></style><rect \(box) fill='var(--a)'/>",
      "<style>.b{--a:#ff9500} *{--c:0} :root{--a:red} rect{fill:var(--a)}</style><g class='x b'><rect \(box)/></g><rect width='1' height='1'/>",
      "<style>.p{fill:var(--a,red)} .q{fill:#ff9500}</style><rect class='p q' \(box)/>",
      "<style>#r{--a:#ff9500} .r{--a:red}</style><rect id='r' class='r' \(box) fill='var(--a)'/>",
      "<style>@import url('css/a.css'); rect{fill:var(--brand)}</style><rect \(box)/>",
      "<switch><foreignObject \(box)><p>Label</p></foreignObject><rect \(box) fill='#ff9500'/></switch>",
    ])
    func whatToolsWriteIsDrawn(body: String) throws {
      let (color, remarks) = try middle(
        body, files: ["css/a.css": "@import 'b.css';", "css/b.css": "@import 'a.css'; :root{--brand:#ff9500}"])
      #expect(color == Self.orange, "\(remarks)")
      #expect(remarks.isEmpty, "\(remarks)")
    }

    @Test(arguments: [
      ("<foreignObject><div><p>Label</p></div></foreignObject>", Diagnostic.Severity.error, "foreignObject"),
      ("<foreignObject><div style='backdrop-filter:blur(2px)'/></foreignObject>", .warning, "foreignObject"),
      ("<rect fill='var(--a)' style='--a:var(--a)var(--a)'/>", .warning, "variable"),
      ("<style>@font-face{font-family:A;src:url(data:font/woff;base64,AA)}</style><text>A</text>", .warning, "font"),
      ("<style>@import 'gone.css';</style>", .warning, "missing"),
      ("<image href='data:image/gif;base64,R0lGODlh'/>", .error, "broken GIF"),
    ])
    func whatCannotBeDrawnIsNamed(body: String, severity: Diagnostic.Severity, word: String) throws {
      let remarks = try middle(body).remarks
      #expect(remarks.map(\.severity) == [severity], "\(remarks)")
      #expect(remarks[0].message.contains(word), "\(remarks)")
    }

    @Test(arguments: [("", 0x000001), ("fr", 0x000004), ("pt-PT", 0x000003), ("pt-BR", 0x000002), ("en-GB", 0x000001)])
    func itFollowsThePresetsLanguage(language: String, hex: UInt32) throws {
      let choices = ["de, en", "pt-BR", "pt-PT"].enumerated().map {
        "<rect systemLanguage='\($1)' \(Self.box) fill='#00000\($0 + 1)'/>"
      }
      let body = "<switch>\(choices.joined())<rect \(Self.box) fill='#000004'/></switch>"
      #expect(try middle(body, language.isEmpty ? "" : "language: \(language)").color == Pixel(Color(hex: hex)))
    }

    @Test func embeddedPicturesOfEveryKindAndSizeAreDrawn() async throws {
      let flat = TestPicture(flat: 0xFF9500)
      var files = [
        flat.png(before: pngChunk("teXt", Array(repeating: 65, count: 8_000_000))),
        TestPicture(flat: 0xF09A37).png(before: pngChunk("cICP", [12, 13, 0, 1])),
      ]
      #if WebP
        files.append(try await export("{size: [4, 4], background: '#FF9500'}", as: "webp"))
      #endif
      for file in files {
        let color = try middle("<image \(Self.box) href='data:image/png;base64,\(Data(file).base64EncodedString())'/>")
          .color
        #expect(worst([try #require(color)], [Self.orange]) <= 6)
      }
    }

    @Test func oneInUTF16HasItsVariablesToo() throws {
      let text =
        "\u{FEFF}<?xml version='1.0' encoding='UTF-16'?>"
        + svg(Self.box, "<rect \(Self.box) fill='var(--a, #ff9500)'/>")
      let file = SVGFile(text.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }, name: "a", path: nil)
      let source = try file.drawing(in: nil, library: AssetLibrary()).source
      #expect(try source.pixels(for: ImageRequest(frame: 0, size: Size(4, 4))).bitmap[2, 2] == Self.orange)
    }

    @Test func aChangeToAStyleSheetIsSeen() throws {
      let sandbox = try Sandbox()
      let (text, library) = (
        svg("viewBox='0 0 10 10'", "<style>@import 'a.css';</style><rect \(Self.box)/>"), AssetLibrary()
      )
      let file = SVGFile(Array(text.utf8), name: "a", path: sandbox.path("a.svg"))
      for (name, blue) in [("red", 0), ("blue", 255)] {
        try sandbox.write("a.css", Array("rect{fill:\(name)}".utf8))
        let drawing = try file.drawing(in: nil, library: library)
        let pixels = try drawing.source.pixels(for: ImageRequest(frame: 0, size: Size(4, 4)))
        #expect(drawing.references == ["a.css"])
        #expect(pixels.bitmap[2, 2].blue == blue)
      }
    }

    /// The markup is read before librsvg has judged it.
    @Test func noCutOfADrawingTraps() {
      let text =
        "<?xml a='b'?><!DOCTYPE s [<!ENTITY a 'b'>]>"
        + svg("", "<!-- --><style><![CDATA[a{b:var(--c,'}')}]]></style><g a = 'var('/></>")
      let drawn = (0...text.count).count { (try? source(String(text.prefix($0)))) != nil }
      #expect(drawn == 0)
    }

    @Test func aBrokenOneIsNamed() throws {
      let sandbox = try Sandbox(["a.svg": "<svg xmlns='http://www.w3.org/2000/svg'><g>"])
      #expect(
        problems(preset("{type: image, file: '\(sandbox.path("a.svg"))'}")).first?.message.contains(
          "a.svg' is a broken SVG") == true)
    }
  }
#endif
