import ReelGraphics

/// What travels in place of a layer: a box whose frame and looks blend, with the contents scaled inside it.
///
/// The corners and the border belong to the box, so they stay round however unevenly the contents are scaled.
struct StandIn: Sendable {
  /// Where the box is, given the values of its inputs.
  typealias Place = @Sendable ([Double]) -> (frame: Rect, progress: Double)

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

  func layer(inputs: [Progress], place: @escaping Place) -> Layer {
    let firstBox: Layer = start.standInBox
    let lastBox: Layer = end.standInBox
    let timeline = Timeline(of: firstBox.with { $0.animations = animations })
    @Sendable func box(at values: [Double]) -> Layer {
      let (frame, progress): (Rect, Double) = place(values)
      var box: Layer = firstBox.blendedBox(with: lastBox, by: progress)
      box.frame = frame
      timeline.apply(to: &box, at: Time(approximating: progress.clamped(to: 0...1)))
      return box
    }
    let scaled: [Layer] = fades.map { contents, first, last in
      let holder = Layer(frame: contents.bounds, sublayers: [contents.with { $0.frame = $0.bounds }])
      return holder.driven(by: inputs) { layer, values in
        let target: Rect = gravity.frame(for: layer.size, in: box(at: values).bounds)
        layer.position = target.center
        layer.opacity = first.blended(with: last, by: place(values).progress)
        layer.transform.scale = Point(target.width / layer.size.width, target.height / layer.size.height)
      }
    }
    let face: Layer = Layer(frame: firstBox.bounds, sublayers: scaled).driven(by: inputs) { [clips] layer, values in
      let box: Layer = box(at: values)
      layer.frame = box.bounds
      layer.cornerRadius = box.cornerRadius
      layer.cornerCurve = box.cornerCurve
      layer.backgroundColor = box.backgroundColor
      layer.masksToBounds = clips
    }
    return Layer(name: "standIn", frame: firstBox.frame, sublayers: [face]).driven(by: inputs) { layer, values in
      layer = box(at: values).with { [layer] in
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
