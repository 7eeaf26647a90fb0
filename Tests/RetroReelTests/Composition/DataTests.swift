import ReelDescription
import ReelGraphics
import ReelScene
import ReelSchema
import Testing

@Suite(.timeLimit(.minutes(10))) struct DataTests {
  private static let variables = "vars: {gap: 8, box: {sides: [20, 10]}, name: a, twice: '${gap * 2}', off: false}"

  private func ids(_ layers: String, _ keys: String = "", set: [String] = []) throws -> [String] {
    try load(preset(layers, "\(Self.variables)\n\(keys)"), set: set).scene.root.sublayers.compactMap(\.name)
  }

  @Test(arguments: [
    ("${1 + 2 * 3 - 4 / 8}", "6.5"), ("${8 - 2 - 1} ${8 / 2 / 2}", "5 2"), ("${-(gap - 9) * --2}", "2"),
    ("${-1 % 5} ${7 % 5}", "4 2"),
    ("${min(3, gap, 2)}${max(1, 2)}${round(2.5)}${floor(-0.5)}", "223-1"), ("${sin(30)} ${cos(90) * -1}", "0.5 0"),
    ("${0.1 + 0.2}", "0.3"), ("x${1 / 3}", "x0.333333"), ("${1e-3 * 2}", "0.002"), ("$box.sides.1", "10"),
    ("${twice + 1}", "17"),
    ("$${gap} {a} $9.99", "$8 {a} $9.99"), ("$$box.sides", "$box.sides"),
    ("${name}-${language}-${appearance}", "a-en-light"),
    ("${random(0)}x", "0.883311x"),
    ("${count(box.sides)} ${sum(box.sides)} ${max(box.sides)} ${box.sides[gap - 7]}", "2 30 20 10"),
    ("${gap > 7 and not off}${gap <= 7 or name != \"a\"}${if(name == \"a\", 5, 1 / 0)}", "105"),
    ("${width / 2}x${height}", "50x100"),
  ])
  func anExpressionIsWorkedOut(text: String, expected: String) throws {
    #expect(try ids("{id: '\(text)'}") == [expected])
  }

  @Test(arguments: [
    ("${gpa * 2}", "did you mean 'gap'"), ("${gap / (1 - 1)}", "divides by zero"), ("${gap % 0}", "zero"),
    ("${1e308 * 10}", "overflows"),
    ("${gap +}", "expected a number"), ("${gap", "'}'"), ("${$gap}", "no '$'"), ("${sine(1)}", "'sin'"),
    ("${min(1)}", "two numbers"), ("${floor(1, 2)}", "1 argument"),
    ("${50%}", "expected a number"), ("${2px}", "unit"), ("${name * 2}", "a number for 'name'"),
    ("a${box}", "text or a number"),
    ("$box.side.0", "did you mean 'sides'"), ("$box.sides.2", "0 to 1"),
    ("${\(String(repeating: "(", count: 9999))", "limit"),
  ])
  func aMistakeIsOneErrorEvenInARepeat(text: String, words: String) {
    let found = problems(preset("{forEach: 3, zPosition: '\(text)'}", Self.variables))
    #expect(found.count == 1 && found[0].severity == .error && found[0].message.contains(words), "\(found)")
  }

  @Test func theParserAgreesWithArithmeticAndSurvivesAnyText() throws {
    var random = SeededRandom(4)
    func sum(depth: Int) -> (text: String, value: Double) {
      var total = product(depth: depth)
      for _ in 0..<random.integer(0..<3) {
        let term = product(depth: depth)
        total =
          random.chance(0.5)
          ? ("\(total.text)+\(term.text)", total.value + term.value)
          : ("\(total.text) - \(term.text)", total.value - term.value)
      }
      return total
    }
    func product(depth: Int) -> (text: String, value: Double) {
      let number = Double(random.integer(1..<9))
      guard depth > 0, random.chance(0.7) else { return ("-\(number)", -number) }
      let inner = sum(depth: depth - 1)
      return random.chance(0.5)
        ? ("\(number)*(\(inner.text))", number * inner.value) : ("( \(inner.text) ) / \(number)", inner.value / number)
    }
    for _ in 0..<150 {
      let (text, value) = sum(depth: 3)
      let found = try #require(Double(ids("{id: '${\(text)}'}")[0]))
      #expect(near(found, value, within: 1e-9), "\(text)")
      var broken = Array(text)
      broken[random.integer(broken.indices)] = random.pick(Array("()}{$.,%e_é 0"))
      let (loaded, problems) = attemptLoad(Array(preset("{id: '${\(String(broken))}'}", "").utf8))
      #expect(loaded != nil || problems.first?.location?.line == 3, "\(String(broken))")
    }
  }

  @Test(arguments: ["", "version: 1", "version: 2"]) func everyFileHasOneRule(version: String) throws {
    let layers =
      "{id: '${gap}'}, {id: $box.sides.0}, {id: '${HOME'}, {id: 'cd ${HOME}/${name}'}, {id: $twice}, {id: $a.b}"
    #expect(try ids(layers, version) == ["8", "20", "${HOME", "cd ${HOME}/a", "16", "$a.b"])
    let found = problems(preset(layers, "\(Self.variables)\n\(version)"))
    #expect(found.map(\.severity) == [.warning, .warning, .warning])
    #expect(try ids("{id: a}", version, set: ["a.id=${gap}"]) == ["8"])
  }

  @Test func aDollarSignCanStayText() throws {
    let layer = "{id: \"${'$'}{gap}\"}"
    #expect(try ids(layer) == ["${gap}"])
    #expect(problems(preset(layer)).isEmpty)
    #expect(
      problems(preset("{type: image, file: $logo.png}")).last?.message.contains("cannot read '$logo.png'") == true)
    #expect(problems(preset("{forEach: 9, id: '${index}${nope}'}")).count == 1)
  }

  @Test func repeatsNestAndConditionsLeaveOut() throws {
    let rows =
      "{forEach: [{on: yes}, {on: 0}, {}, {on: ''}, {on: []}, {on: 'no'}, {on: ~}], if: $item.on, id: 'r${index}'}"
    #expect(
      try ids(rows + ", {if: $off, id: x}, {if: $none, id: y}, {if: '${gap % 3}', id: z, mask: {if: 0}}") == [
        "r0", "r5", "z",
      ])
    let grid = "{forEach: [a, b], as: row, sublayers: [{forEach: 2, id: '${row}${rowIndex}${item}'}]}"
    #expect(try load(preset(grid)).frames().keys.sorted() == ["a00", "a01", "b10", "b11"])
    #expect(try ids("{forEach: 2, id: 'r${index}'}", set: ["layers.0.forEach=3", "r1.id=x"]) == ["r0", "x", "r2"])
    #expect(problems(preset("{forEach: 9, opacity: '${index}', opacty: 1}")).count == 2)
  }

  @Test(arguments: [
    "{forEach: 50000, sublayers: [{forEach: 50000}]}", "{forEach: 1e18, if: 0}",
    "{forEach: 999, sublayers: [{forEach: 9999, if: 0}]}",
  ])
  func aRepeatIsHeldToTheLimits(layer: String) {
    #expect(problems(preset(layer)).map { $0.message.contains("limit") } == [true])
  }

  @Test func dataIsAnInputAndStaysData() async throws {
    let sandbox = try Sandbox([
      "rows-de.json": "\u{FEFF}[{\"id\": \"${index}\", \"w\": 5},\r\n{\"id\": \"$w\", \"w\": 7}]",
      "bad.yaml": "- {id: a, w: 1}\n- {id: b, w: wide}\n",
      "short.yaml": "- {id: a, w: 1}\n- {id: b}\n- {id: c}\n",
      "inner.yaml": preset("{id: '<${name}>'}", "vars: {name: none}"),
      "parent.yaml": preset(
        "{forEach: $rows, type: preset, name: inner.yaml, set: {vars.name: $item.id}, size: [$item.w, 9]}",
        "vars: {rows: []}"),
      "p.yaml": "extends: parent.yaml\nlanguage: de\ndata: {rows: 'rows-${language}.json'}",
    ])
    let text = try await sandbox.run("retroreel inspect p.yaml").text
    #expect(text.contains("<${index}> (layer)"))
    #expect(text.contains("<$w> (layer)"))
    try await sandbox.run("retroreel render p.yaml -o a.gif --depfile a.d; grep -q rows-de.json a.d")
    for (file, badRows) in [("bad.yaml", 1), ("short.yaml", 2)] {
      let log = try await sandbox.run("retroreel validate p.yaml --set data.rows=\(file)", status: 2).log
      #expect(log.hasPrefix("\(file):2:"))
      #expect(log.ranges(of: "error:").count == badRows)
    }
  }

  @Test func anImageSetReadsItsExpressionsForEachAppearance() async throws {
    let sandbox = try Sandbox([
      "p.yaml": preset("{type: preset, name: '${appearance}.yaml'}"), "light.yaml": "size: [1, 1]",
    ])
    #expect(try await sandbox.run("retroreel render p.yaml --at 0 -o A.imageset", status: 2).log.contains("dark.yaml"))
  }
}
