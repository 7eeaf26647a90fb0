import ReelGraphics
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
    CellNumber("birthRate", \.birthRate, .rate, into: \.birthRate, default: "0", "How many are born each second."),
    CellNumber("lifetime", \.lifetime, .seconds, into: \.lifetime, default: "1", "In seconds."),
    CellNumber(
      "lifetimeRange", \.lifetimeRange, .seconds, into: \.lifetimeRange, default: "0", "The range of the lifetime."),
    CellNumber("velocity", \.velocity, .coordinate, into: \.velocity, default: "0", "In points a second."),
    CellNumber(
      "velocityRange", \.velocityRange, .length, into: \.velocityRange, default: "0", "The range of the velocity."),
    CellNumber(
      "emissionLongitude", \.emissionLongitude, .angle, into: \.emissionLongitude, default: "0",
      "The direction: 0 is right, and 90 is down."),
    CellNumber(
      "emissionRange", \.emissionRange, .angle, into: \.emissionRange, default: "0",
      "How far directions stray on either side of that."),
    CellNumber("xAcceleration", \.xAcceleration, .coordinate, into: \.xAcceleration, default: "0", "To the right."),
    CellNumber("yAcceleration", \.yAcceleration, .coordinate, into: \.yAcceleration, default: "0", "Downwards."),
    CellNumber(
      "drag", \.drag, .number(0...1000), into: \.drag, default: "0",
      "Slows it: its speed falls by a factor of e this many times a second."),
    CellNumber("spin", \.spin, .angle, into: \.spin, default: "0", "In degrees a second."),
    CellNumber("spinRange", \.spinRange, .angle, into: \.spinRange, default: "0", "The range of the spin."),
    CellNumber(
      "tumble", \.tumble, .tumble, into: \.tumble, default: "0",
      "Turns it in depth, as paper falls, by about this many degrees a second."),
    CellNumber("scale", \.scale, .factor, into: \.scale, default: "1", "At its birth."),
    CellNumber("scaleRange", \.scaleRange, .factor, into: \.scaleRange, default: "0", "The range of the scale."),
    CellNumber(
      "scaleSpeed", \.scaleSpeed, .factor, into: \.scaleSpeed, default: "0", "Added to the scale each second."),
    CellNumber(
      "alphaSpeed", \.alphaSpeed, .factor, into: \.alphaSpeed, default: "0", "Added to its alpha each second."),
  ]

  fileprivate let field: Field<Reel.Emitter.Cell, EmitterCell>
  private let type: ValueType<Double, Double>
  private let slot: WritableKeyPath<EmitterCell, Double> & Sendable

  private init(
    _ name: String, _ property: WritableKeyPath<Reel.Emitter.Cell, Double> & Sendable,
    _ type: ValueType<Double, Double>,
    into slot: WritableKeyPath<EmitterCell, Double> & Sendable, default defaultValue: String, _ help: String
  ) {
    field = Field(name, property, type, into: slot, default: defaultValue, help)
    self.type = type
    self.slot = slot
  }

  static func key(named name: String) -> AnimatableKey? {
    let steps: [Substring] = name.split(separator: ".")
    guard steps.count == 3, steps[0] == "cells", let index = Int(steps[1]), index >= 0,
      let number = all.first(where: { Spelling.key($0.field.name) == Spelling.key(steps[2]) })
    else { return nil }
    return AnimatableKey(
      "cells.\(index).\(number.field.name)", written: [], number.type, into: \Layer.[cell: index][number.slot])
  }
}

extension ValueType<Reel.Emitter.Cell, EmitterCell> {
  /// The size of content that gives none, and has none of its own.
  private static let usualSize: Size = Size(8, 8)

  private static let content: ValueType<Reel.Layer, Layer> = ValueType<Reel.Layer, Layer>(
    ValueType<Reel.Layer, Layer>.layer.form, decode: ValueType<Reel.Layer, Layer>.layer.decode
  ) { written, context in
    var placed: Reel.Layer = written
    if placed.frame == nil, placed.position == nil { placed.position = (0, 0) }
    var layer: Layer = try ValueType<Reel.Layer, Layer>.layer.lower(placed, context.with { $0.size = usualSize })
    layer.frame = layer.frame.moved(by: layer.frame.center * -1)
    return layer
  }

  private static let fields: [Field<Reel.Emitter.Cell, EmitterCell>] = [
    Field(
      "content", \.content, content, into: \.content, isRequired: true,
      "Any layer, centred on the particle. Its time is the particle's age."),
    Field("burst", \.burst, .integer(0...1_000_000_000), into: \.burst, default: "0", "How many are born at time 0."),
    Field("color", \.color, .color, into: \.color, default: "white", "Multiplies the content's colors."),
    Field(
      "colors", \.colors, ValueType<Reel.Color, Color>.color.list(), into: \.colors, "One of these multiplies them too."
    ),
  ]

  static let cell: Self = FieldTable("a cell", fields + CellNumber.all.map(\.field))
    .type(blank: Reel.Emitter.Cell(Reel.Layer()), onto: EmitterCell())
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

extension EmitterCell {
  /// Lets a key path literal go through another key path, which keeps it `Sendable`.
  fileprivate subscript(path: WritableKeyPath<EmitterCell, Double> & Sendable) -> Double {
    get { self[keyPath: path] }
    set { self[keyPath: path] = newValue }
  }
}
