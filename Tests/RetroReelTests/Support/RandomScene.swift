import Foundation
import ReelEncoders
import ReelGraphics

/// Writes presets with every feature of the compositor, in random mixtures.
struct RandomScene {
  enum Content: CaseIterable {
    case color, image, text, gradient, fill, stroke, replicator, freeGradient, blurred, filtered, blended, glass,
      emitter, slices
  }

  /// A small opaque picture and a large one with every alpha, so that images both grow and shrink. They are written
  /// into the build folder, where the tests and the program that they run can both find them.
  private static let imagePaths = [(13, 9, true), (150, 110, false)].map { width, height, isOpaque in
    let picture = Bitmap(unfilled: PixelRect(width: width, height: height))
    for y in 0..<height {
      for x in 0..<width {
        let alpha = isOpaque ? 255 : min(255, 3 * (x + y) / 2)
        picture[x, y] =
          Pixel(red: 255 * x / width, green: 255 * y / height, blue: (x / 3 + y / 2) % 2 * 90, alpha: alpha)
          .premultiplied
      }
    }
    let path = "\(Sandbox.programFolder)/random-scene-\(width).png"
    // If this fails, so does every scene that names the file.
    try? Data(picture.pngFile()).write(to: URL(fileURLWithPath: path), options: .atomic)
    return path
  }

  var random: SeededRandom

  init(seed: Int) {
    random = SeededRandom(seed)
  }

  mutating func text() -> String { scene(of: layers(depth: 2)) }

  /// A long list that scrolls, of which some rows are off the canvas, at rest or yet to come.
  mutating func textOfLongList() -> String {
    let rows = (0..<40).map { row in
      let habit = random.pick([
        "", "", "appear: {at: \(random.number(0...1)), effect: slideUp}", "zPosition: 1", shadow(), "blur: 2",
        "animations: [{keyPath: transform.rotate, to: 360, duration: 0.7, repeatCount: forever}]",
        "animations: [{keyPath: opacity, to: 0.2, duration: 0.3, repeatCount: forever}]",
        "animations: [\(animation())]",
      ])
      return
        "{frame: [\(random.number(-20...60)), \(row * 6), \(point(4...30))], cornerRadius: 3, \(keys(of: random.pick([.color, .color, .text, .stroke]))), \(habit)}"
    }
    let scroll = "{keyPath: \(random.pick(["bounds.origin.y, to: 200", "position.y, by: -200"])), duration: 1}"
    return scene(of: "{sublayers: [\(rows.joined(separator: ", "))], animations: [\(scroll)]}")
  }

  /// One layer that moves alone. In a mixture, the damage of the others often hides a mistake in its own.
  mutating func text(moving content: Content) -> String {
    let move = "{keyPath: position, to: [\(point(10...40))], duration: 1}"
    return scene(of: "{frame: [\(point(0...20)), \(point(20...40))], \(keys(of: content)), animations: [\(move)]}")
  }

  private mutating func scene(of layers: String) -> String {
    let keys =
      "scale: \(random.pick([1, 1.37]))\nfps: 8\nduration: 1\nbackground: \(random.pick(["transparent", color()]))"
      + "\nmotionBlur: \(random.pick([0, 0, 0, 0, 0.8]))"
    return preset(layers, size: (61, 47), keys)
  }

  private mutating func layers(depth: Int) -> String {
    (0..<random.integer(1..<4)).map { _ in layer(depth: depth) }.joined(separator: ", ")
  }

  private mutating func layer(depth: Int) -> String {
    let content = random.pick(Content.allCases + [.color, .image])
    var keys = ["frame: [\(point(-10...35)), \(point(8...60))]", keys(of: content)]
    let extras = [
      "cornerRadius: \(random.number(0...20)), cornerCurve: \(random.pick(["circular", "continuous"]))",
      "borderWidth: \(random.number(0...5)), borderColor: \(color())",
      "opacity: \(random.number(0.2...1))",
      "masksToBounds: true",
      shadow(),
      "transform: {rotate: \(random.number(-90...90)), scale: \(random.number(0.5...1.5)), rotateY: \(random.pick([0, 50])), \(random.pick(["", "perspective: 90", "skew: [20, 5]"]))}",
      "perspective: \(random.number(30...200))",
      random.pick([
        "isolated: true", "maskedCorners: [topLeft, bottomLeft]", "appear: {at: 0.2, effect: blur}",
        "disappear: {at: 0.4, effect: scale}",
      ]),
    ]
    keys += extras.filter { _ in random.chance(0.3) }
    if random.chance(0.5) { keys.append("animations: [\(animation())]") }
    if depth > 0, random.chance(0.2) { keys.append("mask: \(layer(depth: 0)), invertMask: \(random.chance(0.3))") }
    if depth > 0, random.chance(0.6) { keys.append("sublayers: [\(layers(depth: depth - 1))]") }
    return "{\(keys.joined(separator: ", "))}"
  }

