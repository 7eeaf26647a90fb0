#if Lottie
  import Foundation
  import ReelGraphics
  import ReelSchema
  import Testing

  @Suite(.timeLimit(.minutes(10))) struct DotLottieTests {
    private typealias Make = LottieSamples

    private static let slotted = Make.movie(
      Make.shapes(
        Make.square, #"{"ty": "fl", "c": {"sid": "c", "k": [1, 0, 0]}, "o": {"sid": "o", "k": 100}}"#,
        #"{"ty": "gf", "s": [0, 0], "e": [100, 0], "g": {"sid": "g", "p": 2, "k": {"k": [0, 0, 0, 0, 1, 0, 0, 0]}}}"#))

    /// The picture at 1 s, of a file whose theme `other` has these rules.
    private func attempt(_ keys: String, rules: String = "", first: String = slotted, font: [UInt8] = []) throws -> (
      picture: Bitmap?, remarks: [Diagnostic]
    ) {
      let sandbox = try Sandbox()
      try sandbox.write(
        "a.lottie",
        zipFile([
          "manifest.json": Array(#"{"animations": [{"id": "one", "initialTheme": "blue"}, {"id": "black"}]}"#.utf8),
          "a/one.json": Array(first.utf8),
          "a/black.json": Array(Make.movie(Make.shapes(Make.square, #"{"ty": "fl", "c": [0, 0, 0]}"#)).utf8),
          "t/blue.json": Array(#"{"rules": [{"id": "c", "type": "Color", "value": [0, 0, 1]}]}"#.utf8),
          "t/other.json": Array(#"{"rules": [\#(rules)]}"#.utf8), "f/own.ttf": font,
        ]))
      let (loaded, remarks) = attemptLoad(
        Array(preset("{type: lottie, file: a.lottie, \(keys)}").utf8), path: sandbox.path("p.yaml"))
      return (loaded?.picture(at: 1), remarks)
    }

    @Test(arguments: [
      ("animation: one", "", 0x0000FF), ("animation: black", "", 0x000000),
      ("theme: other", #"{"id": "c", "type": "Color", "value": [0, 1, 0], "animations": ["black"]}"#, 0xFF0000),
      (
        "theme: other",
        #"{"id": "c", "type": "Color", "keyframes": [{"frame": 0, "value": [0, 0, 0]}, {"frame": 40, "value": [0, 0.8, 0]}]}"#,
        0x006600
      ),
      (
        "theme: other",
        #"""
        {"id": "o", "type": "Scalar", "value": 0}, {"id": "g", "type": "Gradient", "value": [{"offset": 0, "color": [1, 0, 0]},
         {"offset": 0.4, "color": [0, 1, 1]}, {"offset": 0.6, "color": [0, 1, 1, 1]}]}
        """#, 0x00FFFF
      ),
    ])
    func itsThemeAndAnimationAreChosen(keys: String, rules: String, hex: UInt32) throws {
      #expect(try attempt(keys, rules: rules).picture?[50, 50] == Pixel(Color(hex: hex)))
    }

    @Test(arguments: [("", "2 animations"), ("theme: blew", "blue"), ("animation: won", "one")])
    func itsChoicesAreNamed(keys: String, words: String) throws {
      #expect(try attempt(keys).remarks.map { $0.message.contains(words) } == [true])
    }

    #if Text
      @Test func itsOwnFontDrawsAThemesText() async throws {
        let font = try await Sandbox().run("cat \"$(fc-match -f '%{file}' 'DejaVu Sans')\"").output
        func drawn(_ entry: String, text: String, rules: String = "") throws -> [Pixel]? {
          let layer =
            #"{"ty": 5, "t": {"d": {"sid": "t", "k": [{"s": {"t": "\#(text)", "f": "F", "s": 30, "ls": -50, "fc": [0, 0, 0]}}]}}}"#
          let movie = Make.movie(layer, top: #""fonts": {"list": [{"fName": "F", \#(entry)}]}"#)
          let (picture, remarks) = try attempt("animation: one, theme: other", rules: rules, first: movie, font: font)
          #expect(remarks.isEmpty)
          #expect(picture?.totalInk ?? 0 > 50)
          return picture?.pixels
        }
        let truth = try drawn(#""fFamily": "DejaVu Sans""#, text: "Own")
        let rule = #"{"id": "t", "type": "Text", "value": {"text": "Own"}}"#
        #expect(try drawn(#""fFamily": "Own", "fPath": "/f/own.ttf""#, text: "Old", rules: rule) == truth)
        #expect(
          try drawn(#""fPath": "data:font/ttf;base64,\#(Data(font).base64EncodedString())""#, text: "Own") == truth)
      }
    #endif
  }
#endif
