import ReelDescription
import ReelSchema
import RetroReel
import Testing

/// What Swift code builds is what the same words in a preset give.
@Suite(.timeLimit(.minutes(10))) struct DescriptionTests {
  private static func stroke(_ path: Reel.Path) -> Reel.Layer {
    Reel.Layer(Reel.Shape(path, fillColor: .systemTeal, strokeColor: .black, lineWidth: 2))
  }

  private static func stroke(_ path: String) -> String {
    "{type: shape, fillColor: systemTeal, strokeColor: black, lineWidth: 2, path: \(path)}"
  }

  private static func dot(_ animation: Reel.Animation) -> Reel.Layer {
    Reel.Layer(frame: Reel.Frame(x: 5, y: 5, width: 12, height: 6), backgroundColor: .black).animated(animation)
  }

  private static func dot(_ animation: String) -> String {
    "{frame: [5, 5, 12, 6], backgroundColor: black, animations: [{\(animation)}]}"
  }

  private static let box = Reel.Frame(x: 4, y: 4, width: .percent(100) - 8, height: .percent(50))
  private static let red = Reel.Layer(backgroundColor: "red")
  private static let blue = Reel.Layer(backgroundColor: "blue")

  static let equivalents: [(text: String, layer: Reel.Layer)] = [
    (
      stroke(
        "[{move: [2, 2]}, {line: [50%, 4]}, {quad: [30, 30], control: [40, 9]}, {curve: [4, 30], controls: [[20, 40], [9, 9]]}, close]"
      ),
      stroke([
        .move(to: (2, 2)), .line(to: (.percent(50), 4)), .quadCurve(to: (30, 30), control: (40, 9)),
        .curve(to: (4, 30), control1: (20, 40), control2: (9, 9)), .close,
      ])
    ),
    (
      stroke("[{arc: [20, 20], radius: 30%, start: 10, end: 100, clockwise: false}]"),
      stroke(.arc(center: (20, 20), radius: .percent(30), start: 10, end: 100, clockwise: false))
    ),
    (
      stroke(
        "[{roundedRect: [4, 4, 100% - 8, 50%], radius: 7, cornerCurve: circular}, {reversed: {ellipse: [4, 4, 100% - 8, 50%]}}]"
      ),
      stroke([.roundedRect(box, radius: 7, cornerCurve: .circular), .reversed(.ellipse(in: box))])
    ),
    (
      stroke("[{outline: M8 8H30V30, width: 9, cap: round, join: bevel}]"),
      stroke(.outline(of: "M8 8H30V30", width: 9, cap: .round, join: .bevel))
    ),
    (
      "{backgroundColor: {light: red, dark: blue}}", Reel.Layer(backgroundColor: Reel.Color(light: "red", dark: "blue"))
    ),
    (
      dot("keyPath: position.x, to: 80%, duration: 0.5, timing: {spring: {dampingRatio: 0.4, initialVelocity: 2}}"),
      dot(
        Reel.Animation(
          .positionX, to: .percent(80), duration: 0.5, timing: .spring(dampingRatio: 0.4, initialVelocity: 2)))
    ),
    (
      dot("keyPath: transform.rotate, by: 90, duration: 0.5, timing: {spring: {bounce: 0.3}}"),
      dot(Reel.Animation(\.transform.rotate, by: 90, duration: 0.5, timing: .spring(bounce: 0.3)))
    ),
    (
      dot("keyPath: bounds.size, to: [20, 9], timing: {spring: {mass: 2, stiffness: 300, damping: 30}}"),
      dot(
        Reel.Animation(
          .size, to: Reel.Size(width: 20, height: 9), timing: .spring(mass: 2, stiffness: 300, damping: 30)))
    ),
    (
      dot("keyPath: backgroundColor, values: [red, blue, red], duration: 1/3, timing: steps(4)"),
      dot(
        Reel.Animation(
          \.backgroundColor, values: ["red", "blue", "red"], duration: Reel.Time(1, over: 3), timing: .steps(4)))
    ),
    (
      dot("keyPath: position, path: M5 5Q40 5 30 30, rotationMode: auto, duration: 1, timing: [0.1, 0.7, 0.2, 1]"),
      dot(
        Reel.Animation(along: "M5 5Q40 5 30 30", duration: 1, timing: .cubicBezier(0.1, 0.7, 0.2, 1)).with {
          $0.rotationMode = .auto
        })
    ),
    (
      "{type: pager, effect: cube, finger: true, progress: [{drag: 0.6}], pages: [{backgroundColor: red}, {backgroundColor: blue}]}",
      Reel.Layer(
        Reel.Pager(effect: .cube, progress: [Reel.Move(drag: 0.6)]) { [red, blue] }.with {
          $0.transition.showsFinger = true
        })
    ),
    (
      "{type: gallery, progress: [{present: 1}, {dismiss: true}], pages: [{backgroundColor: red}, {backgroundColor: blue}]}",
      Reel.Layer(
        Reel.Gallery(progress: [Reel.Move().with { $0.present = 1 }, Reel.Move().with { $0.dismisses = true }]) {
          [red, blue]
        })
    ),
    (
      "{type: morph, progress: [{to: 1}], from: {sublayers: [{tag: a, backgroundColor: red, frame: [4, 4, 100% - 8, 50%]}]}, to: {sublayers: [{tag: a, backgroundColor: blue}]}}",
      Reel.Layer(
        Reel.Morph(
          from: Reel.Layer { red.with { ($0.tag, $0.frame) = ("a", box) } },
          to: Reel.Layer { blue.with { $0.tag = "a" } },
          progress: [Reel.Move(to: 1)]))
    ),
    (
      "{type: tabs, barHeight: 20, iconSize: 9, progress: [{to: 1}], tabs: [{icon: {backgroundColor: red}}, {content: {backgroundColor: blue}}]}",
      Reel.Layer(
        Reel.Tabs([Reel.Tabs.Tab(icon: red), Reel.Tabs.Tab(content: blue)], progress: [Reel.Move(to: 1)]).with {
          ($0.barHeight, $0.iconSize) = (20, 9)
        })
    ),
    (
      "{type: vstack, padding: [2, 4], stagger: 0.25, sublayers: [{forEach: 2, size: [auto, 9], backgroundColor: red, appear: scale}, {size: [20, 1]}]}",
      Reel.Layer(Reel.VStack(padding: Reel.Insets(vertical: 2, horizontal: 4))) {
        for _ in 0..<2 {
          red.with { ($0.size, $0.appear) = (Reel.Extent(width: .auto, height: 9), Reel.Cue(effect: .scale)) }
        }
        Reel.Layer().with { $0.size = Reel.Extent(width: 20, height: 1) }
      }.with { $0.stagger = 0.25 }
    ),
    (
      "{type: sequence, scenes: [{duration: 1, content: {backgroundColor: red}}, {duration: 1, transition: cover, content: {backgroundColor: blue}}]}",
      Reel.Layer(Reel.SceneSequence([.init(red, duration: 1), .init(blue, duration: 1, transition: .cover)]))
    ),
    (
      "{type: emitter, cells: [{content: {backgroundColor: red}, birthRate: 9}], animations: [{keyPath: cells.0.velocity, to: 30, duration: 1}]}",
      Reel.Layer(Reel.Emitter([.init(red, birthRate: 9)])).animated(
        Reel.Animation(\Reel.Emitter.cells[0].velocity, to: 30, duration: 1))
    ),
    (
      "{type: shape, path: M0 0H40V40, fillGradient: {colors: [red, blue]}, animations: [{keyPath: fillGradient.colors, to: [blue, red]}]}",
      Reel.Layer(Reel.Shape("M0 0H40V40").with { $0.fillGradient = Reel.Gradient(colors: ["red", "blue"]) })
        .animated(Reel.Animation(\Reel.Shape.fillGradient?.colors, to: ["blue", "red"]))
    ),
    (
      "{type: preset, name: spinner, set: {spoke.backgroundColor: red}}",
      Reel.Layer(Reel.IncludedPreset("spinner", overrides: ["spoke.backgroundColor=red"]))
    ),
  ]

  @Test(arguments: equivalents.indices) func aLayerEqualsItsText(number: Int) throws {
    let (text, layer) = Self.equivalents[number]
    let built = try Reel(width: 40, height: 40, background: .white, framesPerSecond: 8, layers: [layer])
    let frames = Array(built.frames)
    #expect(
      try frames == Array(Reel(text: preset(text, size: (40, 40), "background: white\nfps: 8")).frames), "\(text)")
    #expect(frames.contains { $0.rgba.contains { $0 != 255 } })
  }

  /// A public enum lowers to the scene's case of the same name, and the compiler cannot see that there is one.
  @Test func everyWordOfEveryChoiceLowers() {
    for type in LayerType.all
    where ["layer", "gradient", "shape", "text", "retroBar", "pager", "preset"].contains(type.name) {
      let needed = ["pager": "pages: [{}],", "preset": "name: spinner,"][type.name] ?? ""
      for key in type.form.keys {
        guard case .choice(let words) = key.form else { continue }
        for word in words {
          let errors = problems(preset("{type: \(type.name), \(needed) \(key.name): \(word)}")).filter {
            $0.severity == .error
          }
          #expect(errors.isEmpty, "\(type.name).\(key.name): \(word)")
        }
      }
    }
  }

  @Test func anErrorNamesTheLayerAndTheProperty() {
    let ring = Reel.Layer(Reel.Shape("M0 0H9", lineWidth: -1)).with { $0.id = "ring" }
    let faded = Reel.Layer().animated(
      Reel.Animation(\.opacity, values: [0, 7]), Reel.Animation(\Reel.Shape.lineWidth, to: 1))
    let error = #expect(throws: ReelError.self) {
      try Reel(
        Reel.Description(width: 9, height: 9) { Reel.Layer { [ring, faded, Reel.Layer(backgroundColor: "blak")] } })
    }
    let diagnostics = error?.diagnostics ?? []
    #expect(
      diagnostics.map { String($0.message.prefix { $0 != ":" }) } == [
        "the shape layer 'ring' at layers[0].sublayers[0].lineWidth",
        "the layer at layers[0].sublayers[1].animations[0].values[1]",
        "the layer at layers[0].sublayers[1].animations[1].keyPath",
        "the layer at layers[0].sublayers[2].backgroundColor",
      ])
    #expect(diagnostics.allSatisfy { $0.place == nil })
    #expect(diagnostics.last?.message.hasSuffix("did you mean 'black'?") == true)
  }

  @Test func textFromSwiftIsNeverAVariableOrYAML() throws {
    let built = try Reel(width: 90, height: 24, layers: [Reel.Layer(Reel.Text("$a: #b"))])
    #expect(
      try built.picture(at: 0) == Reel(text: preset("{type: text, text: '$a: #b'}", size: (90, 24), "")).picture(at: 0))
  }
}
