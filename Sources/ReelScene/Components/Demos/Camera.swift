import ReelGraphics

/// Steps that each fit a rectangle into a layer's bounds.
package struct Camera: Sendable {
  package struct Step: Sendable {
    package var begin: Time = 0
    package var duration: Time = 0
    package var easing: Easing = .linear

    /// Not empty, and in the layer's coordinates; nil for all of them.
    package var target: Rect?

    package init() {}
  }

  /// The point that lies at the centre, and how much of the layer is seen, as a share of its sides.
  private struct Pose: Equatable {
    let center: Point
    let extent: Double

    /// The extent changes by equal ratios. The centre keeps pace with it, so that one point stands still on the screen.
    func blended(with other: Pose, by t: Double) -> Pose {
      guard t != 1 else { return other }
      let now: Double = extent * Maths.power(other.extent / extent, t)
      let isPan: Bool = abs(other.extent - extent) < 0.01 * extent
      return Pose(
        center: center.blended(with: other.center, by: isPan ? t : (now - extent) / (other.extent - extent)),
        extent: now)
    }
  }

  private let rest: Pose

  /// In the order in which they begin. One that interrupts another starts from the pose then shown.
  private var moves: [(step: Step, from: Pose, to: Pose)] = []

  fileprivate init(_ steps: [Step], size: Size) {
    rest = Pose(center: Rect(size: size).center, extent: 1)
    for step in steps.sorted(by: { $0.begin < $1.begin }) {
      let target: Pose? = step.target.map {
        Pose(center: $0.center, extent: max($0.width / size.width, $0.height / size.height))
      }
      moves.append((step, pose(at: step.begin), target ?? rest))
    }
  }

  /// Nil while it shows all.
  fileprivate func transform(at time: Time) -> Transform? {
    let pose: Pose = pose(at: time)
    return pose == rest
      ? nil : Transform(scale: 1 / pose.extent, translation: rest.center - pose.center * (1 / pose.extent))
  }

  private func pose(at time: Time) -> Pose {
    guard let (step, from, to) = moves[..<moves.partitionPoint { $0.step.begin > time }].last else { return rest }
    let elapsed: Time = time - step.begin
    return from.blended(
      with: to, by: elapsed < step.duration ? step.easing.progress(at: (elapsed / step.duration).value) : 1)
  }
}

extension Layer {
  package mutating func zoom(by steps: [Camera.Step]) {
    guard !steps.isEmpty, !bounds.isEmpty else { return }
    let camera = Camera(steps, size: size)
    let times = Progress(steps: steps.map { ProgressStep(begin: $0.begin, duration: $0.duration, target: 1) })
    self = driven(by: [times], followingTime: false) { layer, _, time in layer.camera = camera.transform(at: time) }
  }

  /// The first layer below it that has this name, and the map from that one's coordinates to this one's at a time of its own.
  package func descendant(named name: String, at time: Time) -> (size: Size, transform: Transform)? {
    func find(in layer: Layer) -> (size: Size, transform: Transform)? {
      let inner: (size: Size, transform: Transform)? =
        layer.name == name ? (layer.size, .identity) : layer.sublayers.lazy.compactMap(find).first
      return inner.map {
        (
          $0.size,
          $0.transform.followed(by: layer.sublayerView?.flattened ?? .identity).followed(by: layer.matrix.flattened)
        )
      }
    }
    return sublayers.lazy.compactMap { find(in: $0.presentation(at: time)) }.first
  }

  /// The names of all the layers below it.
  package var descendantNames: [String] { sublayers.flatMap { ($0.name.map { [$0] } ?? []) + $0.descendantNames } }
}
