import ReelGraphics
import ReelScene
import ReelSchema

extension Reel {
  /// Another preset's background and layers, on this one's clock and at its scale.
  public struct IncludedPreset: LayerContent {
    /// Changes to a preset's text, as its own `set` makes them. An array literal takes a `KEY=VALUE` for each.
    public struct Overrides: ExpressibleByArrayLiteral, Sendable {
      fileprivate var assignments: [String] = []
      fileprivate var decoded: [Override] = []

      /// Creates overrides, each `KEY=VALUE`.
      public init(_ assignments: [String]) { self.assignments = assignments }

      /// Creates overrides, each `KEY=VALUE`.
      public init(arrayLiteral assignments: String...) { self.init(assignments) }

      fileprivate init(decoded: [Override]) { self.decoded = decoded }
    }

    /// A file's path or a built-in name.
    public var name: String
    /// What is changed in it.
    public var overrides: Overrides
    /// How its canvas is fitted to the bounds.
    public var contentsGravity: ContentsGravity = .resizeAspect

    /// Creates an included preset.
    public init(_ name: String, overrides: Overrides = []) {
      self.name = name
      self.overrides = overrides
    }
  }
}

private struct Inclusion: Sendable {
  var name: String = ""
  var overrides: [Override] = []
  var gravity: ContentsGravity = .resizeAspect

  static let fields: [Field<Reel.IncludedPreset, Self>] = [
    Field(
      "name", \.name, .fileName, into: \.name, isRequired: true,
      "A file or a built-in name. A recording, a picture or a Lottie file stands for a preset."),
    Field("set", \.overrides, overridesType, into: \.overrides, "Overrides for it."),
    Field(
      "contentsGravity", \.contentsGravity, .choice("gravity"), into: \.gravity, default: "resizeAspect",
      "How its canvas is fitted to the bounds."),
  ]

  private static let overridesType: ValueType<Reel.IncludedPreset.Overrides, [Override]> = ValueType(
    ValueType.overrides.form
  ) {
    Reel.IncludedPreset.Overrides(decoded: try ValueType.overrides.decode($0, $1))
  } lower: {
    $0.decoded + Override.all(from: $0.assignments, log: $1.log)
  }

  func description(of document: PresetDocument, _ context: Lowering) throws -> Reel.Description {
    try document.description(with: overrides, files: context.load.files, log: context.log, holder: context)
  }
}

extension LayerType {
  static let preset: LayerType = LayerType(
    "preset", "Another preset's background and layers, on this one's clock and at its scale.",
    blank: Reel.IncludedPreset(""),
    overrides: [
      .clipping("By default its canvas is clipped. If false, it is not; if true, the rounded bounds clip too.")
    ],
    settings: Inclusion(), keys: Inclusion.fields
  ) { _, inclusion, _, context in
    let document: PresetDocument = try context["name"].document(named: inclusion.name).document
    return NaturalSize(
      try ValueType.size(0.001...1_000_000).lower(inclusion.description(of: document, context).size, context))
  } finish: { layer, inclusion, written, context in
    let (source, document): (Source, PresetDocument) = try context["name"].document(named: inclusion.name)
    try source.refuseCircle(in: context.enclosingPresets, at: context.place["name"])
    guard context.load.layerCount <= Load.mostLayers else { return }
    let description: Reel.Description = try inclusion.description(of: document, context)
    let settings: PresetSettings = try description.lowered(
      context.with {
        $0.enclosingPresets.append(source)
        ($0.sublayerSlots, $0.layoutDrop) = ([], 0)
        $0.place = Place(of: description.origin.node)
      })

    let canvas: Layer = Layer(name: inclusion.name, frame: Rect(size: settings.size), sublayers: settings.layers).with {
      $0.backgroundColor = settings.background
      $0.masksToBounds = written.layer.allowsClipping
    }
    layer.hold(canvas, fittedBy: inclusion.gravity)
  }
}

extension Lowering {
  fileprivate func document(named name: String) throws -> (source: Source, document: PresetDocument) {
    let reference: FileReference = file(named: name)
    return try load.once(for: reference) {
      let source: Source = try place.claiming {
        try load.files.preset(named: name, at: reference.location, isLayer: true)
      }
      return (source, try PresetDocument(source, files: load.files, log: log))
    }
  }
}
