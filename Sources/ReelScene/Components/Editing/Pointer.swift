import ReelGraphics

/// A mouse's pointer that glides from click to click. Its lengths are points, and a matter of taste.
package struct Pointer: Sendable {
  private static let glideTime: Time = Time(7, over: 10)
  private static let fadeTime: Time = Time(1, over: 5)
  private static let ringTime: Time = Time(11, over: 20)

  /// It rests this long before it clicks, and this long after.
  private static let aimTime: Time = Time(3, over: 20)
  private static let stayTime: Time = Time(6, over: 5)

  /// Between clicks that are nearer than this, it does not fade.
  private static let maxWait: Time = 4

  /// Where it starts from, beside its first click.
  private static let approach: Point = Point(70, 56)

  private let clicks: [(time: Time, point: Point)]

  package init(clicks: [(time: Time, point: Point)]) {
    self.clicks = clicks.sorted { $0.time < $1.time }
  }

  package var layers: [Layer] {
    guard let first = clicks.first else { return [] }
    var (way, opacity): ([ProgressStep], [ProgressStep]) = ([], [])
    for (index, click) in clicks.enumerated() {
      let (previous, next): (Time?, Time?) = (clicks.prefix(index).last?.time, clicks.dropFirst(index + 1).first?.time)
      let gap: Time = previous.map { click.time - $0 } ?? Self.maxWait
      let arrival: Time = click.time - min(Self.aimTime, gap / 4)
      let duration: Time = min(Self.glideTime, gap / 2)
      way.append(ProgressStep(begin: arrival - duration, duration: duration, target: Double(index + 1)))
      if gap >= Self.maxWait {
        opacity.append(ProgressStep(begin: arrival - duration - Self.fadeTime, duration: Self.fadeTime, target: 1))
      }
      if next.map({ $0 - click.time >= Self.maxWait }) ?? true {
        opacity.append(ProgressStep(begin: click.time + Self.stayTime, duration: Self.fadeTime, target: 0))
      }
    }
    let stops: [Point] = [first.point + Self.approach] + clicks.map(\.point)
    let pointer: Layer = Self.arrowhead.driven(by: [Progress(steps: way), Progress(steps: opacity)]) { layer, values in
      let leg: Int = Int(values[0]).clamped(to: 0...stops.count - 2)
      layer.position = stops[leg].blended(with: stops[leg + 1], by: values[0] - Double(leg))
      layer.opacity = values[1]
    }
    return clicks.map(Self.ring) + [pointer]
  }

  /// Black inside white, so that it shows on light and on dark. Its tip is its origin.
  private static var arrowhead: Layer {
    let outline = Path(polygon: [Point(1, 1.5), Point(5.5, 22), Point(10.5, 14.5), Point(19, 12.5)])
    let parts: [Layer] = [(Color.white, 5.5), (Color(white: 0.07), 2)].map { color, width in
      var shape = ShapeContent(path: outline, fillColor: color)
      (shape.strokeColor, shape.stroke.width, shape.stroke.join) = (color, width, .round)
      return Layer(frame: Rect(size: .zero), content: shape)
    }
    return Layer(name: "pointer", frame: Rect(size: .zero), sublayers: parts).withMarkShadow
  }

  private static func ring(at time: Time, around point: Point) -> Layer {
    let spread = Progress(steps: [ProgressStep(begin: time, duration: ringTime, easing: .easeOut, target: 1)])
    return Layer(name: "click", frame: Rect(origin: point, size: .zero)).with {
      ($0.backgroundColor, $0.borderColor, $0.borderWidth) = (Color.mark.withAlpha(0.25), .mark, 2.5)
      $0.presence = Presence(entrance: Presence.Change(at: time), exit: Presence.Change(at: time + ringTime))
    }.driven(by: spread) { layer, share in
      layer.cornerRadius = 11 + 19 * share
      layer.frame = Rect(origin: point, size: .zero).grown(by: layer.cornerRadius)
      layer.opacity = 1 - share * share
    }
  }
}
