/// Writes presets that both vector formats can show, in which much moves, on all sorts of curves.
struct RandomMotion {
  static let size = (96, 72)

  private var random: SeededRandom
  private let blurs: Bool

  init(seed: Int, blurs: Bool) {
    random = SeededRandom(seed)
    self.blurs = blurs
  }

  /// One second, at ten frames a second.
  mutating func text() -> String {
    preset(layers(depth: 2), size: Self.size, "background: white\nscale: 3\nfps: 10\nduration: 1")
  }

  private mutating func layers(depth: Int) -> String {
    (0..<random.integer(1..<3) + depth / 2).map { _ in layer(depth: depth) }.joined(separator: ", ")
  }

  private mutating func layer(depth: Int) -> String {
    let (look, own) = content()
    let softenings = [
      "shadowOpacity: 0.6, shadowRadius: \(random.number(1...5)), shadowOffset: [\(point(-5...5))]",
      "blur: \(random.number(1...3))",
    ]
    let extras = [
      "cornerRadius: \(random.number(0...14)), cornerCurve: \(random.pick(["circular", "continuous"]))",
      "borderWidth: \(random.number(1...4)), borderColor: \(color())",
      "opacity: \(random.number(0.4...1))",
      "masksToBounds: true",
      "transform: {rotate: \(random.number(-90...90)), \(random.pick(["scale: 0.8", "skew: [20, 5]", "rotateY: 40"]))}",
      random.pick(["saturation: 0.4, hueRotation: 70"] + (blurs ? softenings : [])),
      random.pick(["appear: {at: 0.2, effect: slideUp}", "disappear: {at: 0.5, effect: scale}"]),
    ]
    let common = [
      "keyPath: position, to: [\(point(10...60))]", "keyPath: position, path: '\(curve())'",
      "keyPath: opacity, to: 0.1",
      "keyPath: bounds.size, to: [\(point(10...60))]", "keyPath: transform.rotate, to: 200",
      "keyPath: transform.scale.x, to: -1.3", "keyPath: bounds.origin.y, to: 12",
    ]
    var keys = ["frame: [\(point(-5...35)), \(point(20...60))]", look] + extras.filter { _ in random.chance(0.22) }
    let changes = [random.pick(common), random.pick(own)].filter { _ in random.chance(0.75) }
    keys.append("animations: [\(changes.map { animation($0) }.joined(separator: ", "))]")
    if depth > 0, random.chance(0.2) { keys.append("mask: \(layer(depth: 0)), invertMask: \(random.chance(0.4))") }
    if depth > 0, random.chance(0.5) { keys.append("sublayers: [\(layers(depth: depth - 1))]") }
    return "{\(keys.joined(separator: ", "))}"
  }

  /// Its keys, and the changes that suit it.
  private mutating func content() -> (String, [String]) {
    let stroke = "type: shape, path: '\(curve())', fillColor: none, strokeColor: \(color()), lineWidth: 5"
    let gradient = "type: gradient, colors: [\(color()), \(color()), \(color())], startPoint: [\(point(0.1...0.4))]"
    let kinds: [(String, [String])] = [
      ("backgroundColor: \(color())", ["keyPath: backgroundColor, to: \(color())", "keyPath: cornerRadius, to: 10"]),
      (
        "\(gradient), endPoint: [\(point(0.7...1))], kind: \(random.pick(["axial", "radial"]))",
        ["keyPath: locations, to: [0.3, 0.4, 1.2]", "keyPath: endPoint, to: [0.9, 0.6]"]
      ),
      ("\(gradient), kind: conic", ["keyPath: transform.rotate, to: 90"]),
      (
        "type: shape, path: '\(curve())Z', fillColor: \(color()), fillRule: evenOdd",
        ["keyPath: path, to: '\(curve())Z'", "keyPath: path, to: [{ellipse: [5, 5, 30, 40]}]"]
      ),
      ("\(stroke), lineCap: round", ["keyPath: strokeEnd, to: 0.2", "keyPath: strokeStart, to: 0.7"]),
      ("\(stroke), lineDashPattern: [9, 4, 2]", ["keyPath: lineDashPhase, to: 20", "keyPath: lineWidth, to: 2"]),
      (
        "type: replicator, instanceCount: 3, instanceDelay: 0.1, instanceRedOffset: -0.3, instanceTransform: {rotate: 40}",
        ["keyPath: position.x, by: 20"]
      ),
      (
        "type: text, text: Og 8, fontSize: 24, foregroundColor: \(color())",
        ["keyPath: foregroundColor, to: \(color())"]
      ),
    ]
    return random.pick(kinds)
  }

  /// It starts and ends at frames, since Lottie makes any jump at one.
  private mutating func animation(_ change: String) -> String {
    let timing = random.pick(["linear", "easeInEaseOut", "[0.8, 0, 0.2, 1]", "{spring: {dampingRatio: 0.5}}"])
    let again = random.pick(["", "", ", repeatCount: forever", ", autoreverses: true"])
    return
      "{\(change), at: 0.\(random.integer(0..<4)), duration: 0.\(random.integer(3..<8)), timing: \(timing)\(again)}"
  }

  private mutating func curve() -> String { "M" + (0..<7).map { ($0 == 1 ? "C" : " ") + point(0...55) }.joined() }

  private mutating func point(_ range: ClosedRange<Double>) -> String {
    "\(random.number(range)), \(random.number(range))"
  }

  private mutating func color() -> String {
    "'rgba(\(random.integer(0..<256)), \(random.integer(0..<256)), \(random.integer(0..<256)), \(random.pick([1, 1, 0.5])))'"
  }
}
