import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// Throws particles, as `CAEmitterLayer` does. They depend on the seed and the time alone.
  public struct Emitter: LayerContent {
    /// The area in which particles are born.
    public enum Source: String, CaseIterable, Sendable {
      case point, line, rectangle, circle
    }

    /// The kinds of particle, from back to front.
    public var cells: [Cell]
    /// The centre of the area in which they are born.
    public var emitterPosition: Point = Point(x: .percent(50), y: .percent(50))
    /// The shape of that area.
    public var emitterShape: Source = .point
    /// Its width and height.
    public var emitterSize: Extent = Extent(width: 0, height: 0)
    /// Multiplies the cells' birth rates.
    public var birthRate: Double = 1
    /// Another seed gives other particles.
    public var seed: Int = 0
    /// Closes its loop at the preset's `duration`. By default, as the preset says.
    public var isSeamless: Bool?

    /// Creates an emitter.
    public init(_ cells: [Cell]) { self.cells = cells }
  }
}

extension Reel.Emitter: LayerKind {
  static let type: LayerType = LayerType(blank: Self([]))
  static let indexedKeyPaths: AnimatableKeys.Indexed? = (maxCells, CellNumber.keys)
  private static let maxCells: Int = 100

  static let layerKeys: [LayerKey<Self>] = [
    LayerKey(
      Field("cells", \.cells, ValueType.cell.list(count: 1...maxCells), into: \.emitter.cells, isRequired: true)),
    LayerKey("emitterPosition", \.emitterPosition, .point, into: \.emitter.position),
    LayerKey("emitterShape", \.emitterShape, .choice("shape"), into: \.emitter.shape),
    LayerKey("emitterSize", \.emitterSize, .shareOfSize, into: \.emitter.size),
    LayerKey("birthRate", \.birthRate, .rate, into: \.emitter.birthRate),
    LayerKey("seed", \.seed, .integer(0...1_000_000_000), into: \.emitter.seed),
  ]

  static let keys: [Field<Self, Void>] = [Field("seamless", \.isSeamless, .boolean)]

  static let keyPaths: [AnimatableKey] = [
    AnimatableKey("emitterPosition.x", written: [\Reel.Emitter.emitterPosition.x], .x, into: \.emitter.position.x),
    AnimatableKey("emitterPosition.y", written: [\Reel.Emitter.emitterPosition.y], .y, into: \.emitter.position.y),
  ]

  func finish(_ layer: inout Layer, _: Void, of written: Reel.Layer, _ context: Lowering) throws {
    let animated: [LayerProperty] = layer.animations.flatMap(\.properties)
    let cells: [EmitterCell] = layer.emitter.cells
    if let stray = animated.compactMap(\.cell).first(where: { $0 >= cells.count }) {
      throw context["animations"].problem("'cells.\(stray)' names no cell; they count from 0")
    }
    for (index, cell) in cells.enumerated()
    where cell.burst == 0 && cell.birthRate == 0
      && !animated.contains(where: { $0.keyPath == \Layer.[cell: index].birthRate })
    {
      context["cells"][index].report(.note, "no particle of this cell is ever born; give it a 'birthRate' or a 'burst'")
    }
    let closesLoop: Bool = isSeamless ?? context.environment.loop.isSeamless
    guard !closesLoop || context.environment.loop.duration ?? 0 > 0 else {
      throw context["seamless"].problem("'seamless' needs a 'duration' in the preset, at which the loop closes")
    }
    layer.startEmitter(
      closingLoopAt: closesLoop
        ? context.environment.loop.duration.map { $0 * layer.timing.speed }.flatMap { $0 > 0 ? $0 : nil } : nil)
  }
}
