import ReelGraphics
import ReelScene
import ReelSchema

private struct Inclusion: Sendable {
  var name: Node?
  var overrides: [Override] = []
  var gravity: ContentsGravity = .resizeAspect
}

extension LayerType {
  static let preset: LayerType = LayerType(
    "preset", "Another preset's background and layers, on this one's clock and at its scale.", settings: Inclusion(),
    keys: [
      Key("name", \.name, Kind.unread(.text).optional, isRequired: true, "A file or a built-in name."),
      Key("set", \.overrides, .overrides, "Overrides for it."),
      Key(
        "contentsGravity", \.gravity, .choice("gravity"), default: "resizeAspect",
        "How its canvas is fitted to the bounds."),
    ]
  ) { layer, inclusion, _, context in
    guard let name = inclusion.name else { return }
    let (source, document): (Source, PresetDocument) = try context.load.document(namedBy: name)
    try source.refuseCircle(in: context.enclosingPresets, at: name)
    guard context.load.layerCount <= Load.mostLayers else { return }
    let tree: Node = try document.resolved(with: inclusion.overrides, log: context.log)
    let settings = try PresetSettings(tree, context: context.with { $0.enclosingPresets.append(source) })

    let frame: Rect = inclusion.gravity.frame(for: settings.size, in: layer.bounds)
    let canvas: Layer = Layer(name: name.text, frame: Rect(size: settings.size), sublayers: settings.layers).with {
      $0.backgroundColor = settings.background
      $0.masksToBounds = true
      $0.position = frame.center
      $0.transform.scale = Point(frame.width / settings.size.width, frame.height / settings.size.height)
    }
    layer.sublayers.insert(canvas, at: 0)
  }
}

extension Load {
  fileprivate func document(namedBy node: Node) throws -> (source: Source, document: PresetDocument) {
    try once(in: \.documents, for: node) { name in
      let source: Source = try files.preset(named: name, at: node.location)
      return (source, try PresetDocument(source, files: files, log: log))
    }
  }
}
