import ReelGraphics

/// An arrow that draws itself towards a point. Its lengths are points, and a matter of taste.
package struct Arrow: Sendable {
  private static let longest: Double = 105
  private static let gap: Double = 9
  private static let barbLength: Double = 17
  private static let drawTime: Time = Time(2, over: 5)

  /// Where it starts, and the direction from its tip to there.
  package let tail: Point
  package let heading: Point
  private let tip: Point
  private let bend: Point

  /// It comes from the side of `room` on which there is most.
  package init(to point: Point, in room: Rect) {
    let corner = Point(point.x < room.center.x ? room.maxX : room.minX, point.y < room.center.y ? room.maxY : room.minY)
    let reach: Point = corner - point
    heading = reach * (1 / max(reach.length, 1e-9))
    tip = point + heading * Self.gap
    let length: Double = min(Self.longest, reach.length / 2)
    tail = tip + heading * length
    // It bows, as one drawn by hand does.
    bend = tip + heading * (length / 2) + heading.perpendicular * (length * (reach.x * reach.y > 0 ? -0.2 : 0.2))
  }

  package func layer(during range: Range<Time>) -> Layer {
    let back: Point = (bend - tip) * (Self.barbLength / max((bend - tip).length, 1e-9))
    var shaft = Path()
    shaft.move(to: tail)
    shaft.addQuadCurve(to: tip, control: bend)
    let barbs: [Path] = [0.58, -0.58].map { Path([.move(tip), .line(tip + back * 0.82 + back.perpendicular * $0)]) }
    let duration: Time = min(Self.drawTime, (range.upperBound - range.lowerBound) / 3)
    let drawing = Progress(steps: [
      ProgressStep(begin: range.lowerBound, duration: duration, easing: .easeOut, target: 1)
    ])
    // A white edge parts it from a picture of its own colour.
    let strokes: [Layer] = [(Color.white, 9.0), (Color.mark, 5.5)].flatMap { color, width in
      ([(shaft, 0.0..<0.8)] + barbs.map { ($0, 0.8..<1.0) }).map { path, span in
        var shape = ShapeContent(path: path, fillColor: .clear)
        (shape.strokeColor, shape.stroke.width, shape.stroke.cap) = (color, width, .round)
        return Layer(frame: Rect(size: .zero), content: shape).driven(by: drawing) { layer, share in
          layer.shape.stroke.end = ((share - span.lowerBound) / (span.upperBound - span.lowerBound)).clamped(to: 0...1)
        }
      }
    }
    return Layer(name: "arrow", frame: Rect(size: .zero), sublayers: strokes).withMarkShadow
  }
}

extension Layer {
  /// Dims `picture` but for `hole`. A faint rim shows the hole on dark footage too. `unit` is the length of a point.
  package static func spotlight(on hole: Rect, in picture: Rect, unit: Double) -> Layer {
    let radius: Double = min(10 * unit, hole.size.shorterSide / 4)
    var shade = ShapeContent(path: RoundedRect(picture.grown(by: bleed)).path, fillColor: Color(white: 0, alpha: 0.56))
    shade.path.append(RoundedRect(hole, radius: radius).path)
    shade.fillRule = .evenOdd
    let rim: Layer = Layer(frame: hole.grown(by: 1.5 * unit)).with {
      ($0.cornerRadius, $0.borderWidth, $0.borderColor) = (radius + 1.5 * unit, 1.5 * unit, Color(white: 1, alpha: 0.6))
    }
    return Layer(name: "spotlight", frame: Rect(size: .zero), content: shade, sublayers: [rim])
  }

  /// Fades in and out inside the range, but not at the ends of the footage, which is `length` long.
  package func shown(during range: Range<Time>, of length: Time) -> Layer {
    let fade: Time = min(Time(1, over: 4), (range.upperBound - range.lowerBound) / 4)
    return with {
      $0.presence = Presence(
        entrance: range.lowerBound > 0 ? Presence.Change(at: range.lowerBound, effect: .fade, duration: fade) : nil,
        exit: range.upperBound < length
          ? Presence.Change(at: range.upperBound - fade, effect: .fade, duration: fade) : nil)
    }
  }

  var withMarkShadow: Layer {
    with { ($0.shadowOpacity, $0.shadowRadius, $0.shadowOffset) = (0.3, 2.5, Point(0, 1.5)) }
  }
}

extension Color {
  /// Of arrows and clicks: a warm red that few interfaces have, and that stands out on light and on dark.
  package static let mark: Color = Color(hex: 0xF0412B)
}
