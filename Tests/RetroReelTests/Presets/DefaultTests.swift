import ReelDescription
import ReelScene
import ReelSchema
import Testing

/// The reference spells each default from the value that its property starts with.
@Suite(.timeLimit(.minutes(10))) struct DefaultTests {
  private static let scenes = "[{backgroundColor: red}, {backgroundColor: blue}]"
  private static let steps = "finger: true, progress: [{to: 1}, {drag: -0.95}, {drag: 0.12}]"
  /// The least that makes a layer of each type use its keys.
  private static let samples = [
    "layer": "", "gradient": "colors: [red, blue]", "shape": "path: M0 0H9V9", "replicator": "",
    "hstack": "sublayers: [{size: [9, 5]}, {size: [5, 9]}]", "vstack": "sublayers: [{size: [9, 5]}, {size: [5, 9]}]",
    "emitter": "cells: [{content: {}, burst: 1}]", "retroBar": "progress: [{to: 1}]",
    "morph": "from: {sublayers: [{tag: a}]}, to: {sublayers: [{tag: a}]}, \(steps)",
    "pager": "pages: \(scenes), \(steps)", "gallery": "pages: \(scenes), progress: [{present: 1}]",
    "tabs": "tabs: [{icon: {}, content: {}}, {icon: {}, content: {}}], \(steps)",
  ]

  /// Every stored value of the layers, at some times.
  private func state(of layer: String, set: [String]) throws -> String {
    let root = try load(preset("{id: it, \(layer)}"), set: set).scene.root
    return [0, 3, 14, 23].map { "\(root.presentation(at: .init($0, over: 10)))" }.joined()
  }

  private func expectNoChange(to layer: String, from keys: [KeyDescription], under path: String = "it") throws {
    let plain = try state(of: layer, set: [])
    for key in keys where !layer.contains("\(key.name):") {
      guard let value = key.defaultValue else { continue }
      let isSame = try state(of: layer, set: ["\(path).\(key.name)=\(value)"]) == plain
      #expect(isSame, "the default of \(path).\(key.name) is not \(value)")
    }
  }

  @Test(arguments: samples.keys.sorted()) func ofALayerAreAsDocumented(type: String) throws {
    let keys = try #require(LayerType.all.first { $0.name == type }).form.keys
    try expectNoChange(to: "type: \(type), \(Self.samples[type] ?? "")", from: keys)
  }

  @Test(arguments: ["shimmer", "glare", "innerShadow", "stripes"]) func ofABarsPartAreAsDocumented(part: String) throws
  {
    let bar = try #require(LayerType.all.first { $0.name == "retroBar" })
    let keys = try #require(bar.ownKeys.first { $0.name == part }).form.keys
    try expectNoChange(to: "type: retroBar, value: 1, \(part): {}", from: keys, under: "it.\(part)")
  }

  /// Keys that a description leaves as they are, are not lowered, so the scene's own layer must start with the same.
  @Test func ofTheCommonKeysAreTheScenesOwn() throws {
    let plain = try load(preset("{}")).scene.root.sublayers[0]
    // An animation's value is lowered whatever it is.
    for key in LayerType.plain.form.keys where LayerType.plain.keyPaths.contains(key.name) {
      guard let value = key.defaultValue else { continue }
      let layer = try load(preset("{animations: [{keyPath: \(key.name), from: \(value)}]}")).scene.root.sublayers[0]
      guard case .basic(let property, let from, _, _) = layer.animations[0].effect else { continue }
      #expect(property.read(plain) == from, "\(key.name)")
    }
  }

  @Test func ofAnAnimationAreAsDocumented() throws {
    let keys = try #require(Form.definitions.first { $0.key == "animation" }).value.keys
    try expectNoChange(to: "animations: [{keyPath: opacity, values: [0, 1]}]", from: keys, under: "it.animations.0")
  }
}
