import ReelGraphics

/// The layers that an author wrote, in the order of a tree, as a tool shows them.
package struct LayerOutline: Sendable {
  package struct Row: Sendable {
    package let depth: Int
    package let name: String?
    package let provenance: Provenance

    /// When it moves, in the scene's seconds, with the parts that it is made of. An endless stretch ends at infinity.
    package fileprivate(set) var stretches: [ClosedRange<Double>] = []
  }

  /// A row's layer at one instant.
  package struct Sample: Sendable {
    package let layer: Layer

    /// From its coordinates to the scene's points.
    package let transform: Transform
    package let isVisible: Bool
  }

  /// More than anyone looks through.
  private static let maxRows: Int = 2000
  private static let maxStretches: Int = 200

  package private(set) var rows: [Row] = []
  private let root: Layer

  package init(of root: Layer) {
    self.root = root
    add(root, under: nil) { $0 }
  }

  /// One for each row.
  package func samples(at time: Time) -> [Sample] {
    var samples: [Sample] = []
    func visit(_ layer: Layer, at parentTime: Time, under outer: Matrix3D, isVisible: Bool) {
      guard samples.count < rows.count else { return }
      var (now, time): (Layer, Time) = layer.advanced(by: Timeline(of: layer), to: parentTime)
      (now.sampledTime, now.sublayers, now.mask) = (time, [], nil)
      let own: Matrix3D = Matrix3D(now.matrix.followed(by: outer).flattened)
      let isShown: Bool = isVisible && !now.isHidden && now.opacity > 0
      if layer.provenance != nil { samples.append(Sample(layer: now, transform: own.flattened, isVisible: isShown)) }
      let inner: Matrix3D = now.sublayerView ?? .identity
      for sublayer in layer.authoredParts {
        visit(sublayer, at: time, under: inner.followed(by: own), isVisible: isShown)
      }
    }
    visit(root, at: time, under: .identity, isVisible: true)
    return samples
  }

  private mutating func add(_ layer: Layer, under owner: Int?, parentToScene: (Double) -> Double) {
    var row: Int? = owner
    if let provenance = layer.provenance {
      guard rows.count < Self.maxRows else { return }
      row = rows.count
      rows.append(Row(depth: owner.map { rows[$0].depth + 1 } ?? 0, name: layer.name, provenance: provenance))
    }
    let timing: LayerTiming = layer.timing
    func toScene(_ seconds: Double) -> Double {
      parentToScene((seconds - timing.timeOffset.value) / max(timing.speed.value, 1e-9) + timing.begin.value)
    }
    let cues: [Presence.Change] = [layer.presence?.entrance, layer.presence?.exit].compactMap { $0 }
    let found: [ClosedRange<Double>] =
      layer.ownStretches.map { toScene($0.lowerBound)...toScene($0.upperBound) }
      + cues.map { parentToScene($0.begin.value)...parentToScene($0.end.value) }
    if let row { rows[row].stretches += found.prefix(Self.maxStretches - rows[row].stretches.count) }
    for sublayer in layer.authoredParts { add(sublayer, under: row, parentToScene: toScene) }
  }
}

extension Layer {
  /// A Lottie file's layers are not the author's, and run on its frame numbers.
  fileprivate var authoredParts: [Layer] { sublayerTime == nil ? sublayers + (mask.map { [$0] } ?? []) : [] }

  fileprivate var ownStretches: [ClosedRange<Double>] {
    let timed: [ClosedRange<Double>] = animations.map {
      $0.timing.begin.value...max($0.timing.begin.value, $0.timing.end?.value ?? .infinity)
    }
    let steps: [ClosedRange<Double>] = drivers.flatMap(\.inputs).flatMap(\.steps).map { $0.begin.value...$0.end.value }
    let whole: Activity? = sublayerTime == nil ? content?.activity : statedActivity
    guard let whole, !whole.isStill else { return timed + steps }
    return timed + steps + [0...(whole.loopPeriod == nil ? whole.naturalDuration(from: 0).value : .infinity)]
  }
}
