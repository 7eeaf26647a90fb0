import ReelAssets
import ReelDescription
import ReelGraphics
import ReelScene
import ReelSchema
import Testing

#if Text
  @Suite(.timeLimit(.minutes(10))) struct TranslationTests {
    private static let longKey = String(repeating: "Terms. ", count: 200)
    private static let catalog = """
      {"sourceLanguage": "en", "version": "1.0", "strings": {
        "hi": {"localizations": {"en": {"stringUnit": {"value": "Hello"}}, "de": {"stringUnit": {"value": "Hallo"}},
          "zh-Hant": {"stringUnit": {"value": "Traditional"}}, "zh-Hans": {"stringUnit": {"value": "Simplified"}},
          "pt-BR": {"variations": {"device": {"mac": {"stringUnit": {"value": "Mac"}}, "other": {"stringUnit": {"value": "Oi"}}}}},
          "fr": {"stringUnit": {"state": "new", "value": ""}}}},
        "Plain": {}, "Brand": {"shouldTranslate": false}, "\(longKey)": {}}}
      """

    private func shown(_ key: String, _ keys: String, files: [String: [UInt8]]) throws -> (
      text: String?, problems: [Diagnostic]
    ) {
      let sandbox = try Sandbox()
      for (name, bytes) in files { try sandbox.write(name, bytes) }
      let text = preset("{type: text, text: \(key), localized: true}", size: (400, 100), keys)
      let (loaded, problems) = attemptLoad(Array(text.utf8), path: sandbox.path("p.yaml"))
      return (loaded?.scene.root.sublayers[0].text.layout.lines.map(\.text).joined(separator: "\n"), problems)
    }

    @Test(arguments: [
      ("hi", "null", "Hello", 0), ("hi", "de_CH", "Hallo", 0), ("hi", "zh-TW", "Traditional", 0),
      ("hi", "zh", "Simplified", 0),
      ("hi", "pt", "Oi", 0), ("hi", "en-GB", "Hello", 0), ("hi", "fr", "Hello", 1), ("Plain", "en", "Plain", 0),
      ("Plain", "de", "Plain", 1), ("Brand", "de", "Brand", 0), ("ho", "en", "ho", 1),
    ])
    func aCatalogFallsBack(key: String, language: String, expected: String, warnings: Int) throws {
      let found = try shown(
        key, "strings: L.xcstrings\nlanguage: \(language)", files: ["L.xcstrings": Array(Self.catalog.utf8)])
      #expect(found.text == expected)
      #expect(found.problems.map(\.severity) == Array(repeating: .warning, count: warnings))
    }

    @Test func stringsFilesAreReadAsTheyAreSaved() throws {
      let text =
        "/* \"x\" */\r\n// Gruß\r\nb;\"hi\" = \"old\";\r\nhi =\r\n \"Grüß \\\"dich\\\"\\n\\UD83D\\UDD25 // 100%\" ;"
      let units = ("\u{FEFF}" + text).utf16
      let encodings = [
        Array(text.utf8), Array(("\u{FEFF}" + text).utf8), units.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] },
        units.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] },
      ]
      for bytes in encodings {
        let files = ["R/de.lproj/Localizable.strings": bytes, "R/de-CH.lproj/Localizable.strings": []]
        let found = try shown("hi", "strings: R\nlanguage: de-CH", files: files)
        #expect(found.text == "Grüß \"dich\"\n🔥 // 100%")
        #expect(found.problems.isEmpty)
      }
    }

    @Test(arguments: [
      ("L.strings", "\"a\" = \"b\";\n\"c\" = \"d\"\n\n\"e\" = \"f\";", "';'"),
      ("L.strings", "a = b;\n\"c\" = “d”;", "straight quotes"),
      ("L.strings", "a = b;\n/* c", "never closed"), ("L.strings", "a = b;\nc = \"d;\n", "never closed"),
      ("L.xcstrings", "{\"sourceLanguage\": \"en\",\n\"strings\": {,}\n}", "not valid JSON"),
      ("L.xcstrings", "{\"sourceLanguage\": \"en\",\nstrings: {}\n}", "not valid JSON"),
      ("L.xcstrings", "{\"sourceLanguage\": \"en\",\n\"strings\": {\"a\": 3}\n}", "wrong type"),
    ])
    func aBrokenFileIsOneErrorAtItsLine(name: String, text: String, cause: String) throws {
      let problems = try shown("a", "strings: \(name)", files: [name: Array(text.utf8)]).problems
      #expect(problems.count == 1 && problems[0].message.contains(cause), "\(problems)")
      #expect(problems.first?.location?.line == 2)
      #expect(problems.first?.location?.source.name.hasSuffix(name) == true)
    }

    @Test func anIncludedPresetSpeaksItsHoldersLanguage() async throws {
      let sandbox = try Sandbox([
        "L.xcstrings": Self.catalog, "inner.yaml": preset("{type: text, text: hi, localized: true}"),
        "p.yaml": preset("{type: preset, name: inner.yaml}", "strings: L.xcstrings"),
      ])
      #expect(try await sandbox.run("retroreel inspect p.yaml --language de").text.contains("lines: ['Hallo']"))
      try await sandbox.run("retroreel render p.yaml -o a.gif --depfile a.d; grep -q L.xcstrings a.d")
      #expect(
        try await sandbox.run("retroreel inspect p.yaml --language German", status: 2).log.contains("no language's tag")
      )
    }

    @Test func directionFollowsTheScript() {
      #expect(
        ["ar", "he-IL", "pa-Arab", "ar-Latn", "de"].map { Language($0)?.isRightToLeft } == [
          true, true, true, false, false,
        ])
    }
  }
#endif
