import ReelGraphics

/// What travels in place of a layer: a box whose frame and looks blend, with the contents scaled inside it.
///
/// The corners and the border belong to the box, so they stay round however unevenly the contents are scaled.
struct StandIn: Sendable {
  /// The box at one instant.
  struct Pose {
    let frame: Rect
    let progress: Double
    /// The layers whose looks it blends, as they are then.
    let start: Layer
    let end: Layer
  }

  /// Contents, with their opacity at the two ends.
  private typealias Fade = (contents: Layer, first: Double, last: Double)

  /// An opacity above 1 shows as 1, so a blend between this and 0 is whole for half of the way.
  private static let wholeUntilHalfway: Double = 2

  /// The layers at the two ends.
  let start: Layer
  let end: Layer
  /// Shown all the way, in place of a cross-fade of the two ends' contents.
  var contents: Layer?
  var gravity: ContentsGravity = .resize
  /// They run on the progress, as if it were a time from 0 to 1.
  var animations: [Animation] = []

  /// `pose` is given the values of the inputs and the time.
  func layer(inputs: [Progress], followingTime: Bool, pose: @escaping @Sendable ([Double], Time) -> Pose) -> Layer {
    let firstBox: Layer = start.standInBox
    let timeline = Timeline(of: firstBox.with { $0.animations = animations })
    func posed(
      _ layer: Layer, _ change: @escaping @Sendable (inout Layer, _ box: Layer, _ progress: Double) -> Void
    ) -> Layer {
      layer.driven(by: inputs, followingTime: followingTime) { layer, values, time in
        let now: Pose = pose(values, time)
        var box: Layer = now.start.standInBox.blendedBox(with: now.end.standInBox, by: now.progress)
        box.frame = now.frame
        timeline.apply(to: &box, at: Time(approximating: now.progress.clamped(to: 0...1)))
        change(&layer, box, now.progress)
      }
    }
    let scaled: [Layer] = fades.map { contents, first, last in
      let holder = Layer(frame: contents.bounds, sublayers: [contents.with { $0.frame = $0.bounds }])
      return posed(holder) { layer, box, progress in
        let target: Rect = gravity.frame(for: layer.size, in: box.bounds)
        layer.position = target.center
        layer.opacity = first.blended(with: last, by: progress)
        layer.transform.scale = Point(target.width / layer.size.width, target.height / layer.size.height)
      }
    }
    let face: Layer = posed(Layer(frame: firstBox.bounds, sublayers: scaled)) { [clips] layer, box, _ in
      layer.frame = box.bounds
      for look in Look.face where look.isInsideBorder { look.copy(box, &layer) }
      layer.masksToBounds = clips
    }
    return posed(Layer(name: "standIn", frame: firstBox.frame, sublayers: [face])) { layer, box, _ in
      layer = box.with { [layer] in
        $0.name = layer.name
        $0.sublayers = layer.sublayers
        $0.drivers = layer.drivers
        $0.backgroundColor = .clear
      }
    }
  }

  /// In a cross-fade one of the two is always whole, so nothing behind shows through.
  private var fades: [Fade] {
    if let contents { return [(contents, 1, 1)] }
    return [(start.standInContents, Self.wholeUntilHalfway, 0), (end.standInContents, 0, Self.wholeUntilHalfway)]
  }

  private var clips: Bool {
    gravity == .resizeAspectFill
      || [start, end].contains { $0.masksToBounds || $0.content is Gradient || $0.effects.hasBackdrop }
  }
}

/// A property that a stand-in's box takes over from the layers at its ends, and blends.
private struct Look: Sendable {
  /// Those that apply to the finished layer as a whole.
  static let outer: [Look] = [
    Look(\.transform), Look(\.opacity), Look(color: \.shadowColor), Look(\.shadowOpacity), Look(\.shadowRadius),
    Look(\.shadowOffset),
  ]

  /// Those of its background and its border.
  static let face: [Look] = [
    Look(color: \.backgroundColor), Look(\.cornerRadius), Look(ofRounderEnd: \.cornerCurve),
    Look(ofRounderEnd: \.maskedCorners), Look(\.borderWidth).onBorder, Look(color: \.borderColor).onBorder,
  ]

  let copy: @Sendable (Layer, inout Layer) -> Void
  let blend: @Sendable (Layer, Layer, Double, inout Layer) -> Void
  private(set) var isInsideBorder: Bool = true

  private init<Value>(
    _ path: WritableKeyPath<Layer, Value> & Sendable, between: @escaping @Sendable (Layer, Layer, Double) -> Value
  ) {
    copy = { $1[keyPath: path] = $0[keyPath: path] }
    blend = { $3[keyPath: path] = between($0, $1, $2) }
  }

  init<Value: Animatable>(_ path: WritableKeyPath<Layer, Value> & Sendable) {
    self.init(path) { Value($0[keyPath: path].animatedValue.blended(with: $1[keyPath: path].animatedValue, by: $2)) }
  }

  /// A colour that is absent at one end fades in, and does not come from black.
  private init(color path: WritableKeyPath<Layer, Color> & Sendable) {
    self.init(path) { start, end, t in
      let (a, b): (Color, Color) = (start[keyPath: path], end[keyPath: path])
      return (a.alpha > 0 ? a : b.withAlpha(0)).blended(with: b.alpha > 0 ? b : a.withAlpha(0), by: t)
    }
  }

  private init<Value>(ofRounderEnd path: WritableKeyPath<Layer, Value> & Sendable) {
    self.init(path) { start, end, _ in (start.cornerRadius > end.cornerRadius ? start : end)[keyPath: path] }
  }

  private var onBorder: Look {
    var look: Look = self
    look.isInsideBorder = false
    return look
  }
}

extension Layer {
  /// A layer with nothing but this one's looks. A mask shapes the background too, which must then stay with the contents.
  fileprivate var standInBox: Layer {
    Layer(frame: frame).with { box in
      box.anchor(at: anchorPoint)
      for look in Look.outer + Look.face { look.copy(self, &box) }
      box.cornerRadius = RoundedRect(bounds, radius: cornerRadius).radius
      if isHidden { box.opacity = 0 }
      if masksToBounds || mask != nil { box.shadowOpacity = 0 }
      if mask != nil { (box.backgroundColor, box.borderWidth) = (.clear, 0) }
    }
  }

  /// What is left of the layer without those.
  fileprivate var standInContents: Layer {
    with { contents in
      for look in Look.outer + (mask == nil ? Look.face : []) { look.copy(Layer(frame: frame), &contents) }
      (contents.isHidden, contents.animations, contents.presence) = (false, [], nil)
    }
  }

  /// Blends two stand-in boxes, but for their frames.
  fileprivate func blendedBox(with other: Layer, by t: Double) -> Layer {
    with { box in
      box.anchorPoint = anchorPoint.blended(with: other.anchorPoint, by: t)
      for look in Look.outer + Look.face { look.blend(self, other, t, &box) }
    }
  }
}
