import ReelAssets
import ReelGraphics
import ReelScene
import Testing

#if Text
  @Suite(.timeLimit(.minutes(10))) struct TextTests {
    private func text(_ words: String, _ keys: String = "font: DejaVu Sans") throws -> Bitmap {
      try draw("{type: text, text: \"\(words)\", fontSize: 20, \(keys)}", size: (200, 100))
    }

    private func line(_ words: String, font: String = "DejaVu Sans") throws -> TextLine {
      var style = TextStyle()
      style.font.source = .family(font)
      return try Typesetter().layout([StyledRun(words, style: style)], in: TextBox()).lines[0]
    }

    @Test func pairsAreKernedAndArabicLettersJoin() throws {
      #expect(try line("AV").width < line("A").width + line("V").width)
      #expect(try line("\u{628}\u{628}").path == line("\u{FE91}\u{FE90}").path)
    }

    @Test func rightToLeftRunsAreReorderedAndAligned() throws {
      #expect(try line("a \u{5D0}\u{5D1} 12").path == line("\u{202D}a 12 \u{5D1}\u{5D0}").path)
      #expect(try text("\u{5D0}\u{5D1}").extent()[0] > 160)
    }

    @Test func aFallbackFontFillsInWithoutAWarning() throws {
      #expect(problems(preset("{type: text, text: a \u{5D0}}")).isEmpty)
    }

    @Test func linesBreakWrapAndAlign() throws {
      #expect(try text("H\\nH").extent()[3] - text("H").extent()[3] == 23)
      #expect(try worst(text("Waiting for the server", "wrapped: true"), text("Waiting for the\\nserver", "")) == 0)
      let centered = try text("H", "alignment: center, verticalAlignment: center").centerOfInk
      #expect((centered - Point(100, 50)).length < 1)
      #expect(try text("H", "fontWeight: bold").totalInk > 1.4 * text("H", "").totalInk)
    }

    @Test func scaledTextIsAsSharpAsLargeText() throws {
      let scaled = try draw("{type: text, text: Ag, fontSize: 10, anchorPoint: [0, 0], transform: {scale: 4}}")
      let large = try draw("{type: text, text: Ag, fontSize: 40}")
      #expect(scaled.pixels.count { $0.red == 0 } == large.pixels.count { $0.red == 0 })
    }

    @Test func aFontFileBesideThePresetIsUsed() async throws {
      let sandbox = try Sandbox(["art/p.yaml": preset("{type: text, text: Rg, font: my.ttf}")])
      let copied = try await sandbox.run(
        "cp \"$(fc-match -f '%{file}' 'DejaVu Serif')\" art/my.ttf; retroreel render art/p.yaml -o - --format raw")
      #expect(try await copied.output == export(preset("{type: text, text: Rg, font: DejaVu Serif}"), as: "raw"))
      #expect(
        try await sandbox.run("echo x >art/my.ttf; retroreel validate art/p.yaml", status: 2).log.contains(
          "'my.ttf' is not a TrueType"))
    }

    @Test(arguments: [("text: a, font: No Such Face", "'Inter' stands in"), ("text: \"\\U0010FFFD\"", "U+10FFFD")])
    func aSubstituteOrAMissingGlyphIsAWarningUnlessStrict(keys: String, words: String) async throws {
      let sandbox = try Sandbox(["p.yaml": preset("{type: text, \(keys)}")])
      let log = try await sandbox.run("retroreel render p.yaml -o a.gif").log
      #expect(log.contains("warning:"))
      #expect(log.contains(words))
      try await sandbox.run("retroreel render p.yaml -o a.gif --strict", status: 2)
    }

    @Test func aLabelFollowsTheValue() throws {
      func bar(_ keys: String) throws -> Bitmap {
        try draw("{type: retroBar, progress: [{to: 0.84, timing: linear}], \(keys)}", size: (200, 24), at: 0.5)
      }
      #expect(try worst(bar("label: '{percent}%'"), bar("label: 42%")) == 0)
      #expect(try worst(bar("label: '{percent}%'"), bar("label: 43%")) > 50)
      #expect([0.004, 0.425, 0.996, 1].map(RetroBar.percent) == [0, 43, 99, 100])
    }
  }

  extension TextLine {
    fileprivate var path: Path { GlyphRun(glyphs).path }
  }
#else
  @Test func textNamesItsTrait() {
    #expect(problems(preset("{type: text, text: a}")).first?.message.contains("trait 'Text'") == true)
  }
#endif
