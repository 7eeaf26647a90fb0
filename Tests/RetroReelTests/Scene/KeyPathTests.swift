import Foundation
import ReelDescription
import ReelGraphics
import Testing

@Suite(.timeLimit(.minutes(10))) struct KeyPathTests {
  /// Each leaves some of its bounds bare, so that what lies behind its content shows too.
  private static let samples = [
    "layer": "", "gradient": "colors: ['#F008', '#00F8'], startPoint: [0.2, 0.1]",
    "shape": "path: M5 5H30L9 25, strokeColor: green, lineWidth: 4, lineDashPattern: [40, 3]",
    "emitter": "emitterShape: line, cells: [{content: {backgroundColor: red}, birthRate: 9, velocity: 20}]",
    "replicator": "instanceCount: 3, instanceTransform: {translate: [6, 3]}, instanceColor: gray, perspective: 99",
    "text": "text: 'Hi {number}', number: 1", "image": "file: dot.png, contentsGravity: center",
    "video": "file: dot.png",
    "lottie": "file: icon.json",
    "preset": "name: spinner", "retroBar": "value: 0.5, trackColor: none",
    "hstack": "", "vstack": "", "spacer": "", "sequence": "scenes: [{duration: 1, content: {}}]",
    "device": "", "icon": "name: dot.png",
    "morph": "from: {}, to: {}", "pager": "pages: [{}]", "gallery": "pages: [{}]", "tabs": "tabs: [{}], barHeight: 9",
  ]

  /// With these, every common key has something to change.
  private static let common = [
    "frame: [25, 30, 50, 40]", "backgroundColor: '#FF08'", "borderWidth: 3", "borderColor: blue", "shadowOpacity: 0.6",
    "shadowOffset: [4, 4]", "transform: {rotate: 10}", "mask: {frame: [-9, -9, 55, 99], backgroundColor: black}",
    "sublayers: [{frame: [-5, 5, 14, 14], backgroundColor: white, transform: {translate: [0, 0, 20]}}]",
  ]

  private static let targets = [
    "0.3", "-0.3", "7", "true", "[0.3, 0.9]", "[5, 5, 30, 30]", "purple", "[purple, green]", "M0 0H30V30",
    "{rotate: 40}", "[0.1, 0.1, 0.5, 0.5]",
  ]

  @Test(arguments: LayerType.all.map(\.name)) func animatingAnyKeyChangesThePicture(type: String) async throws {
    let sandbox = try Sandbox()
    try await sandbox.run(
      "retroreel render spinner --scale 0.2 --at 0 -o dot.png; cp '\(projectFolder.path)/Presets/assets/tab-icons.json' icon.json"
    )
    let sample = try #require(Self.samples[type])
    func picture(_ animation: String, keys: [String]) -> [Pixel]? {
      let layer = "{\((["type: \(type)", "animations: [\(animation)]"] + keys).joined(separator: ", ")), \(sample)}"
      let text = preset("{type: gradient, colors: [teal, pink, navy], perspective: 200, sublayers: [\(layer)]}")
      return attemptLoad(Array(text.utf8), path: sandbox.path("p.yaml")).preset?.picture(at: 1).pixels
    }
    for keyPath in try #require(LayerType.all.first { $0.name == type }).keyPaths {
      // Only a layer that faces away has a back to hide.
      let isBack = keyPath == "doubleSided"
      var keys = Self.common.map { isBack && $0.hasPrefix("transform") ? "transform: {rotateY: 170}" : $0 }
      if keyPath == "transform.perspective" { keys = keys.map { $0.replacing("rotate: 10", with: "rotateY: 30") } }
      if keyPath == "sublayerTransform.translate.z", !sample.contains("perspective") { keys.append("perspective: 300") }
      if keyPath.contains("Gradient.") { keys.append("\(keyPath.prefix { $0 != "." }): {colors: [red, blue]}") }
      let still = try #require(picture("", keys: keys))
      let moves = (isBack ? ["false"] : Self.targets).contains {
        picture("{keyPath: \(keyPath), to: \($0)}", keys: keys).map { $0 != still } ?? false
      }
      #expect(moves, "\(keyPath) of a \(type) changes nothing")
    }
  }
}
