import ReelScene
import ReelSchema

extension Reel {
  /// What a layer draws or holds, such as a ``Shape``, a ``Text`` or a ``Pager``. Only the library's own types can be drawn.
  public protocol LayerContent: Configurable {}

  /// A layer, with Core Animation's names and defaults. Lengths are points.
  public struct Layer: Configurable, Traceable {
    /// What it draws between its background and its sublayers; nil for a plain layer.
    public internal(set) var content: (any LayerContent)?
    /// The name by which overrides find it and errors call it.
    public var id: String?
    /// Pairs it with a layer in the other scene of a ``Morph``.
    public var tag: String?
    /// Where it lies in its parent; nil for the parent's bounds.
    public var frame: Frame?
    /// The point, in unit space, that its position places and its transform turns about.
    public var anchorPoint: Vector = (0.5, 0.5)
    /// Fills the rounded bounds.
    public var backgroundColor: Color?
    /// At most half the shorter side.
    public var cornerRadius: Double = 0
    /// The shape of the corners.
    public var cornerCurve: CornerCurve = .circular
    /// Of the border, which lies inside the bounds.
    public var borderWidth: Double = 0
    /// The border's color. It starts as black.
    public var borderColor: Color = .unset
    /// Fades the finished layer as a whole.
    public var opacity: Double = 1
    /// Whether it and its sublayers are left out.
    public var isHidden: Bool = false
    /// Whether everything is clipped to the rounded bounds.
    ///
    /// An included preset, a pager and a gallery clip their own parts, unless this has been set to false.
    public var masksToBounds: Bool = false {
      didSet { allowsClipping = masksToBounds }
    }
    /// Whether it shows where its mask is clear.
    public var invertsMask: Bool = false
    /// The shadow's color.
    public var shadowColor: Color = .black
    /// Above 0, the layer casts a shadow.
    public var shadowOpacity: Double = 0
    /// The shadow's blur.
    public var shadowRadius: Double = 3
    /// Where the shadow lies.
    public var shadowOffset: Vector = (0, -3)
    /// The shape that casts the shadow; nil for all that the layer draws.
    public var shadowPath: Path?
    /// Scales, turns and moves it about its anchor point.
    public var transform: Transform = Transform()
    /// The distance from which the sublayers are seen; 0 for no perspective.
    public var perspective: Double = 0
    /// Whether it shows when it faces away.
    public var isDoubleSided: Bool = true
    /// Towards the viewer. Siblings are drawn in order of depth.
    public var zPosition: Double = 0
    /// How fast time runs for it and its sublayers.
    public var speed: ExactNumber = 1
    /// Added to its time.
    public var timeOffset: Time = 0
    /// A layer whose alpha the finished layer is seen through.
    public var mask: Layer? {
      get { masks.first }
      set { masks = newValue.map { [$0] } ?? [] }
    }
    /// From back to front.
    public var sublayers: [Layer] = []
    /// Later ones override earlier ones.
    public var animations: [Animation] = []

    package var origin: Origin = Origin()

    /// False once the author has said that it must not clip.
    private(set) var allowsClipping: Bool = true

    /// At most one; a struct cannot hold itself directly.
    private var masks: [Layer] = []

    /// Creates a plain layer.
    public init(frame: Frame? = nil, backgroundColor: Color? = nil, sublayers: [Layer] = []) {
      self.frame = frame
      self.backgroundColor = backgroundColor
      self.sublayers = sublayers
    }

    /// Creates a plain layer, with sublayers from back to front.
    public init(frame: Frame? = nil, backgroundColor: Color? = nil, @LayerBuilder sublayers: () -> [Layer]) {
      self.init(frame: frame, backgroundColor: backgroundColor, sublayers: sublayers())
    }

    /// Creates a layer with content, and with sublayers from back to front.
    public init(_ content: some LayerContent, frame: Frame? = nil, @LayerBuilder sublayers: () -> [Layer] = { [] }) {
      self.init(frame: frame, sublayers: sublayers())
      self.content = content
      (content as? any LayerDefaults)?.setDefaults(of: &self)
    }

    /// Returns a copy that has these animations too.
    public func animated(_ added: Animation...) -> Layer { with { $0.animations += added } }
  }
}

extension Reel.Layer {
  /// For a component whose `parts` would fall apart without their clip.
  func noteIfUnclipped(_ parts: String, _ context: Lowering) {
    if !allowsClipping { context["masksToBounds"].report(.note, "\(parts) are always clipped") }
  }
}

/// Content that gives some of its layer's keys other defaults.
protocol LayerDefaults {
  func setDefaults(of layer: inout Reel.Layer)
}

