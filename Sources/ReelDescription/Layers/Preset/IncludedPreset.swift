import ReelGraphics
import ReelInputs
import ReelKeys
import ReelLayout
import ReelScene
import ReelSchema
import ReelTemplates

extension Reel {
  /// Another preset's background and layers, on this one's clock and at its scale.
  public struct IncludedPreset: LayerContent {
    /// Changes to a preset's text, as its own `set` makes them. An array literal takes a `KEY=VALUE` for each.
    public struct Overrides: Equatable, ExpressibleByArrayLiteral, Sendable {
      fileprivate var assignments: [String] = []
      fileprivate var decoded: [Override] = []

      /// Creates overrides, each `KEY=VALUE`.
      public init(_ assignments: [String]) { self.assignments = assignments }

      /// Creates overrides, each `KEY=VALUE`.
      public init(arrayLiteral assignments: String...) { self.init(assignments) }

      fileprivate init(decoded: [Override]) { self.decoded = decoded }
    }

    /// A file or a built-in name. A recording, a picture or a Lottie file stands for a preset.
    public var name: String
    /// Overrides for it.
    public var overrides: Overrides
    /// The part that plays of the one recording that it shows, in that file's seconds.
    public var trim: TimeRange?
    /// Edits for that recording, beside its own.
    public var edits: [Video.Edit] = []
    /// How its canvas is fitted. By default `resizeAspect`, or on a device's screen `resizeAspectFill`.
    public var contentsGravity: ContentsGravity?

    /// Creates an included preset.
    public init(_ name: String, overrides: Overrides = []) {
      self.name = name
      self.overrides = overrides
    }
  }
}

struct Inclusion: Sendable {
  var name: String = ""
  var overrides: [Override] = []
  var gravity: ContentsGravity = .resizeAspect
  var trim: Trim?

  static let fields: [Field<Reel.IncludedPreset, Self>] = [
    Field("name", \.name, .fileName, into: \.name, isRequired: true),
    Field("set", \.overrides, overridesType, into: \.overrides),
    Field("trim", \.trim, .timeRange, into: \.trim),
    Field("edits", \.edits, .edits),
    Field("contentsGravity", \.contentsGravity, .choice("gravity"), into: \.gravity),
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
      .sizedToRecording(context)
  }
}

extension Reel.IncludedPreset: SizedLayerKind {
  static let type: LayerType = LayerType(blank: Self(""))
  static let settings: Inclusion = Inclusion()
  static let keys: [Field<Self, Inclusion>] = Inclusion.fields
  static let overrides: [LayerKey<Reel.Layer>] = [
    .clipping("By default its canvas is clipped. If false, it is not; if true, the rounded bounds clip too.")
  ]

  func sizing(_ layer: Layer, _ inclusion: Inclusion, of written: Reel.Layer, _ context: Lowering) throws -> any Sizing
  {
    let document: PresetDocument = try context["name"].document(named: inclusion.name).document
    return NaturalSize(
      try ValueType.size(0.001...1_000_000).lower(inclusion.description(of: document, context).size, context))
  }

  func finish(_ layer: inout Layer, _ inclusion: Inclusion, of written: Reel.Layer, _ context: Lowering) throws {
    let (source, document): (Source, PresetDocument) = try context["name"].document(named: inclusion.name)
    try source.refuseCircle(in: context.environment.enclosingPresets, at: context.place["name"])
    guard context.load.layerCount <= Load.maxLayers else { return }
    let description: Reel.Description = try inclusion.description(of: document, context)
    var inner: Lowering = context
    inner.environment.enclosingPresets.append(source)
    (inner.layout.sublayerSlots, inner.layout.drop) = ([], 0)
    inner.place = Place(of: description.origin.node)
    if let trim = inclusion.trim { inner.footage.trims.append((trim, context["trim"])) }
    if !edits.isEmpty { inner.footage.edits += try ValueType.edits.lower(edits, context["edits"]) }
    let settings: PresetSettings = try context.showingOneRecording(
      for: trim != nil ? "trim" : edits.isEmpty ? nil : "edits"
    ) {
      try description.lowered(inner)
    }

    let canvas: Layer = Layer(name: inclusion.name, frame: Rect(size: settings.size), sublayers: settings.layers).with {
      $0.backgroundColor = settings.background
      $0.masksToBounds = written.allowsClipping
    }
    layer.hold(canvas, fittedBy: inclusion.gravity)
  }
}

extension Lowering {
  fileprivate func document(named name: String) throws -> (source: Source, document: PresetDocument) {
    let reference: FileReference = file(named: name)
    return try load.once(for: reference) {
      let source: Source = try place.locating {
        try load.files.preset(named: name, at: reference.location, isLayer: true)
      }
      return (source, try PresetDocument(source, files: load.files, log: log))
    }
  }
}
