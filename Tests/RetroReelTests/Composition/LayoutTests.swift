import ReelDescription
import ReelGraphics
import ReelScene
import ReelSchema
import Testing

extension Preset {
  /// The frame of each layer that has an id, at a time.
  func frames(at time: Time = 0) -> [String: [Double]] {
    func all(_ layer: Layer) -> [(String, [Double])] {
      (layer.name.map { [($0, layer.frame.numbers)] } ?? []) + layer.sublayers.flatMap(all)
    }
    return Dictionary(all(scene.root.presentation(at: time))) { first, _ in first }
  }
}

@Suite(.timeLimit(.minutes(10))) struct LayoutTests {
  private static let blocks = "{id: a, size: [20, 10]}, {size: [9, 9], hidden: true}, {id: b, size: [30, 30]}"

  private func frames(_ layers: String, _ keys: String = "") throws -> [String: [Double]] {
    try load(preset(layers, size: (200, 100), keys)).frames()
  }

  @Test(arguments: [
    ("size: [40, 20]", [80.0, 40, 40, 20]),
    ("size: [50%, 20], position: [100% - 10, 0], anchorPoint: [1, 0]", [90, 0, 100, 20]),
    ("position: [0, 0]", [-100, -50, 200, 100]), ("bounds: [5, 5, 40, 20]", [80, 40, 40, 20]),
    ("type: preset, name: classic, size: [auto, 24]", [0, 38, 200, 24]),
    ("type: preset, name: landscape, frame: [1, 2, 30, auto]", [1, 2, 30, 30]),
    ("type: preset, name: landscape, set: {size: [8, 4]}, position: [10, 10]", [6, 8, 8, 4]),
    ("type: vstack, padding: [1, 2, 3, 4]", [97, 48, 6, 4]),
  ])
  func aLayerIsPlaced(keys: String, expected: [Double]) throws {
    #expect(try frames("{id: it, \(keys)}")["it"] == expected)
  }

  @Test(arguments: [
    ("frame: [0, 0, 9, 9], size: [9, 9]", "does not go with 'frame'"),
    ("bounds: [0, 0, 9, 9], size: auto", "does not go with"),
    ("size: auto", "no size of its own"), ("frame: [auto, 0, 9, 9]", "expected points"),
    ("type: text, size: 17", "'fontSize'"),
    ("type: hstack, padding: [1, 2, 3]", "[vertical, horizontal]"), ("type: vstack, alignment: top", "leading"),
    ("type: hstack, sublayers: [{type: image, file: none.png}]", "cannot read"),
  ])
  func aMistakeIsOneError(keys: String, words: String) {
    let found = problems(preset("{\(keys)}"))
    #expect(found.count == 1 && found[0].severity == .error && found[0].message.contains(words), "\(found)")
  }

  @Test(arguments: [
    ("type: hstack, spacing: 10, padding: [5, 15]", "", [15.0, 15, 20, 10], [45.0, 5, 30, 30]),
    ("type: hstack, spacing: 10, padding: [5, 0, 5, 15]", "language: ar", [40, 15, 20, 10], [0, 5, 30, 30]),
    ("type: hstack, alignment: bottom, size: [99, 50]", "", [0, 40, 20, 10], [28, 20, 30, 30]),
    ("type: vstack, alignment: leading", "language: he", [10, 0, 20, 10], [0, 18, 30, 30]),
    ("type: vstack, alignment: fill, spacing: -2", "", [0, 0, 30, 10], [0, 8, 30, 30]),
  ])
  func aStackLinesItsSublayersUp(keys: String, top: String, a: [Double], b: [Double]) throws {
    let found = try frames("{\(keys), sublayers: [\(Self.blocks)]}", top)
    #expect(found["a"] == a)
    #expect(found["b"] == b)
  }

  @Test func spacersAndRulesTakeWhatIsLeft() throws {
    let row = "{id: row, type: hstack, sublayers: [{type: spacer}, {id: c, size: [10, 10]}, {id: gap, type: spacer}]}"
    let found = try frames("{type: vstack, size: [106, auto], alignment: fill, sublayers: [\(row)]}")
    #expect(found["c"] == [48, 0, 10, 10])
    #expect(found["gap"] == [66, 0, 40, 10])
    let ruled = try frames(
      "{type: vstack, padding: 5, sublayers: [{id: r, size: [auto, 1]}, {id: h, size: [50%, 1]}, {size: [40, 9]}]}")
    #expect(ruled["r"] == [5, 5, 40, 1])
    #expect(ruled["h"] == [15, 14, 20, 1])
  }

  @Test func theOriginOfBoundsScrollsWhatIsInside() throws {
    let window = """
      {bounds: [0, 0, 100, 100], sublayers: [{frame: [0, 80, 9, 9], backgroundColor: black}],
       animations: [{keyPath: bounds.origin.y, to: 60, duration: 1}]}
      """
    #expect(try draw(window, at: 0.5).extent() == [0, 50, 9, 59])
  }

  #if Text
    @Test func textTakesTheRoomThatThereIs() throws {
      let words = "{id: t, type: text, text: one two three four five six seven, wrapped: true}"
      let row = try frames("{id: s, type: hstack, padding: 10, sublayers: [\(words), {id: b, size: [60, 9]}]}")
      let (text, stack) = (try #require(row["t"]), try #require(row["s"]))
      #expect(stack[2] <= 200)
      #expect(text[3] > 40)
      #expect(row["b"]?[0] == 18 + text[2])
      #expect(stack[3] == text[3] + 20)
      let counter = try frames("{id: t, type: text, size: auto, animations: [{keyPath: number, to: 1000}]}")
      #expect(try counter["t"] == frames("{id: t, type: text, size: auto, number: 1000}")["t"])
    }

    /// Whatever a stack measured, its text must fit once it is placed.
    @Test func nestedStacksNeverOverlapOrCutTheirText() throws {
      var random = SeededRandom(17)
      func layer(depth: Int) -> String {
        guard depth > 0, random.chance(0.8) else {
          let text = (0..<random.integer(1..<9)).map { _ in random.pick(["To", "AV", "a", "on"]) }.joined(
            separator: " ")
          return random.pick(["{type: text, wrapped: true, text: \(text)}", "{size: [9, 14]}", "{type: spacer}"])
        }
        let inner = (0..<random.integer(1..<3)).map { _ in layer(depth: depth - 1) }.joined(separator: ", ")
        let keys = "type: \(random.pick(["h", "v"]))stack, alignment: \(random.pick(["center", "fill"]))"
        return "{id: stack, \(keys), padding: \(random.integer(0..<4)), sublayers: [\(inner)]}"
      }
      func check(_ layer: Layer) {
        for (index, sublayer) in layer.sublayers.enumerated() {
          #expect(layer.bounds.grown(by: 1e-6).union(sublayer.frame).size.width <= layer.size.width + 1e-5)
          #expect(sublayer.frame.maxY <= layer.size.height + 1e-6)
          #expect(layer.sublayers[..<index].allSatisfy { $0.frame.intersection(sublayer.frame).isEmpty })
          check(sublayer)
        }
      }
      for _ in 0..<60 {
        let text = preset("{type: hstack, sublayers: [\(layer(depth: 3))]}", size: (330, 900))
        #expect(problems(text).isEmpty, "\(text)")
        check(try load(text).scene.root)
      }
    }
  #endif
}
