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
    /// A move whose extent changes by less than this share is a pan.
    static let panTolerance: Double = 0.01

    let center: Point
    let extent: Double

    /// The extent changes by equal ratios. The centre keeps pace with it, so that one point stands still on the screen.
    func blended(with other: Pose, by t: Double) -> Pose {
      guard t != 1 else { return other }
      let now: Double = extent * Maths.power(other.extent / extent, t)
      let isPan: Bool = abs(other.extent - extent) < Self.panTolerance * extent
      return Pose(
        center: center.blended(with: other.center, by: isPan ? t : (now - extent) / (other.extent - extent)),
        extent: now)
    }
  }

  /// How long a move to or from an edit's zoom takes.
  package static let moveDuration: Time = Time(4, over: 5)

  /// It leaves briskly and settles softly, as a hand would move it.
  private static let glide: Easing = .cubic(Point(0.4, 0), Point(0.2, 1))

  private let rest: Pose

  /// It shows nothing beyond this, where it can help that.
  private let limits: Rect?

  /// In the order in which they begin. One that interrupts another starts from the pose then shown.
  private var moves: [(step: Step, from: Pose, to: Pose)] = []

  /// It shows each rectangle all through its range. The ranges do not overlap.
  package init(zooms: [(during: Range<Time>, target: Rect)], size: Size, within limits: Rect) {
    var steps: [Step] = []
    func move(to target: Rect?, from begin: Time, until end: Time) {
      var step = Step()
      (step.begin, step.duration, step.easing, step.target) = (begin, end - begin, Self.glide, target)
      steps.append(step)
    }
    var previousEnd: Time?
    for (during, target) in zooms.sorted(by: { $0.during.lowerBound < $1.during.lowerBound }) {
      var begin: Time = during.lowerBound - Self.moveDuration
      if let end = previousEnd {
        if begin < end + Self.moveDuration {
          begin = end
        } else {
          move(to: nil, from: end, until: end + Self.moveDuration)
        }
      }
      move(to: target, from: begin, until: during.lowerBound)
      previousEnd = during.upperBound
    }
    if let end = previousEnd { move(to: nil, from: end, until: end + Self.moveDuration) }
    self.init(steps, size: size, within: limits)
  }

  fileprivate init(_ steps: [Step], size: Size, within limits: Rect? = nil) {
    self.limits = limits
    rest = Pose(center: Rect(size: size).center, extent: 1)
    for step in steps.sorted(by: { $0.begin < $1.begin }) {
      let target: Pose? = step.target.map {
        Pose(center: $0.center, extent: max($0.width / size.width, $0.height / size.height))
      }
      moves.append((step, pose(at: step.begin), target.map(limited) ?? rest))
    }
  }

  /// Nil while it shows all.
  func transform(at time: Time) -> Transform? {
    let pose: Pose = pose(at: time)
    return pose == rest
      ? nil : Transform(scale: 1 / pose.extent, translation: rest.center - pose.center * (1 / pose.extent))
  }

  /// The part of the layer that it shows.
  package func window(at time: Time) -> Rect {
    let pose: Pose = pose(at: time)
    return Rect(around: [pose.center - rest.center * pose.extent, pose.center + rest.center * pose.extent])
  }

  private func limited(_ pose: Pose) -> Pose {
    guard let limits else { return pose }
    guard pose.extent < 1 else { return rest }
    func place(_ wanted: Double, from low: Double, to high: Double, half: Double) -> Double {
      high - low > 2 * half ? wanted.clamped(to: low + half...max(low + half, high - half)) : (low + high) / 2
    }
    let half: Point = rest.center * pose.extent
    let center = Point(
      place(pose.center.x, from: limits.minX, to: limits.maxX, half: half.x),
      place(pose.center.y, from: limits.minY, to: limits.maxY, half: half.y))
    return Pose(center: center, extent: pose.extent)
  }

  private func pose(at time: Time) -> Pose {
    guard let (step, from, to) = moves[..<moves.partitionPoint { $0.step.begin > time }].last else { return rest }
    let elapsed: Time = time - step.begin
    let now: Pose = from.blended(
      with: to, by: elapsed < step.duration ? step.easing.progress(at: (elapsed / step.duration).value) : 1)
    // Between two poses that keep within the limits, only a pan whose extent changes a little can stray.
    return abs(from.extent - to.extent) < Pose.panTolerance * from.extent ? limited(now) : now
  }
}

extension Layer {
  package mutating func zoom(by steps: [Camera.Step]) {
    guard !steps.isEmpty, !bounds.isEmpty else { return }
    let camera = Camera(steps, size: size)
    let times = Progress(steps: steps.map { ProgressStep(begin: $0.begin, duration: $0.duration, target: 1) })
    addCamera(by: [times], camera.transform)
  }

  /// Has a camera follow a video's playhead, with captions over the picture that it does not magnify.
  package mutating func direct(_ video: NestedVideo, camera: Camera?, captions: [Layer]) {
    let presence: Range<Double> = video.presence ?? 0..<0
    @Sendable func playhead(at time: Time) -> Time { video.content.playhead(at: video.time(at: time)) }
    @Sendable func transform(at time: Time) -> Transform? {
      presence.contains(time.value) ? camera?.transform(at: playhead(at: time)) : nil
    }
    if camera != nil { addCamera(by: [], transform) }
    guard !captions.isEmpty else { return }
    let overlay: Layer = Layer(name: "captions", frame: bounds, sublayers: captions).playing(by: playhead)
    sublayers.append(
      overlay.driven(byTime: { layer, time in
        layer.statedTransform = transform(at: time)?.inverse
        layer.isHidden = !presence.contains(time.value)
      }))
  }

  /// The layer with its sublayers on a video's playhead. The video says when all that moves.
  package func playing(by playhead: @escaping @Sendable (Time) -> Time) -> Layer {
    with { ($0.sublayerTime, $0.statedActivity) = (playhead, .still) }.driven(byTime: { _, _ in })
  }

  /// It looks at what the layer's earlier cameras show.
  private mutating func addCamera(by inputs: [Progress], _ transform: @escaping @Sendable (Time) -> Transform?) {
    self = driven(by: inputs, followingTime: inputs.isEmpty) { layer, _, time in
      if let own = transform(time) { layer.camera = layer.camera?.followed(by: own) ?? own }
    }
    camera = nil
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
