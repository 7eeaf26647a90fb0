import ReelKeys
import ReelSchema

extension Reel {

  /// A layer, with Core Animation's names and defaults. Lengths are points.
  public struct Layer: Configurable, Traceable {
    /// What it draws between its background and its sublayers; nil for a plain layer.
    public var content: (any LayerContent)? {
      get { box?.content }
      set { box = newValue.map(ContentBox.init) }
    }
    /// The name by which overrides find the layer.
    public var id: String?
    /// Pairs the layer with one in the other scene of a `morph`.
    public var tag: String?
    /// `[x, y, width, height]` in the parent; the last two may be `auto`. By default, the parent's bounds.
    public var frame: Frame?
    /// `[width, height]`, either of which may be `auto`; or just `auto`. Without `position`, it is centred.
    public var size: Extent?
    /// Where the anchor point lies. Without `size`, the layer has its own size, or else its parent's.
    public var position: Point?
    /// `[x, y, width, height]`, in place of `size`. Its origin scrolls the content.
    public var bounds: Frame?
    /// The point that `position` places and transforms turn about.
    public var anchorPoint: Vector = Vector(x: 0.5, y: 0.5)
    /// Fills the rounded bounds.
    public var backgroundColor: Color?
    /// At most half the shorter side.
    public var cornerRadius: Double = 0
    /// The shape of the corners.
    public var cornerCurve: CornerCurve = .circular
    /// The corners that are rounded, for the border, the clip and the shadow too. By default, all.
    public var maskedCorners: [Corner]?
    /// The border lies inside the bounds, over the sublayers.
    public var borderWidth: Double = 0
    /// The border's color. By default, black.
    public var borderColor: Color?
    /// Fades the finished layer as a whole, with its shadow.
    public var opacity: Double = 1
    /// Leaves the layer and its sublayers out.
    public var isHidden: Bool = false
    /// Clips everything to the rounded bounds.
    ///
    /// An included preset, a pager and a gallery clip their own parts, unless this has been set to false.
    public var masksToBounds: Bool = false {
      didSet { allowsClipping = masksToBounds }
    }
    /// Shows the layer where its mask is clear.
    public var invertsMask: Bool = false
    /// The shadow's color.
    public var shadowColor: Color = .black
    /// Above 0, the layer casts a shadow.
    public var shadowOpacity: Double = 0
    /// The blur; its sigma is 0.94 of this.
    public var shadowRadius: Double = 3
    /// Where the shadow lies.
    public var shadowOffset: Vector = Vector(x: 0, y: -3)
    /// The shape that casts the shadow. By default, all that the layer draws.
    public var shadowPath: Path?
    /// The radius of a Gaussian blur, whose sigma is 0.98 of this.
    public var blur: Double = 0
    /// 0 is grey.
    public var saturation: Double = 1
    /// Turns every hue.
    public var hueRotation: Double = 0
    /// 0 is mid grey.
    public var contrast: Double = 1
    /// Added to red, green and blue.
    public var brightness: Double = 0
    /// The frosted glass of iOS, in the rounded bounds.
    public var material: Material?
    /// Blurs what lies behind the rounded bounds. By default, as the material does, or not at all.
    public var backdropBlur: Double?
    /// The saturation of what lies behind the rounded bounds. By default, the material's, or 1.
    public var backdropSaturation: Double?
    /// How it is combined with what has been drawn before it.
    public var blendMode: BlendMode = .normal
    /// Whether its sublayers' blend modes stop at it.
    public var isIsolated: Bool = false
    /// Scales, turns and moves the layer about its anchor point.
    public var transform: Transform = Transform()
    /// Scales, turns and moves the sublayers together, about its anchor point.
    public var sublayerTransform: Transform = Transform()
    /// The distance from which the sublayers are seen; 0 for no perspective.
    public var perspective: Double = 0
    /// If false, the layer vanishes when it faces away.
    public var isDoubleSided: Bool = true
    /// Towards the viewer. Siblings are drawn in order of depth.
    public var zPosition: Double = 0
    /// How fast time runs for the layer and its sublayers.
    public var speed: ExactNumber = 1
    /// Added to the layer's time.
    public var timeOffset: Time = 0
    /// A time, an effect or a map. It is hidden until then, and its own time begins then.
    public var appear: Cue?
    /// A time, an effect or a map. It is hidden once the effect has ended.
    public var disappear: Cue?
    /// Sublayer k runs k times this late, and until then shows its time 0.
    public var stagger: Time?
    /// A finger's dot for each tap and swipe, in its coordinates.
    public var touches: [Touch] = []
    /// Steps of a camera over its content and sublayers.
    public var zoom: Zoom?
    /// The id of a video inside it, or of a layer that holds one. It then makes that video's zooms and shows its captions.
    public var followedID: String?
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
    private var box: ContentBox?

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
      (Swift.type(of: content) as? any LayerKind.Type)?.prepare(&self)
    }

    /// Returns a copy that has these animations too.
    public func animated(_ added: Animation...) -> Layer { with { $0.animations += added } }
  }
}

extension Reel.Layer {
  /// For a component whose `parts` would fall apart without their clip.
  func warnIfUnclipped(_ parts: String, _ context: Lowering) {
    if !allowsClipping { context["masksToBounds"].report(.warning, "\(parts) are always clipped") }
  }
}

private struct ContentBox: Equatable {
  let content: any Reel.LayerContent

  static func == (a: ContentBox, b: ContentBox) -> Bool { AnyEquatable(a.content) == AnyEquatable(b.content) }
}

extension [Reel.Layer] {
  /// The first layer with this id, among these and their sublayers. Setting nil removes it.
  public subscript(id id: String) -> Reel.Layer? {
    get { lazy.compactMap { $0.id == id ? $0 : $0.sublayers[id: id] }.first }
    set {
      guard let index = firstIndex(where: { $0.id == id || $0.sublayers[id: id] != nil }) else { return }
      guard self[index].id == id else { return self[index].sublayers[id: id] = newValue }
      replaceSubrange(index...index, with: newValue.map { [$0] } ?? [])
    }
  }
}
