import ReelDescription
import ReelGraphics
import ReelScene
import ReelSchema
import Testing

#if Text
  @Suite(.timeLimit(.minutes(10))) struct TextLayoutTests {
    private func layer(_ keys: String, width: Double = 200, height: Int = 100) -> String {
      "{type: text, fontSize: 20, frame: [0, 0, \(width), \(height)], \(keys)}"
    }

    private func layout(_ keys: String, width: Double = 200, height: Int = 100, at time: Time = 0) throws -> TextLayout
    {
      try load(preset(layer(keys, width: width, height: height))).scene.root.presentation(at: time).sublayers[0].text
        .layout
    }

    private func picture(_ keys: String) throws -> Bitmap { try draw(layer(keys), size: (200, 100)) }

    @Test(arguments: [
      ("Zwei-Faktor-Authentifizierung", ["Zwei-Faktor-", "Authentifizierung"]),
      ("Gewohnheits\u{AD}verfolgung", ["Gewohnheits-", "verfolgung"]), ("Ge\u{AD}wohn\u{AD}heit", ["Gewohnheit"]),
      ("Gewohnheits\u{200B}verfolgung", ["Gewohnheits\u{200B}", "verfolgung"]),
      ("a WWWWWWWWWWWW", ["a", "WWWWWWWWWW", "WW"]), ("one\\r\\n\\ntwo", ["one", "", "two"]),
    ])
    func linesEndWhereTheyMay(text: String, expected: [String]) throws {
      #expect(try layout("wrapped: true, text: \"\(text)\"").lines.map(\.text) == expected)
    }

    /// Break points do not depend on the fonts, so this holds where none is installed for the scripts.
    @Test func scriptsWithoutSpacesWrap() throws {
      let words = ["สวัสดี", "ครับ", "อากาศ", "ดี", "มาก"]
      for width in stride(from: 130.0, to: 170, by: 9) {
        let japanese = try layout("wrapped: true, text: 毎日の習慣を、続けよう。「今日」から。", width: width).lines.map(\.text)
        #expect(japanese.count > 1)
        #expect(!japanese.contains { "、。」".contains($0.prefix(1)) || $0.hasSuffix("「") })
        let thai = try layout("wrapped: true, text: \(words.joined())", width: width)
        #expect(!thai.cutsWord)
        #expect((1..<words.count).contains { words.prefix($0).joined() == thai.lines[0].text })
      }
    }

    @Test func aWrappedLineKeepsItsParagraphsDirection() throws {
      let lines = try layout("wrapped: true, text: אנחנו בונים הרגלים iPhone יום", width: 170).lines
      #expect(lines[1].text == "iPhone יום")
      #expect(lines[1].isRightToLeft)
      let first = try #require(lines[1].clusters.min { $0.character < $1.character })
      #expect(first.minX > lines[1].clusters[2].minX)
    }

    @Test func wrappingLosesNothingAndFitsAgainInItsOwnWidth() throws {
      var random = SeededRandom(16)
      for _ in 0..<40 {
        let text = (0..<12).map { _ in random.pick(["a", "AV", "wide-open", "To,", "שלום", "🔥", "1.5"]) }.joined(
          separator: " ")
        let (keys, width) = ("wrapped: true, text: '\(text)'", random.number(70...300))
        let wrapped = try layout(keys, width: width)
        #expect(wrapped.lines.map(\.text).joined().filter { $0 != " " } == text.filter { $0 != " " })
        #expect(wrapped.size.width * 20 < width + 1)
        #expect(try layout(keys, width: wrapped.size.width * 20).lines.count == wrapped.lines.count)
        #expect(try layout(keys + ", balanced: true", width: width).lines.count == wrapped.lines.count)
      }
    }

    @Test func textShrinksAndThenEndsInAnEllipsis() throws {
      let text = "text: Gewohnheitsverfolgung für alle, numberOfLines: 1"
      let shrunk = try layout(text + ", minimumScaleFactor: 0.5")
      #expect(!shrunk.isTruncated)
      #expect(near(shrunk.lines[0].width * shrunk.scale * 20, 200, within: 1e-6))
      let cut = try layout(text + ", minimumScaleFactor: 0.9")
      #expect(cut.scale == 0.9)
      #expect(cut.lines.map(\.text) == ["Gewohnheitsverfolgu…"])
      #expect(try layout("text: \"a\\nb\", numberOfLines: 1").lines.map(\.text) == ["a…"])
      let low = try layout("text: a, minimumScaleFactor: 0.1", height: 12)
      #expect(near(low.size.height * low.scale * 20, 12, within: 1e-6))
      #expect(try layout("text: a a a a a a a a a a a a a a, balanced: true").lines.map(\.text.count) == [13, 13])
    }

    @Test(arguments: ["", "wrapped: true", "numberOfLines: 1", "minimumScaleFactor: 0.9"])
    func whatDoesNotFitGetsAWarning(keys: String) {
      let tooLong = preset(layer("text: Far too long for this, " + keys, width: 70, height: 30))
      #expect(problems(tooLong).map(\.severity) == [.warning])
      #expect(problems(preset(layer("text: Fits, " + keys, width: 70, height: 30))).isEmpty)
    }

    @Test(arguments: [
      ("text: \"Cafe\\u0301\"", "text: Café"),
      (
        "text: '1. a **b** *c* `d`', markdown: true",
        "text: ['1. a ', {text: b, fontWeight: bold}, ' ', {text: c, italic: true}, ' ', {text: d, font: monospace}]"
      ),
      ("text: \"**a!**\\n  - b \\\\*\", markdown: true", "text: [{text: a!, fontWeight: bold}, \"\\n  - b *\"]"),
      ("text: [{text: Ag, fontSize: 20, foregroundColor: red}]", "text: Ag, foregroundColor: red"),
      ("text: HHHHHHHHHH, reveal: 0.3", "text: HHH"), ("text: 👩‍💻🇯🇵ab, reveal: 0.6", "text: 👩‍💻🇯🇵"),
      ("text: 'one, two three', reveal: 0.5, revealBy: word", "text: 'one,'"),
      ("text: \"a\\n\\nb\", reveal: 0.5, revealBy: line", "text: a"),
      ("text: H, reveal: 0.5, revealEffect: fade", "text: H, opacity: 0.5"),
    ])
    func twoWaysToSayOneThing(keys: String, same: String) throws {
      let drawn = try picture(keys)
      #expect(try worst(drawn, picture(same)) <= 1)
      #expect(drawn.totalInk > 20)
    }

    @Test func spacingRulesAndSizes() throws {
      let plain = try picture("text: \"HHH\\nHHH\", lineHeight: 30").extent()
      let spaced = try picture("text: \"HHH\\nHHH\", lineHeight: 50, letterSpacing: 4").extent()
      #expect(zip(spaced, plain).map(-) == [0, 0, 8, 20])
      let bottom = try picture("text: H").extent()[3]
      #expect(try picture("text: H, underline: true").extent()[3] > bottom)
      #expect(try picture("text: '   ', strikethrough: true").extent { $0.green < 200 }[3] < bottom)
      #expect(
        try picture("text: [{text: H, fontSize: 40}, H]").extent()[3]
          == picture("text: [{text: H, fontSize: 40}]").extent()[3])
    }

    @Test(arguments: ["🎉", "❤️", "👍🏽", "👩‍💻", "🇯🇵"]) func anEmojiIsOnePictureInColor(emoji: String) throws {
      #expect(try layout("text: \(emoji)").lines[0].clusters.count == 1)
      #expect(try picture("text: \(emoji)").pixels.count { abs($0.red - $0.blue) > 40 } > 20)
    }

    @Test(arguments: [
      ("1234567.5", "", "1,234,568"), ("-0.4", "", "0"), ("1.005", "decimals: 2", "1.01"),
      ("-999.96", "decimals: 1", "-1,000.0"),
      ("12480", "decimals: 1, groupingSeparator: '.', decimalSeparator: ','", "12.480,0"),
      ("2026", "groupingSeparator: ''", "2026"),
    ])
    func aNumberIsRounded(number: String, keys: String, expected: String) throws {
      #expect(try layout("text: '{number} km', number: \(number), \(keys)").lines[0].text == expected + " km")
    }

    @Test func aCounterKeepsOneSize() throws {
      let keys =
        "text: '{number} steps', minimumScaleFactor: 0.2, animations: [{keyPath: number, to: 80000, duration: 2}]"
      let shown = try [0, 1, 2].map { try layout(keys, width: 80, at: $0) }
      #expect(shown.map(\.lines[0].text) == ["0 steps", "40,000 steps", "80,000 steps"])
      #expect(shown[0].scale == shown[2].scale)
      #expect(shown[0].scale < 1)
    }

    @Test func neitherTheLocaleNorTheJobsChangeAByte() async throws {
      let counter = layer("text: '{number} 直 שלום ✔ 🔥', animations: [{keyPath: number, to: 999}]")
      let sandbox = try Sandbox(["p.yaml": preset(counter, size: (200, 30))])
      let render = "retroreel render p.yaml -o - --format raw"
      let elsewhere = "LC_ALL=ja_JP.UTF-8 LANGUAGE=he:zh_CN PANGO_LANGUAGE=yi FC_LANG=ko \(render) --jobs 4"
      #expect(try await sandbox.run(render + " --jobs 1").output == sandbox.run(elsewhere).output)
    }
  }
#endif
