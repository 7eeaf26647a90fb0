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
      layer.cornerRadius = box.cornerRadius
      layer.cornerCurve = box.cornerCurve
      layer.backgroundColor = box.backgroundColor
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
    if let contents { [(contents, 1, 1)] } else { [(start.standInContents, 2, 0), (end.standInContents, 0, 2)] }
  }

  private var clips: Bool {
    gravity == .resizeAspectFill || [start, end].contains { $0.masksToBounds || $0.content is Gradient }
  }
}
