import ReelGraphics
import ReelSchema
import Testing

@Suite(.timeLimit(.minutes(10))) struct LottieTests {
  /// A red square of 10 that moves by 2 points in each of 40 frames, at 20 a second.
  private func file(extraLayer: String = "") -> String {
    """
    {"v": "5.7.0", "fr": 20, "ip": 0, "op": 40, "w": 100, "h": 100, "layers": [{"ty": 4, "ip": 0, "op": 40, "st": 0,
      "ks": {"p": {"a": 1, "k": [{"t": 0, "s": [5, 5], "e": [85, 5], "i": {"x": 1, "y": 1}, "o": {"x": 0, "y": 0}}, {"t": 40}]}},
      "shapes": [{"ty": "rc", "p": {"k": [0, 0]}, "s": {"k": [10, 10]}}, {"ty": "fl", "c": {"k": [1, 0, 0, 1]}, "o": {"k": 100}}]}\(extraLayer)]}
    """
  }

  private func layer(_ keys: String = "", json: String, in sandbox: Sandbox) throws -> String {
    try sandbox.write("a.json", Array(json.utf8))
    return "{type: lottie, file: '\(sandbox.path("a.json"))', \(keys)}"
  }

  #if Lottie
    @Test(arguments: [
      ("", 1, 40), ("", 1.04, 40), ("", 9, 78), ("loop: true", 2.5, 20), ("frames: 10..19, at: 1", 0, 20),
      ("frames: 10..19, repeatCount: 2", 0.6, 24),
    ])
    func itPlaysAtItsOwnRate(keys: String, time: Double, left: Int) throws {
      let sandbox = try Sandbox()
      let picture = try draw(layer(keys, json: file(), in: sandbox), at: time)
      #expect(picture.extent() == [left, 0, left + 10, 10])
      #expect(picture[left + 5, 5] == Pixel(red: 255, green: 0, blue: 0))
    }

    @Test(arguments: [
      (#"{"ty": 5}"#, "text"), (#"{"ty": 3, "ef": [{}]}"#, "effects"),
      (#"{"ty": 4, "shapes": [{"ty": "gr", "it": [{"ty": "mm"}]}]}"#, "merge paths"),
      (#"{"ty": 3, "ks": {"r": {"k": 0, "x": "time * 9"}}}"#, "expressions"),
    ])
    func whatRlottieDropsGetsAWarning(extra: String, feature: String) throws {
      let sandbox = try Sandbox()
      let found = problems(preset(try layer(json: file(extraLayer: "," + extra), in: sandbox)))
      #expect(found.map(\.severity) == [.warning])
      #expect(found.first?.message.contains("uses \(feature)") == true)
    }
  #else
    @Test func itNamesItsTrait() throws {
      let sandbox = try Sandbox()
      #expect(problems(preset(try layer(json: file(), in: sandbox))).first?.message.contains("trait 'Lottie'") == true)
    }
  #endif

  @Test(arguments: ["", "hello", "[1]", #"{"name": "x"}"#]) func aFileThatIsNotLottieIsNamed(json: String) throws {
    let sandbox = try Sandbox()
    #expect(
      problems(preset(try layer(json: json, in: sandbox))).first?.message.contains("a.json' is not a Lottie") == true)
  }
}
