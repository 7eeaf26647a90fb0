import ReelDescription
import ReelGraphics
import ReelLanguages
import ReelScene
import ReelSchema
import Testing

#if Text
  @Suite(.timeLimit(.minutes(10))) struct MessageTests {
    private static func plural(_ cases: KeyValuePairs<String, String>) -> String {
      let units = cases.map { #""\#($0)": {"stringUnit": {"value": "\#($1)"}}"# }
      return #""variations": {"plural": {\#(units.joined(separator: ", "))}}"#
    }

    private static let catalog = """
      {"sourceLanguage": "en", "strings": {
        "files": {"localizations": {
          "en": {\(plural(["zero": "No files", "one": "%lld file", "other": "%lld files"]))},
          "pl": {\(plural(["one": "%lld plik", "few": "%lld pliki", "many": "%lld plików", "other": "%lld pliku"]))},
          "de": {\(plural(["one": "%lld Datei"]))}}},
        "share": {"localizations": {"en": {"stringUnit": {"value": "%1$@ shares %#@n@"}, "substitutions": {
          "n": {"argNum": 2, "formatSpecifier": "lld", \(plural(["one": "a post", "other": "%arg posts of %1$@"]))}}}}},
        "lost": {"localizations": {"en": {"stringUnit": {"value": "%#@n@"}, "substitutions": {
          "n": {"argNum": \(Int.min), \(plural(["other": "%arg"]))}}}}},
        "lift": {"localizations": {"en": {"stringUnit": {"value": "elevator"}}, "en-GB": {"stringUnit": {"value": "lift"}},
          "es": {"stringUnit": {"value": "ascensor"}}, "es-419": {"stringUnit": {"value": "elevador"}},
          "pt-BR": {"stringUnit": {"value": "BR"}}, "pt-PT": {"stringUnit": {"value": "PT"}},
          "he": {"stringUnit": {"value": "Reel מעלית"}}}}}}
      """
    private static let dictionary = """
      <?xml version="1.0" encoding="UTF-8"?>
      <plist version="1.0"><dict><key>files</key><dict>
        <key>NSStringLocalizedFormatKey</key><string>%#@n@ &amp; more</string>
        <key>n</key><dict><key>NSStringFormatValueTypeKey</key><string>d</string>
          <key>one</key><string>%d file</string><key>other</key><string>%d files</string></dict>
      </dict></dict></plist>
      """

    private func loaded(_ layer: String, _ keys: String) throws -> (preset: Preset?, problems: [Diagnostic]) {
      let sandbox = try Sandbox([
        "L.xcstrings": Self.catalog, "R/en.lproj/Localizable.stringsdict": Self.dictionary,
        "R/en.lproj/Localizable.strings": #"files = "plain"; a = "\101";"#,
      ])
      let text = preset("{type: text, \(layer)}", size: (600, 60), keys)
      return attemptLoad(Array(text.utf8), path: sandbox.path("p.yaml"))
    }

    private func shown(_ layer: String, _ keys: String) throws -> String {
      let (preset, problems) = try loaded(layer, keys)
      #expect(problems.isEmpty)
      return try #require(preset).scene.root.sublayers[0].text.layout.lines.map(\.text).joined()
    }

    @Test(arguments: [
      ("%2$@ and %1$@", "a, b", "en", "b and a"), ("%lld", "12480", "de", "12.480"),
      ("%.1f km", "4.25", "fr", "4,3 km"),
      ("%d", "1234", "ar", "1,234"), ("%02d:%02d", "9, 5", "en", "09:05"), ("%@", "'007'", "de", "007"),
      ("%d%% done, 100% sure", "5", "en", "5% done, 100% sure"), ("%d", "12345678", "hi", "1,23,45,678"),
      ("%x", "255", "en", "ff"), ("%04x", "-255", "en", "-00ff"),
    ])
    func aSpecifierIsFilled(format: String, arguments: String, language: String, expected: String) throws {
      #expect(try shown("text: '\(format)', arguments: [\(arguments)]", "language: \(language)") == expected)
    }

    @Test(arguments: [
      ("files", "0", "en", "No files"), ("files", "1", "en", "1 file"), ("files", "1200", "en", "1,200 files"),
      ("files", "22", "pl", "22 pliki"), ("files", "12", "pl", "12 plików"), ("share", "A, 1", "en", "A shares a post"),
      ("share", "A, 3", "en", "A shares 3 posts of A"), ("lift", "", "en-IN", "lift"),
      ("lift", "", "es-MX", "elevador"),
      ("lift", "", "pt-AO", "PT"), ("lift", "", "en-US", "elevator"),
    ])
    func theLanguageAndTheNumberChooseTheText(key: String, arguments: String, language: String, expected: String) throws
    {
      let layer = "text: \(key), localized: true, arguments: [\(arguments)]"
      #expect(try shown(layer, "strings: L.xcstrings\nlanguage: \(language)") == expected)
    }

    @Test func aStringsDictionaryWinsOverStrings() throws {
      #expect(try shown("text: files, arguments: [1]", "strings: R\nlocalized: true") == "1 file & more")
      #expect(try shown("text: a", "strings: R\nlocalized: true") == "A")
    }

    @Test func anArgumentIsNeverMarkup() throws {
      #expect(try shown("text: '**%@**', markdown: true, arguments: ['*a* {number} %d']", "") == "*a* {number} %d")
    }

    @Test func aCounterSpeaksTheLanguage() throws {
      #expect(try shown("text: '{number}', number: 12480.5, decimals: 1", "language: de") == "12.480,5")
      #expect(
        try shown("text: '{number}', number: 12480.5, decimals: 1, groupingSeparator: ''", "language: de") == "12480,5")
      #expect(try shown("text: files, localized: true, number: 3", "strings: L.xcstrings\nlanguage: pl") == "3 pliki")
    }

    @Test func aTranslationRunsInItsLanguagesDirection() throws {
      let picture = try #require(
        try loaded(
          "text: lift, localized: true, alignment: natural", "strings: L.xcstrings\nlanguage: he\nbackground: white"
        ).preset
      ).picture(at: 0)
      #expect(picture.extent()[0] > 300)
    }

    @Test(arguments: [
      ("text: files", "en", "needs 1 argument", "p.yaml"),
      ("text: files, arguments: [many]", "en", "needs a number", "p.yaml"),
      ("text: files, arguments: [1]", "de", "no text for 'other'", "L.xcstrings"),
    ])
    func aMistakeNamesTheKey(layer: String, language: String, cause: String, file: String) throws {
      let problem = try #require(
        try loaded(layer, "strings: L.xcstrings\nlocalized: true\nlanguage: \(language)").problems.first)
      #expect(problem.severity == .error)
      #expect(problem.message.contains(cause))
      #expect(problem.message.contains("'files'"))
      #expect(problem.place?.file.hasSuffix(file) == true)
    }

    @Test func anArgumentsNumberFarBelowOneIsAnError() throws {
      let problems = try loaded("text: lost, arguments: [1]", "strings: L.xcstrings\nlocalized: true").problems
      #expect(problems.map(\.message) == ["the text for 'lost' cannot be used: arguments count from 1"])
    }

    @Test func inflectionIsAWarning() throws {
      let (preset, problems) = try loaded("text: '^[%d day](inflect: true)', arguments: [3]", "")
      #expect(preset?.scene.root.sublayers[0].text.layout.lines.map(\.text) == ["3 day"])
      #expect(problems.map(\.severity) == [.warning])
    }

    @Test func theMachinesLocaleChangesNothing() async throws {
      let sandbox = try Sandbox([
        "p.yaml": preset("{type: text, text: '{number}', number: 1234.5, decimals: 1}", "language: tlh")
      ])
      try await sandbox.run(
        "cmp <(LC_ALL=C retroreel inspect p.yaml) <(LC_ALL=de_DE.UTF-8 retroreel inspect p.yaml 2>/dev/null)")
    }

    @Test func allLanguagesAreThoseOfTheStrings() async throws {
      let sandbox = try Sandbox([
        "L.xcstrings": Self.catalog,
        "p.yaml": preset("{type: text, text: lift, localized: true}", "strings: L.xcstrings"),
        "m.yaml": "jobs: [{preset: p.yaml, at: 0, matrix: {language: all}, output: 'o/{language}.png'}]",
      ])
      #expect(
        try await sandbox.run("retroreel batch m.yaml >&2; LC_ALL=C ls o").text.split(separator: ".png\n") == [
          "de", "en-GB", "en", "es-419", "es", "he", "pl", "pt-BR", "pt-PT",
        ])
    }

    @Test func anyFormatIsFilledOrRefused() throws {
      var random = SeededRandom(30)
      let pieces = [
        "%", "%", "@", "#@", "n", "lld", "1$", "0$", "99", ".", "f", "arg", "^[", "](", ")", "é", "\u{301}", "-", " ",
      ]
      for _ in 0..<2000 {
        let text = (0..<random.integer(1..<9)).map { _ in random.pick(pieces) }.joined()
        guard let format = try? MessageFormat(Message(text), key: text), format.usedArguments.max() ?? 0 < 100 else {
          continue
        }
        let arguments = Array(repeating: Argument(text: "7", number: 7, isNumber: true), count: 100)
        let segments = try format.filled(with: arguments, in: "en")
        #expect(segments.contains(where: \.isArgument) == !format.usedArguments.isEmpty, "\(text)")
      }
    }
  }
#endif
