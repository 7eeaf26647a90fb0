import ReelGraphics
import ReelSchema

/// What a layer says of its size and place, lowered.
struct Placement: Sendable {
  /// Nil if it says nothing of its size.
  private(set) var sides: Sides?
  private(set) var origin: Point?
  private(set) var position: Point?
  private(set) var scrollOffset: Point = .zero

  static let fields: [Field<Reel.Layer, Placement>] = [
    Field(
      "frame", \.frame, .openRect,
      "`[x, y, width, height]` in the parent; the last two may be `auto`. By default, the parent's bounds."
    ) { ($0.origin, $0.sides) = $1 },
    Field(
      "size", \.size, .extent, into: \.sides,
      "`[width, height]`, either of which may be `auto`; or just `auto`. Without `position`, it is centred."),
    Field(
      "position", \.position, .point, into: \.position,
      "Where the anchor point lies. Without `size`, the layer has its own size, or else its parent's."),
    Field("bounds", \.bounds, .openRect, "`[x, y, width, height]`, in place of `size`. Its origin scrolls the content.")
    {
      ($0.scrollOffset, $0.sides) = $1
    },
  ]

  private static let table: FieldTable<Reel.Layer, Placement> = FieldTable("a layer", fields).skippingUnchanged(
    from: Reel.Layer())

  private init() {}

  /// The context is the layer's, with the size of which percentages are shares.
  init(of layer: Reel.Layer, _ context: Lowering) throws {
    if layer.frame != nil {
      try context.place.refuse(
        ["size": layer.size != nil, "position": layer.position != nil, "bounds": layer.bounds != nil], beside: "frame")
    }
    if layer.bounds != nil { try context.place.refuse(["size": layer.size != nil], beside: "bounds") }
    self = try Self.table.lower(layer, onto: Placement(), context)
  }
}