  private mutating func keys(of content: Content) -> String {
    let gradient = "type: gradient, colors: [\(color()), \(color()), \(color())]"
    return switch content {
    case .color: "backgroundColor: \(color())"
    case .image: image()
    case .text: words()
    case .gradient: gradient
    case .fill: "type: shape, path: '\(curve())', fillColor: \(color()), fillRule: evenOdd"
    case .stroke:
      "type: shape, path: '\(curve())', strokeColor: \(color()), lineWidth: 5, lineCap: round, lineDashPattern: [9, 7]"
    case .replicator:
      "type: replicator, instanceCount: 3, instanceDelay: 0.1, instanceRedOffset: -0.3, instanceTransform: {rotate: 40}"
    case .blurred: "\(gradient), blur: \(random.number(0...random.pick([3, 25])))"
    case .filtered: "\(image()), saturation: \(random.number(0...2)), hueRotation: 70, contrast: 1.3, brightness: -0.1"
    case .blended:
      "\(gradient), blendMode: \(random.pick(BlendMode.allCases + [.destinationIn, .destinationOut]).rawValue)"
    case .glass: random.pick(["material: ultraThin", "backdropBlur: \(random.number(0...8))", "backdropSaturation: 0"])
    case .emitter:
      "type: emitter, cells: [{content: {backgroundColor: \(color())}, birthRate: 12, velocity: 30, emissionRange: 180, tumble: 200}]"
    case .slices:
      random.chance(0.5)
        ? "\(image()), contentsRect: [0.1, 0, 0.8, 1], contentsCenter: [0.3, 0.3, 0.2, 0.4]"
        : "type: shape, path: '\(curve())', fillGradient: {colors: [\(color()), \(color())]}"
    case .freeGradient:
      "\(gradient), kind: \(random.pick(["axial", "radial", "conic"])), startPoint: [\(point(0...1))], endPoint: [\(point(0...1))]"
    }
  }

  private mutating func image() -> String {
    let gravity = random.pick(["resize", "resizeAspectFill", "center", "topLeft"])
    return "type: image, file: \(random.pick(Self.imagePaths).debugDescription), contentsGravity: \(gravity)"
  }

  private mutating func words() -> String {
    let (words, size, color) = (random.pick(["Og", "a wavy line", "8%"]), random.number(6...40), color())
    #if Text
      return "type: text, text: '\(words)', fontSize: \(size), foregroundColor: \(color), wrapped: true"
    #else
      // The same numbers are drawn, so that the rest of a seed's scene is the same in every build.
      return "backgroundColor: \(color), tag: '\(words) \(size)'"
    #endif
  }

  private mutating func shadow() -> String {
    let path = random.pick(["", "", ", shadowPath: '\(curve())'", ", shadowPath: [{ellipse: [0, 0, 100%, 100%]}]"])
    return
      "shadowOpacity: \(random.number(0.3...1)), shadowRadius: \(random.number(0...14)), shadowOffset: [\(point(-6...6))]\(path)"
  }

  private mutating func animation() -> String {
    let change = random.pick([
      "keyPath: position, to: [\(point(0...50))]",
      "keyPath: opacity, to: 0",
      "keyPath: backgroundColor, to: \(color())",
      "keyPath: bounds.size, to: [\(point(0...50))]",
      "keyPath: shadowRadius, to: \(random.number(0...20))",
      "keyPath: shadowPath, from: '\(curve())', to: '\(curve())'",
      "keyPath: transform.rotate, to: 200",
      "keyPath: zPosition, to: -5",
      "keyPath: \(random.pick(["blur", "backdropBlur", "saturation", "bounds.origin.y"])), to: \(random.number(0...9))",
    ])
    return "{\(change), at: \(random.number(0...0.5)), duration: \(random.number(0.1...0.5))}"
  }

  private mutating func curve() -> String { "M" + (0..<7).map { ($0 == 1 ? "C" : " ") + point(0...50) }.joined() }

  private mutating func point(_ range: ClosedRange<Double>) -> String {
    "\(random.number(range)), \(random.number(range))"
  }

  private mutating func color() -> String {
    "'rgba(\(random.integer(0..<256)), \(random.integer(0..<256)), \(random.integer(0..<256)), \(random.pick([1, 1, 0.5])))'"
  }
}
