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
    /// In place of a frame. Without a position, the layer is centred in its parent.
    public var size: Extent?
    /// Where its anchor point lies, in place of a frame. Without a size, it has its content's, or else its parent's.
    public var position: Point?
    /// In place of a size. Its origin scrolls the content and the sublayers.
    public var bounds: Frame?
    /// The point, in unit space, that its position places and its transform turns about.
    public var anchorPoint: Vector = (0.5, 0.5)
    /// Fills the rounded bounds.
    public var backgroundColor: Color?
    /// At most half the shorter side.
    public var cornerRadius: Double = 0
    /// The shape of the corners.
    public var cornerCurve: CornerCurve = .circular
    /// The corners that are rounded; nil for all.
    public var maskedCorners: [Corner]?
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
    /// The radius of a Gaussian blur, which spreads beyond the bounds.
    public var blur: Double = 0
    /// 0 is grey.
    public var saturation: Double = 1
    /// In degrees.
    public var hueRotation: Double = 0
    /// 0 is mid grey.
    public var contrast: Double = 1
    /// Added to red, green and blue.
    public var brightness: Double = 0
    /// Frosted glass in its rounded bounds.
    public var material: Material?
    /// Blurs what lies behind its rounded bounds; nil for the material's radius, or none.
    public var backdropBlur: Double?
    /// The saturation of what lies behind them; nil for the material's, or 1.
    public var backdropSaturation: Double?
    /// How it is combined with what has been drawn before it.
    public var blendMode: BlendMode = .normal
    /// Whether its sublayers' blend modes stop at it.
    public var isIsolated: Bool = false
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
    /// It is hidden until then, and its own time begins then.
    public var appear: Cue?
    /// It is hidden once this has ended.
    public var disappear: Cue?
    /// Sublayer k runs k times this late, and until then shows its time 0.
    public var stagger: Time?
    /// A finger's dot for each tap and swipe.
    public var touches: [Touch] = []
    /// A camera over its content and sublayers.
    public var zoom: Zoom?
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
