import ReelGraphics
import ReelKeys
import ReelLayout
import ReelScene
import ReelSchema

/// What a layer says of its size and place, lowered.
struct Placement: Sendable {
  /// Nil if it says nothing of its size.
  private(set) var sides: Sides?
  private(set) var origin: Point?
  private(set) var position: Point?
  private(set) var scrollOffset: Point = .zero

  static let fields: [Field<Reel.Layer, Placement>] = [
    Field("frame", \.frame, .openRect) { ($0.origin, $0.sides) = $1 },
    Field("size", \.size, .extent, into: \.sides),
    Field("position", \.position, .point, into: \.position),
    Field("bounds", \.bounds, .openRect) {
      ($0.scrollOffset, $0.sides) = $1
    },
  ]

  private static let changed: [Field<Reel.Layer, Placement>] = fields.map { $0.skipped(whileAsIn: Reel.Layer()) }

  private init() {}

  /// The context is the layer's, with the size of which percentages are shares.
  init(of layer: Reel.Layer, _ context: Lowering) throws {
    if layer.frame != nil {
      try context.place.refuse(
        ["size": layer.size != nil, "position": layer.position != nil, "bounds": layer.bounds != nil], beside: "frame")
    }
    if layer.bounds != nil { try context.place.refuse(["size": layer.size != nil], beside: "bounds") }
    var placement = Placement()
    guard try context.lower(Self.changed, of: layer, into: &placement).isEmpty else { throw AlreadyReported() }
    self = placement
  }

  /// An empty layer where `written` belongs. `context` is the layer's own, and learns where its sublayers go.
  static func place(_ written: Reel.Layer, in outer: Lowering, _ context: inout Lowering) -> Layer {
    var layer = Layer(frame: Rect(size: outer.size))
    var slot: Slot? = outer.layout.slot
    context.layout.slot = nil
    outer.log.attempt {
      let placement = try Placement(of: written, context)
      layer.scrollOffset = placement.scrollOffset
      if slot != nil, placement.position != nil || placement.origin ?? .zero != .zero {
        context[placement.position == nil ? "frame" : "position"].report(
          .warning, "its stack places this layer; give only a 'size', and move it by 'transform.translate'")
      }
      slot = try slot ?? LayoutItem(written, context).slot(placement, in: outer.size)
      // A frame that is written out stays where its author put it.
      if outer.layout.slot != nil || placement.origin == nil { context.layout.drop += slot?.frame.minY ?? 0 }
    }
    layer.frame = slot?.frame ?? layer.frame
    context.layout.sublayerSlots = slot?.sublayers ?? []
    return layer
  }
}
