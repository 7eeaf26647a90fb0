import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension Reel.Emitter {
  /// One kind of particle, with `CAEmitterCell`'s names. A mean M with a range R is uniform from M - R/2 to M + R/2.
  public struct Cell: Reel.Configurable {
    /// Any layer, centred on the particle. Its time is the particle's age.
    public var content: Reel.Layer
    /// How many are born at time 0.
    public var burst: Int = 0
    /// How many are born each second.
    public var birthRate: Double = 0
    /// In seconds.
    public var lifetime: Double = 1
    /// The range of the lifetime.
    public var lifetimeRange: Double = 0
    /// In points a second.
    public var velocity: Double = 0
    /// The range of the velocity.
    public var velocityRange: Double = 0
    /// The direction: 0 is right, and 90 is down.
    public var emissionLongitude: Double = 0
    /// How far directions stray on either side of that.
    public var emissionRange: Double = 0
    /// To the right.
    public var xAcceleration: Double = 0
    /// Downwards.
    public var yAcceleration: Double = 0
    /// Slows it: its speed falls by a factor of e this many times a second.
    public var drag: Double = 0
    /// In degrees a second.
    public var spin: Double = 0
    /// The range of the spin.
    public var spinRange: Double = 0
    /// Turns it in depth, as paper falls, by about this many degrees a second.
    public var tumble: Double = 0
    /// At its birth.
    public var scale: Double = 1
    /// The range of the scale.
    public var scaleRange: Double = 0
    /// Added to the scale each second.
    public var scaleSpeed: Double = 0
    /// Added to its alpha each second.
    public var alphaSpeed: Double = 0
    /// Multiplies the content's colors.
    public var color: Reel.Color = .white
    /// The range of that color's red.
    public var redRange: Double = 0
    /// The range of that color's green.
    public var greenRange: Double = 0
    /// The range of that color's blue.
    public var blueRange: Double = 0
    /// The range of that color's alpha.
    public var alphaRange: Double = 0
    /// One of these multiplies them too.
    public var colors: [Reel.Color] = []

    /// Creates a cell.
    public init(_ content: Reel.Layer, birthRate: Double = 0, lifetime: Double = 1) {
      self.content = content
      self.birthRate = birthRate
      self.lifetime = lifetime
    }
  }
}

/// A key of a cell that is a number, and so can be animated as `cells.0.velocity`.
struct CellNumber: Sendable {
  static let all: [CellNumber] = [
    CellNumber("birthRate", \.birthRate, .rate, into: \.birthRate),
    CellNumber("lifetime", \.lifetime, .seconds, into: \.lifetime),
    CellNumber("lifetimeRange", \.lifetimeRange, .seconds, into: \.lifetimeRange),
    CellNumber("velocity", \.velocity, .coordinate, into: \.velocity),
    CellNumber("velocityRange", \.velocityRange, .length, into: \.velocityRange),
    CellNumber("emissionLongitude", \.emissionLongitude, .angle, into: \.emissionLongitude),
    CellNumber("emissionRange", \.emissionRange, .angle, into: \.emissionRange),
    CellNumber("xAcceleration", \.xAcceleration, .coordinate, into: \.xAcceleration),
    CellNumber("yAcceleration", \.yAcceleration, .coordinate, into: \.yAcceleration),
    CellNumber("drag", \.drag, .number(0...1000), into: \.drag),
    CellNumber("spin", \.spin, .angle, into: \.spin),
    CellNumber("spinRange", \.spinRange, .angle, into: \.spinRange),
    CellNumber("tumble", \.tumble, .tumble, into: \.tumble),
    CellNumber("scale", \.scale, .factor, into: \.scale),
    CellNumber("scaleRange", \.scaleRange, .factor, into: \.scaleRange),
    CellNumber("scaleSpeed", \.scaleSpeed, .factor, into: \.scaleSpeed),
    CellNumber("alphaSpeed", \.alphaSpeed, .factor, into: \.alphaSpeed),
    CellNumber("redRange", \.redRange, .factor, into: \.redRange),
    CellNumber("greenRange", \.greenRange, .factor, into: \.greenRange),
    CellNumber("blueRange", \.blueRange, .factor, into: \.blueRange),
    CellNumber("alphaRange", \.alphaRange, .factor, into: \.alphaRange),
  ]

  fileprivate let field: Field<Reel.Emitter.Cell, EmitterCell>
  private let property: WritableKeyPath<Reel.Emitter.Cell, Double> & Sendable
  private let type: ValueType<Double, Double>
  private let slot: WritableKeyPath<EmitterCell, Double> & Sendable

  private init(
    _ name: String, _ property: WritableKeyPath<Reel.Emitter.Cell, Double> & Sendable,
    _ type: ValueType<Double, Double>,
    into slot: WritableKeyPath<EmitterCell, Double> & Sendable
  ) {
    field = Field(name, property, type, into: slot)
    self.property = property
    self.type = type
    self.slot = slot
  }

  static func keys(ofCell index: Int) -> [AnimatableKey] {
    let cell: WritableKeyPath<Layer, EmitterCell> = \.[cell: index]
    return all.map {
      AnimatableKey(
        "cells.\(index).\($0.field.name)", written: [\Reel.Emitter.cells[index], $0.property], $0.type,
        into: cell.appending(path: $0.slot), ofCell: index)
    }
  }
}

extension ValueType<Reel.Emitter.Cell, EmitterCell> {
  /// The size of content that gives none, and has none of its own.
  private static let usualSize: Size = Size(8, 8)

  private static let content: ValueType<Reel.Layer, Layer> = ValueType<Reel.Layer, Layer>(
    ValueType<Reel.Layer, Layer>.layer.form, decode: ValueType<Reel.Layer, Layer>.layer.decode
  ) { written, context in
    var placed: Reel.Layer = written
    if placed.frame == nil, placed.position == nil { placed.position = Reel.Point(x: 0, y: 0) }
    var layer: Layer = try ValueType<Reel.Layer, Layer>.layer.lower(placed, context.with { $0.size = usualSize })
    layer.frame = layer.frame.moved(by: layer.frame.center * -1)
    return layer
  }

  private static let fields: [Field<Reel.Emitter.Cell, EmitterCell>] = [
    Field("content", \.content, content, into: \.content, isRequired: true),
    Field("burst", \.burst, .integer(0...1_000_000_000), into: \.burst),
    Field("color", \.color, .color, into: \.color),
    Field("colors", \.colors, ValueType<Reel.Color, Color>.color.list(), into: \.colors),
  ]

  static let cell: Self = FieldTable(
    "a cell", blank: Reel.Emitter.Cell(Reel.Layer()), fields + CellNumber.all.map(\.field)
  )
  .type(onto: EmitterCell())
}

extension ValueType<Double, Double> {
  static let rate: Self = .number(0...1e7)

  fileprivate static let seconds: Self = .number(0...100_000, units: [Unit("ms", dividedBy: 1000), Unit("s")])

  /// `true` is a turn a second.
  fileprivate static let tumble: Self = Self(.oneOf([angle.form, .boolean])) { node, context in
    try node.boolean.map { $0 ? 360 : 0 } ?? angle.decode(node, context)
  } lower: {
    try angle.lower($0, $1)
  }
}
