import ReelGraphics

/// A node of the scene, with Core Animation's properties and defaults.
package struct Layer: Sendable {
  /// Far above the limit on layers, and low enough that multiplying by a replicator's count cannot overflow.
  private static let largestTreeCount: Int = 1 << 30

  package var name: String?

  /// Nil for a part that a component has made.
  package var provenance: Provenance?

  /// Pairs the layer with one in the other scene of a morph.
  package var tag: String?

  package var position: Point = .zero
  package var size: Size = .zero

  /// The origin of its bounds: the point of its content and sublayers that lies at its top left corner.
  package var scrollOffset: Point = .zero

  /// Moves and magnifies the content and the sublayers, after the scrolling. While it does, the bounds clip them.
  var camera: Transform?
  package var anchorPoint: Point = Point(0.5, 0.5)
  package var zPosition: Double = 0
  package var transform: LayerTransform = LayerTransform()

  /// If set, it takes the place of the position, the anchor point and the transform.
  package var statedTransform: Transform?

  /// The distance from which the sublayers are seen; 0 for none.
  package var perspective: Double = 0
  package var isDoubleSided: Bool = true

  package var backgroundColor: Color = .clear
  package var cornerRadius: Double = 0
  package var cornerCurve: CornerCurve = .circular
  package var maskedCorners: Corners = .all
  package var borderWidth: Double = 0
  package var borderColor: Color = .black
  package var content: (any LayerContent)?

  package var opacity: Double = 1
  package var isHidden: Bool = false
  package var masksToBounds: Bool = false
  package var invertsMask: Bool = false
  package var effects: LayerEffects = LayerEffects()

  package var shadowColor: Color = .black
  package var shadowOpacity: Double = 0
  package var shadowRadius: Double = 3
  package var shadowOffset: Point = Point(0, -3)

  /// While it is empty, the shadow is cast by all that the layer draws.
  package var shadowPath: Path = Path()

  /// The layer shifts by less than a pixel to put this line between pixels.
  var seam: Seam?

  package var timing: LayerTiming = LayerTiming()
  package var presence: Presence?

  /// Set if it is a scene of a sequence: how long it is the current one, from its own time 0.
  package var sceneDuration: Time?

  /// If set, this is when it moves, in its own time, whatever goes on inside it.
  package var statedActivity: Activity?

  /// In a presentation, the layer's own time at that instant.
  package internal(set) var sampledTime: Time = 0

  /// If set, its value is the layer's time.
  package var clock: Progress?

  /// If set, it gives the sublayers their time, from the layer's own.
  package var sublayerTime: (@Sendable (Time) -> Time)?
  var drivers: [Driver] = []
  package var animations: [Animation] = []
  package var sublayers: [Layer] = []

  /// At most one; a struct cannot hold itself directly.
  private var masks: [Layer] = []

  /// At most one. Few layers have it, and every frame copies many.
  private var sublayerTransforms: [LayerTransform] = []

  package init(name: String? = nil, frame: Rect, content: (any LayerContent)? = nil, sublayers: [Layer] = []) {
    self.name = name
    self.content = content
    self.sublayers = sublayers
    self.frame = frame
  }

  /// A layer that only holds others, of which some may be missing.
  init(name: String? = nil, frame: Rect, parts: [Layer?]) {
    self.init(name: name, frame: frame, sublayers: parts.compactMap { $0 })
  }

  package var mask: Layer? {
    get { masks.first }
    set { masks = newValue.map { [$0] } ?? [] }
  }

  /// About the anchor point, before the perspective.
  package var sublayerTransform: LayerTransform {
    get { sublayerTransforms.first ?? LayerTransform() }
    set { sublayerTransforms = newValue == LayerTransform() ? [] : [newValue] }
  }

  /// Whether its sublayers are placed by a matrix of space, which cannot be taken apart from their own.
  package var hasDepth: Bool { perspective > 0 || !sublayerTransforms.isEmpty }

  /// Where the layer lies in its parent, before its transform.
  package var frame: Rect {
    get { Rect(origin: position - size.point(at: anchorPoint), size: size) }
    set {
      size = newValue.size
      position = newValue.origin + newValue.size.point(at: anchorPoint)
    }
  }

  package var bounds: Rect { Rect(size: size) }

  /// From the coordinates of its content and its sublayers to its own.
  package var view: Transform {
    let scroll = Transform(translation: scrollOffset * -1)
    return camera.map(scroll.followed) ?? scroll
  }

  /// Its bounds as Core Animation has them.
  package var scrolledBounds: Rect {
    get { Rect(origin: scrollOffset, size: size) }
    set { (scrollOffset, size) = (newValue.origin, newValue.size) }
  }

  /// How many layers this one stands for, with its mask, all below it and their copies; at most a billion.
  package var treeCount: Int {
    let below: Int = sublayers.reduce(0) { min($0 + $1.treeCount, Self.largestTreeCount) }
    return min(1 + (mask?.treeCount ?? 0) + below * replication.count, Self.largestTreeCount)
  }

  /// The most layers that its emitters, and those below it, show at once.
  package var particleCount: Double {
    let below: Double = sublayers.reduce(0) { $0 + $1.particleCount } * Double(replication.count)
    return below + (mask?.particleCount ?? 0) + ((content as? Emitter)?.maxAlive ?? 0)
  }

  /// Moves the anchor point without moving the frame.
  package mutating func anchor(at point: Point) {
    let kept: Rect = frame
    anchorPoint = point
    frame = kept
  }

  /// The layer with some properties changed.
  package func with(_ change: (inout Layer) -> Void) -> Layer {
    var changed: Layer = self
    change(&changed)
    return changed
  }

  /// From the layer's coordinates to its parent's.
  package var matrix: Matrix3D {
    if let statedTransform { return Matrix3D(statedTransform) }
    guard transform != LayerTransform() else {
      return Matrix3D(translation: position - size.point(at: anchorPoint), depth: zPosition)
    }
    return Matrix3D(translation: size.point(at: anchorPoint) * -1)
      .followed(by: transform.matrix).followed(by: Matrix3D(translation: position, depth: zPosition))
  }
}