extension LayerKey<Reel.Layer> {
  /// The keys of every layer. The frame comes early, because percentages in the others are shares of it.
  static let common: [Self] = [
    Self(Field("type", checkedAs: .node(.text), default: "layer", "What the layer draws.")),
    Self(Field("id", \.id, .text, into: \.name, "The name by which overrides find the layer.")),
    Self(Field("tag", \.tag, .text, into: \.tag, "Pairs the layer with one in the other scene of a `morph`.")),
    Self(
      Field(
        "frame", \.frame, .rect, into: \.frame,
        "`[x, y, width, height]` in the parent. By default, the parent's bounds.")),
    Self(
      Field(
        "anchorPoint", \.anchorPoint, .unitPoint, default: "[0.5, 0.5]",
        "The point that `position` places and transforms turn about."
      ) { layer, point in
        if point != layer.anchorPoint { layer.anchor(at: point) }
      }),
    Self(
      "backgroundColor", \.backgroundColor, .color, into: \.backgroundColor, default: "transparent",
      "Fills the rounded bounds."),
    Self("cornerRadius", \.cornerRadius, .length, into: \.cornerRadius, default: "0", "At most half the shorter side."),
    Self(
      "cornerCurve", \.cornerCurve, .choice("corner curve"), into: \.cornerCurve, default: "circular",
      "The shape of the corners."),
    Self(
      "borderWidth", \.borderWidth, .length, into: \.borderWidth, default: "0",
      "The border lies inside the bounds, over the sublayers."),
    Self("borderColor", \.borderColor, .color, into: \.borderColor, default: "black", "The border's color."),
    Self(
      "opacity", \.opacity, .fraction, into: \.opacity, default: "1",
      "Fades the finished layer as a whole, with its shadow."),
    Self("hidden", \.isHidden, .boolean, into: \.isHidden, default: "false", "Leaves the layer and its sublayers out."),
    Self(
      "masksToBounds", \.masksToBounds, .boolean, into: \.masksToBounds, default: "false",
      "Clips everything to the rounded bounds."),
    Self(
      "invertMask", \.invertsMask, .boolean, into: \.invertsMask, default: "false",
      "Shows the layer where its mask is clear."),
    Self("shadowColor", \.shadowColor, .color, into: \.shadowColor, default: "black", "The shadow's color."),
    Self(
      "shadowOpacity", \.shadowOpacity, .fraction, into: \.shadowOpacity, default: "0",
      "Above 0, the layer casts a shadow."),
    Self(
      "shadowRadius", \.shadowRadius, .length, into: \.shadowRadius, default: "3",
      "The blur; its sigma is 0.94 of this."),
    Self("shadowOffset", \.shadowOffset, .offset, into: \.shadowOffset, default: "[0, -3]", "Where the shadow lies."),
    Self(
      "shadowPath", \.shadowPath, .path, into: \.shadowPath,
      "The shape that casts the shadow. By default, all that the layer draws."),
    Self(
      "transform", \.transform, .transform, into: \.transform,
      "Scales, turns and moves the layer about its anchor point."),
    Self("perspective", \.perspective, .length, into: \.perspective, "The distance from which the sublayers are seen."),
    Self(
      "doubleSided", \.isDoubleSided, .boolean, into: \.isDoubleSided, default: "true",
      "If false, the layer vanishes when it faces away."),
    Self(
      "zPosition", \.zPosition, .coordinate, into: \.zPosition, default: "0",
      "Towards the viewer. Siblings are drawn in order of depth."),
    Self(
      "speed", \.speed, .speed, into: \.timing.speed, default: "1",
      "How fast time runs for the layer and its sublayers."),
    Self("timeOffset", \.timeOffset, .time, into: \.timing.timeOffset, default: "0", "Added to the layer's time."),
  ]

  /// For a type that clips its own parts unless it is told not to.
  static func clipping(_ help: String) -> Self {
    Self("masksToBounds", \.masksToBounds, .boolean, into: \.masksToBounds, help)
  }

  /// The keys that are lowered last, when the layer's own values are known.
  static func nested(animating keys: AnimatableKeys) -> [Field<Reel.Layer, Layer>] {
    [
      Field("mask", \.mask, .layer, into: \.mask, "A layer whose alpha the finished layer is seen through."),
      Field("sublayers", \.sublayers, .layers, into: \.sublayers, "From back to front."),
      Field("animations", \.animations, ValueType.animation.list().deferred, "Later ones override earlier ones.") {
        layer, animations in
        layer.animations = try animations.lower { [layer] in $0.animatedLayer = AnimatedLayer(layer, keys: keys) }
        layer.noteLateEntrances(animations.context)
      },
    ]
  }
}
