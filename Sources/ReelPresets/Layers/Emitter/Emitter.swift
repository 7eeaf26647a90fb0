import ReelGraphics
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
    public var emitterPosition: Point = (.percent(50), .percent(50))
    /// The shape of that area.
    public var emitterShape: Source = .point
    /// Its width and height.
    public var emitterSize: Extent = (0, 0)
    /// Multiplies the cells' birth rates.
    public var birthRate: Double = 1
    /// Another seed gives other particles.
    public var seed: Int = 0
    /// Whether the particles at the end of the description's duration are those at its start; nil for as that says.
    public var isSeamless: Bool?

    /// Creates an emitter.
    public init(_ cells: [Cell]) { self.cells = cells }
  }
}

extension LayerType {
  private static let emitterKeys: [LayerKey<Reel.Emitter>] = [
    LayerKey(
      Field(
        "cells", \.cells, ValueType.cell.list(count: 1...100), into: \.emitter.cells, isRequired: true,
        "The kinds of particle, from back to front.")),
    LayerKey(
      "emitterPosition", \.emitterPosition, .point, into: \.emitter.position, default: "[50%, 50%]",
      "The centre of the area in which they are born."),
    LayerKey(
      "emitterShape", \.emitterShape, .choice("shape"), into: \.emitter.shape, default: "point",
      "The shape of that area."),
    LayerKey(
      "emitterSize", \.emitterSize, .shareOfSize, into: \.emitter.size, default: "[0, 0]", "Its width and height."),
    LayerKey(
      "birthRate", \.birthRate, .rate, into: \.emitter.birthRate, default: "1", "Multiplies the cells' birth rates."),
    LayerKey(
      "seed", \.seed, .integer(0...1_000_000_000), into: \.emitter.seed, default: "0",
      "Another seed gives other particles."),
  ]

  private static let seamless: Field<Reel.Emitter, Bool?> = Field(
    "seamless", \.isSeamless, .boolean, into: \.self,
    "Closes its loop at the preset's `duration`. By default, as the preset says.")

  static let emitter: LayerType = LayerType(
    "emitter", "Throws particles, which depend on the seed and the time alone.", blank: Reel.Emitter([]),
    layerKeys: emitterKeys,
    keyPaths: [
      AnimatableKey("emitterPosition.x", written: [\Reel.Emitter.emitterPosition.x], .x, into: \.emitter.position.x),
      AnimatableKey("emitterPosition.y", written: [\Reel.Emitter.emitterPosition.y], .y, into: \.emitter.position.y),
    ], indexedKeyPath: CellNumber.key, settings: nil, keys: [seamless], finish: startEmitter)

  private static func startEmitter(
    of layer: inout Layer, isSeamless: Bool?, _: Written<Reel.Emitter>, _ context: Lowering
  ) throws {
    let animated: Set<String> = Set(layer.animations.flatMap(\.propertyNames).filter { $0.hasPrefix("cells.") })
    let cells: [EmitterCell] = layer.emitter.cells
    if let stray = animated.sorted().first(where: { Int($0.split(separator: ".")[1]) ?? 0 >= cells.count }) {
      throw context["animations"].problem("\(stray.quoted) names no cell; they count from 0")
    }
    for (index, cell) in cells.enumerated()
    where cell.burst == 0 && cell.birthRate == 0 && !animated.contains("cells.\(index).birthRate") {
      context["cells"][index].report(.note, "no particle of this cell is ever born; give it a 'birthRate' or a 'burst'")
    }
    let closesLoop: Bool = isSeamless ?? context.loop.isSeamless
    guard !closesLoop || context.loop.duration ?? 0 > 0 else {
      throw context["seamless"].problem("'seamless' needs a 'duration' in the preset, at which the loop closes")
    }
    layer.startEmitter(
      closingLoopAt: closesLoop
        ? context.loop.duration.map { $0 * layer.timing.speed }.flatMap { $0 > 0 ? $0 : nil } : nil)
  }
}
