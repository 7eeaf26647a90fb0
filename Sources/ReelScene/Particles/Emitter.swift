import ReelGraphics

/// Throws particles. Each is a closed form of its number, the seed and the time, so any frame can be drawn alone.
package struct Emitter: TransientParts {
  package enum Source: String, CaseIterable, Sendable {
    case point, line, rectangle, circle
  }

  package var position: Point = .zero
  package var size: Size = .zero
  package var shape: Source = .point
  package var seed: Int = 0

  /// Multiplies that of each cell.
  package var birthRate: Double = 1
  package var cells: [EmitterCell] = []
  var history: EmitterHistory?

  package init() {}

  package var typeName: String { "emitter" }
  package var activity: Activity { history?.activity ?? .still }

  /// Counted in layers.
  var maxAlive: Double { history?.maxAlive ?? 0 }

  package func displayNode(in box: RoundedRect, at time: Time) -> DisplayNode {
    .group(particles(at: time) { _, _, node in node })
  }

  package func parts(at time: Time) -> [(order: [Double], node: DisplayNode)] {
    particles(at: time) { cell, birth, node in
      ([Double(cell), birth.identity < 0 ? 0 : 1, birth.time, Double(abs(birth.identity))], node)
    }
  }

  private func particles<Part>(
    at time: Time, as part: (_ cell: Int, (identity: Int, time: Double), DisplayNode) -> Part
  ) -> [Part] {
    guard let history else { return [] }
    return history.streams.enumerated().flatMap { index, stream in
      stream.births(aliveAt: time.value).compactMap { birth in
        // A particle keeps the values that the emitter had when it was born.
        let emitter: Emitter = history.emitter(at: birth.time)
        let age: Double = time.value - birth.time
        var dice = Dice(seed, index, birth.identity)
        let start: Point = emitter.birthplace(&dice)
        guard let (transform, tint) = emitter.cells[index].pose(atAge: age, dice: &dice) else { return nil }
        let look: DisplayNode = stream.content.sample(
          at: stream.content.activity.isStill ? 0 : Time(approximating: age)
        ).placed()
        return part(
          index, birth, look.tinted(by: tint).transformed(by: transform.followed(by: Transform(translation: start))))
      }
    }
  }

  private func birthplace(_ dice: inout Dice) -> Point {
    let (first, second): (Double, Double) = (dice.roll(), dice.roll())
    let unit: Point =
      switch shape {
      case .point: .zero
      case .line: Point(first - 0.5, 0)
      case .rectangle: Point(first - 0.5, second - 0.5)
      case .circle: Maths.direction(degrees: 360 * first) * (second.squareRoot() / 2)
      }
    return position + size.point(at: unit)
  }
}

extension Layer {
  /// The content of an emitter layer.
  package var emitter: Emitter {
    get { content as? Emitter ?? Emitter() }
    set { content = newValue }
  }

  /// One of its cells. One that is not there reads as a new one, and cannot be changed.
  package subscript(cell index: Int) -> EmitterCell {
    get { emitter.cells.dropFirst(index).first ?? EmitterCell() }
    set { if emitter.cells.indices.contains(index) { emitter.cells[index] = newValue } }
  }
}
