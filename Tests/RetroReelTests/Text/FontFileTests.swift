import ReelDescription
import ReelGraphics
import ReelSchema
import Testing

#if Text
  @Suite(.timeLimit(.minutes(10))) struct FontFileTests {
    /// DejaVu's glyphs for "H" and "I".
    private static let (letterH, letterI) = (43, 44)

    private func picture(_ font: [UInt8], _ keys: String = "text: HIg") throws -> Bitmap {
      let sandbox = try Sandbox()
      try sandbox.write("f.ttf", font)
      let text = preset("{type: text, fontSize: 60, font: f.ttf, \(keys)}", size: (160, 80))
      let (loaded, problems) = attemptLoad(Array(text.utf8), path: sandbox.path("p.yaml"))
      return try #require(loaded, "\(problems)").picture(at: 0)
    }

    @Test func aWebFontAndACollectionGiveTheirFaces() async throws {
      let regular = try await FontTables(installed: "DejaVu Serif")
      let bold = try await FontTables(installed: "DejaVu Serif:bold")
      #expect(try worst(picture(regular.woff), picture(regular.font())) == 0)
      #expect(try worst(picture(regular.collection(with: bold)), picture(regular.font())) == 0)
      #expect(
        try worst(picture(regular.collection(with: bold), "text: HIg, fontWeight: bold"), picture(bold.font())) == 0)
    }

    @Test func emphasisShowsInAFontWithOneFace() async throws {
      let font = try await FontTables(installed: "DejaVu Sans").font()
      let plain = try picture(font, "text: I")
      #expect(try picture(font, "text: '**I**', markdown: true").totalInk > 1.3 * plain.totalInk)
      #expect(try picture(font, "text: I, italic: true").extent()[2] - plain.extent()[2] == 9)
      #expect(try worst(picture(font, "text: I, fontWeight: bold"), plain) == 0)
    }

    /// Both tables say that "H" is a red "I"; version 1 also moves it by half an em.
    @Test(arguments: [0, 1]) func aColorGlyphIsPainted(version: Int) async throws {
      var font = try await FontTables(installed: "DejaVu Sans")
      let expected = try picture(font.font(), "text: I, foregroundColor: '#F00', frame: [\(30 * version), 0, 99, 80]")
      let layered = [
        FontTables.numbers(2, 0, 1), FontTables.numbers(4, 14, 20),
        FontTables.numbers(2, 1, Self.letterH, 0, 1, Self.letterI, 0),
      ]
      let painted = [
        FontTables.numbers(2, 1, 0, 0, 0, 0, 0, 0), FontTables.numbers(4, 34, 0, 0, 0, 0, 1),
        FontTables.numbers(2, Self.letterH, 0, 10), [14, 0, 0, 8], FontTables.numbers(2, 1024, 0), [10, 0, 0, 6],
        FontTables.numbers(2, Self.letterI), [2], FontTables.numbers(2, 0, 0x4000),
      ]
      font.tables["COLR"] = Array((version == 0 ? layered : painted).joined())
      font.tables["CPAL"] = FontTables.numbers(2, 0, 1, 1, 1, 0, 14, 0) + [0, 0, 255, 255]
      #expect(try worst(picture(font.font(), "text: H"), expected) <= 1)
    }

    @Test func anInstalledFontThatCannotBeUsedGivesWayAndTellsWhy() async throws {
      let sandbox = try Sandbox([
        "p.yaml": preset("{type: text, text: Rg, font: DejaVu Serif}"),
        "fonts.conf":
          "<fontconfig><dir prefix='relative'>fonts</dir><cachedir prefix='relative'>cache</cachedir></fontconfig>",
      ])
      // Fontconfig goes by the folder's date, and so keeps listing a file that has been overwritten.
      let result = try await sandbox.run(
        """
        mkdir fonts; cp "$(fc-match -f '%{file}' 'DejaVu Serif')" fonts/a.ttf; cp "$(fc-match -f '%{file}' Inter)" fonts/b.otf
        export FONTCONFIG_FILE=$PWD/fonts.conf; fc-list >/dev/null; echo broken >fonts/a.ttf
        retroreel render p.yaml -o - --format raw
        """)
      #expect(result.log.contains("cannot be used, so 'Inter' stands in"))
      #expect(result.log.contains("a.ttf' is not a TrueType"))
      #expect(try await result.output == export(preset("{type: text, text: Rg}"), as: "raw"))
    }
  }
#endif
