import Foundation
import ReelDescription
import ReelGraphics
import ReelInputs
import ReelScene
import ReelSchema
import Testing

@Suite(.timeLimit(.minutes(10))) struct LoaderTests {
  @Test(
    arguments: [
      ("'#f80'", 0xFF00_88FF), ("'#FF000080'", 0x8000_0080), ("'rgb(1, 2, 3)'", 0xFF03_0201),
      ("'rgb(100% 0% 0% / 50%)'", 0x8000_0080),
      ("'hsl(120, 100%, 25%)'", 0xFF00_8000), ("'hsl(-120, 100%, 50%)'", 0xFFFF_0000), ("RebeccaPurple", 0xFF99_3366),
      (".systemBlue", 0xFFFF_7A00), ("none", 0), ("1e2030", 0xFF30_201E), ("000000", 0xFF00_0000),
      ("{light: red, dark: blue}", 0xFF00_00FF),
    ] as [(String, UInt32)])
  func colors(text: String, bits: UInt32) throws {
    #expect(Pixel(try load("size: [1, 1]\nbackground: \(text)").settings.background) == Pixel(bits: bits))
  }

  @Test func theDarkAppearancePicksTheOtherColors() throws {
    let dark = try load(
      preset("{backgroundColor: {light: red, dark: blue}}", "background: systemBlue"), set: ["appearance=dark"])
    #expect(dark.settings.background == Color(hex: 0x0A84FF))
    #expect(dark.settings.layers[0].backgroundColor == Color(hex: 0x0000FF))
  }

  @Test func framesMayBeSharesOfTheParent() throws {
    let layer = try load(preset("{frame: [10%, 5, 100% - 40, 50%], sublayers: [{}]}", size: (200, 80))).settings.layers[
      0]
    #expect(layer.frame == Rect(x: 20, y: 5, width: 160, height: 40))
    #expect(layer.sublayers[0].frame == Rect(x: 0, y: 0, width: 160, height: 40))
  }

  @Test func variablesStandForWholeValues() throws {
    let text = "size: $box\ndescription: $words\nvars: {box: [$side, 4], side: 9, words: $9.99}"
    #expect(try load(text).settings.size == Size(9, 4))
    #expect(try load(text).settings.summary == "$9.99")
    #expect(try load(text, set: ["vars.side=7", "vars.words=$$side"]).settings.summary == "$side")
    #expect(problems("size: $a\nvars: {a: $b, b: $a}")[0].message.contains("circle"))
  }

  @Test func overridesReachNestedKeysAndLaterOnesWin() throws {
    let text = preset(
      "{sublayers: [{id: a.b, transform: {rotate: 5}}]}", "set: {a.b.opacity: 0.5, a.b.cornerRadius: 1}")
    let loaded = try load(text, set: ["a.b.opacity=25%", "a.b.transform.scale=2", "background=#f00", "size.1=7"])
    let layer = loaded.settings.layers[0].sublayers[0]
    #expect([layer.opacity, layer.cornerRadius, layer.transform.rotation, layer.transform.scale.y] == [0.25, 1, 5, 2])
    #expect(loaded.settings.background == Color(hex: 0xFF0000))
    #expect(loaded.settings.size.height == 7)
    #expect(problems(text, set: ["scale="]).first?.message.contains("empty") == true)
  }

  @Test func aChildReplacesKeysButMergesVariablesAndOverrides() throws {
    let sandbox = try Sandbox([
      "themes/base.yaml": "extends: ../root.yaml\nset: {a.opacity: 0.5}\nvars: {h: 3}",
      "root.yaml": "size: [$w, $h]\nfps: 5\nscale: 3\nvars: {w: 1, h: 1}\nlayers: [{id: a}]",
    ])
    let child = try #require(
      attemptLoad(
        Array("extends: themes/base.yaml\nFPS: 9\nvars: {w: 2}\nset: {a.cornerRadius: 4}".utf8),
        path: sandbox.path("c.yaml")
      ).preset)
    #expect(child.settings.size == Size(2, 3))
    #expect([child.settings.scale, Double(child.settings.rate.frames)] == [3, 9])
    #expect([child.settings.layers[0].opacity, child.settings.layers[0].cornerRadius] == [0.5, 4])
  }

  @Test func theBuiltInsAreTheFilesOfThePresetsFolder() throws {
    let folder = projectFolder.appending(path: "Presets")
    let names = try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter { $0.contains(".") }
    #expect(Set(names) == Set(BuiltIns.files.keys))
    for name in names { #expect(try BuiltIns.files[name] == Array(Data(contentsOf: folder.appending(path: name)))) }
  }

  @Test(arguments: BuiltIns.names, ["light", "dark"]) func everyBuiltInLoadsWithoutAProblem(
    name: String, appearance: String
  ) {
    #expect(problems("extends: \(name)\nappearance: \(appearance)") == [])
  }

  @Test func aWholeKeyReplacesEarlierOverridesOfItsParts() throws {
    let text = preset("{id: background}", "set: {size.0: 50, background.opacity: 0.5}")
    let loaded = try load(text, set: ["size=[30, 30]", "size.1=7", "background=red"])
    #expect(loaded.settings.size == Size(30, 7))
    #expect(loaded.settings.layers[0].opacity == 0.5)
    #expect(problems(preset("{id: a}", "set: {a.opacity: 0}"), set: ["layers=[]"]) == [])
  }

  @Test func aChildWinsOverItsParentsOverrides() throws {
    let sandbox = try Sandbox([
      "base.yaml":
        "size: [$w, 1]\nvars: {w: 1}\nlayers: [{id: a}]\nset: {vars: {w: 4}, vars.w: 2, scale: 2, fps: 7, a.opacity: 0}"
    ])
    let child = try load("extends: \(sandbox.path("base.yaml"))\nvars: {w: 3}\nscale: 3\nlayers: [{}]").settings
    #expect([child.size.width, child.scale, child.rate.perSecond, child.layers[0].opacity] == [3, 3, 7, 1])
  }

  @Test(arguments: [
    ("transform, by: {translate: [10, 0]}", [20, 10, 60, 30]),
    ("transform, to: {rotate: 90}, additive: true", [20, 0, 40, 40]),
    ("transform, by: {scale: -0.5}", [20, 15, 40, 25]), ("frame, by: [0, 0, -10, -10]", [10, 10, 40, 20]),
  ])
  func aDifferenceChangesOnlyWhatItNames(animation: String, extent: [Int]) throws {
    let layer = "{frame: [10, 10, 40, 20], backgroundColor: black, animations: [{keyPath: \(animation)}]}"
    #expect(try draw(layer, at: 1).extent() == extent)
  }

  @Test func aBarTakesOneBorderColor() throws {
    let bar = "type: retroBar, borderWidth: 8"
    #expect(try worst(draw("{\(bar), borderColor: red}"), draw("{\(bar), borderColors: [red, red]}")) == 0)
  }
}
