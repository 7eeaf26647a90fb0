import Foundation
import ReelDescription
import ReelGraphics
import ReelSchema
import Testing

#if Lottie
  @Suite(.timeLimit(.minutes(10))) struct LottieTests {
    private typealias Make = LottieSamples

    /// A red square of 10 that moves by 2 points in each frame.
    private static let runner = Make.movie(
      Make.shapes(
        #"{"ty": "rc", "s": [10, 10]}"#, Make.fill, keys: #""ks": {"p": \#(Make.moving("[5, 5]", "[85, 5]"))}"#),
      top: #""markers": [{"cm": "intro", "tm": 10, "dr": 10}, {"cm": "rest", "tm": 30}]"#)

    private func attempt(_ json: String, _ keys: String = "") throws -> (preset: Preset?, problems: [Diagnostic]) {
      let sandbox = try Sandbox(["a.json": json])
      return attemptLoad(Array(preset("{type: lottie, file: a.json, \(keys)}").utf8), path: sandbox.path("p.yaml"))
    }

    private func picture(_ json: String, _ keys: String = "", at time: Double = 1) throws -> Bitmap {
      let (loaded, problems) = try attempt(json, keys)
      #expect(problems.isEmpty)
      return try #require(loaded).picture(at: time)
    }

    @Test(arguments: LottieSamples.all.indices) func aFeaturePaintsItsArea(number: Int) throws {
      let (json, area, extent) = LottieSamples.all[number]
      let drawn = try picture(json)
      #expect(near(drawn.totalInk, area, within: 8), "\(drawn.totalInk) in \(drawn.extent())")
      #expect(drawn.extent() == extent, "\(drawn.totalInk) in \(drawn.extent())")
    }

    @Test(arguments: [
      ("", 1, 40), ("", 1.025, 41), ("", 9, 80), ("loop: true", 2.5, 20), ("frames: 10..19, at: 1", 0, 20),
      ("frames: 10..19", 9, 38),
      ("frames: 10..19, repeatCount: 2", 0.6, 24), ("marker: intro", 9, 40), ("marker: rest", 0.25, 70),
    ])
    func itPlaysAtItsOwnRate(keys: String, time: Double, left: Int) throws {
      #expect(try picture(Self.runner, keys, at: time).extent() == [left, 0, left + 10, 10])
    }

    @Test func aHighlightMovesTheFirstColor() throws {
      let fill =
        #"{"ty": "gf", "t": 2, "s": [50.5, 50.5], "e": [90.5, 50.5], "h": 50, "a": 90, "g": {"p": 2, "k": [0, 0, 0, 0, 1, 1, 1, 1]}}"#
      let drawn = try picture(Make.movie(Make.shapes(Make.square, fill)))
      #expect(drawn.ink(50, 70) > 0.98)
      #expect(near(drawn.ink(50, 40), 0.5, within: 0.01))
    }

    @Test func shapesThatMeetInAnIconLeaveLittleSeam() throws {
      let halves = [
        #"{"ty": "rc", "p": [25.25, 50], "s": [50.5, 99]}"#, #"{"ty": "rc", "p": [75.5, 50], "s": [50, 99]}"#,
      ]
      #expect(
        try picture(Make.movie(Make.shapes(halves[0], Make.fill), Make.shapes(halves[1], Make.fill))).ink(50, 50) > 0.95
      )
    }

    @Test(arguments: ["'#ff0000': blue", "Card.Fill 1: blue", "'**.Fill 1': blue, '#F00': green", "Card: blue"])
    func colorsAreReplaced(colors: String) throws {
      let json = Make.movie(Make.shapes(Make.group(Make.square, Make.fill)))
      #expect(try picture(json, "colors: {\(colors)}")[50, 50] == Pixel(red: 0, green: 0, blue: 255))
      #expect(
        try attempt(json, "colors: {Card.Fil 1: blue}").problems.first?.message.contains("did you mean 'Card.Fill 1'")
          == true)
    }

    @Test(arguments: [
      (#""ef": [{"ty": 5, "nm": "Glow"}]"#, "the effect 'Glow'"),
      (#""ks": {"r": {"k": 0, "x": "time * 9"}}"#, "an expression"),
      (#""shapes": [{"ty": "mm", "mm": 3}]"#, "a boolean merge"),
    ])
    func whatIsLeftOutGetsOneWarningWhereItIsShown(keys: String, feature: String) throws {
      let layer = Make.shapes(Make.square, keys: #""nm": "Sun", \#(keys)"#)
      let found = try attempt(Make.movie(layer, layer)).problems
      #expect(found.map(\.severity) == [.warning])
      #expect(found[0].message.contains(feature))
      #expect(found[0].message.contains("'Sun'"))
      #expect(try attempt(Make.movie(layer.replacing(#""nm""#, with: #""hd": true, "nm""#))).problems.isEmpty)
    }

    @Test(arguments: [
      ("", "is not a Lottie"), (#"{"name": "x"}"#, "it has no 'w'"), ("{\n\"w\": 1,\n\"h\" 2}", "line 3"),
      (
        Make.movie(Make.shapes(Make.square, Make.group(#"{"ty": "fl", "c": {"k": "red"}}"#))),
        "at layers[0].shapes[1].it[0].c.k:"
      ),
      (Make.movie(#"{"ty": 2, "refId": "x"}"#), "at layers[0].refId: no asset"),
      (Make.movie(Make.shapes(keys: #""ind": 1, "parent": 1"#)), "circle"),
      (
        Make.movie(#"{"ty": 0, "refId": "c"}"#, top: #""assets": [{"id": "c", "layers": [{"ty": 0, "refId": "c"}]}]"#),
        "holds itself"
      ),
      (
        Make.movie(Make.shapes(Make.square, Make.fill, #"{"ty": "rp", "c": 9999}"#, #"{"ty": "rp", "c": 9999}"#)),
        "limit"
      ),
    ])
    func aBrokenFileNamesItsPlace(json: String, words: String) throws {
      let found = try attempt(json).problems
      #expect(found.count == 1 && found[0].message.contains("a.json") && found[0].message.contains(words), "\(found)")
    }

    /// By the curve's parameter, it would be at 72.5.
    @Test func aPointWithTangentsMovesByLength() throws {
      let route = Make.moving("[10, 50]", "[90, 50]", #""to": [60, 0], "ti": [0, 0]"#)
      let json = Make.movie(Make.shapes(#"{"ty": "rc", "s": [10, 10], "p": \#(route)}"#, Make.fill))
      #expect(try picture(json).extent() == [45, 45, 55, 55])
    }

    @Test(arguments: [
      Make.shapes(Make.square, #"{"ty": "zz"}"#), #"{"ty": 13}"#, Make.shapes(keys: #""sy": [{"ty": 0}]"#),
    ])
    func whatIsLeftOutIsAWarning(layer: String) throws {
      #expect(try attempt(Make.movie(layer)).problems.map(\.severity) == [.warning])
    }

    @Test func precompositionsAreHeldToTheLimitOnLayers() throws {
      let levels = (0..<30).map {
        #"{"id": "\#($0)", "layers": [{"ty": 0, "refId": "\#($0 + 1)"}, {"ty": 0, "refId": "\#($0 + 1)"}]}"#
      }
      let json = Make.movie(
        #"{"ty": 0, "refId": "0"}"#, top: #""assets": [\#(levels.joined(separator: ",")), {"id": "30"}]"#)
      #expect(try attempt(json).problems.map { $0.message.contains("100,000 layers") } == [true])
    }

    @Test func containersImagesAndAFileInPlaceOfAPreset() async throws {
      func movie(_ keys: String) -> String {
        Make.movie(#"{"ty": 2, "refId": "i"}"#, top: #""assets": [{"id": "i", "w": 60, "h": 30, \#(keys)}]"#)
      }
      let sandbox = try Sandbox([
        "red.yaml": "{size: [4, 4], background: red}",
        "art/beside.json": "\u{FEFF}" + movie(#""u": "/images/", "p": "a.png""#),
        "art/outside.json": movie(#""u": "../", "p": "a.png""#),
      ])
      try await sandbox.run("retroreel render red.yaml --at 0 -o a.png -o art/images/a.png")
      let (png, embedded) = (
        try sandbox.read("a.png"),
        movie(#""p": "data:image/png;base64,\#(Data(try sandbox.read("a.png")).base64EncodedString())""#)
      )
      try sandbox.write("embedded.json", Array(embedded.utf8))
      try sandbox.write(
        "a.lottie", zipFile(["animations/a.json": Array(movie(#""p": "a.png""#).utf8), "images/a.png": png]))
      try await sandbox.run(
        "gzip <embedded.json >a.tgs; retroreel render art/beside.json -o a.gif --depfile a.d; grep -q images/a.png a.d")
      for name in ["art/beside.json", "embedded.json", "a.lottie", "a.tgs"] {
        let raw = try await sandbox.run("retroreel render \(name) --strict -o - --format raw").output
        #expect(raw.count == 40 * 40_000, "\(name)")
        #expect(raw.count { $0 == 255 } == 40 * 2 * 60 * 30, "\(name)")
      }
      #expect(
        try await sandbox.run("retroreel validate art/outside.json --strict", status: 2).log.contains(
          "no file in its folder"))
      let bomb = "head -c 20000000 /dev/zero | gzip >b.tgs; retroreel validate b.tgs"
      #expect(try await sandbox.run(bomb, status: 2).log.contains("16 MiB"))
    }
  }
#endif
