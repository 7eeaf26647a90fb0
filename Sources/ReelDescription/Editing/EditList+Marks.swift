import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension EditList {
  /// What is drawn on the picture, on a canvas of the crop's size, in the edited time.
  func marks() throws -> [Layer] {
    let unit: Double = crop.size.markUnit
    let camera = Camera(
      zooms: zooms.map { ($0.during, $0.target.moved(by: crop.origin * -1)) }, size: crop.size,
      within: Rect(size: crop.size))
    func place(_ point: Point, in unit: Double) -> Point { (point - crop.origin) * (1 / unit) }
    func scaled(_ layers: [Layer], by factor: Double) -> Layer {
      Layer(frame: Rect(size: .zero), sublayers: layers).with { $0.transform.scale = Point(factor, factor) }
    }
    var (under, hands, clicks): ([Layer], [Layer], [(time: Time, point: Point)]) = ([], [], [])
    for (edit, during) in shown {
      switch edit.action {
      case .spotlight(let rect):
        let light: Layer = .spotlight(on: rect.moved(by: crop.origin * -1), in: Rect(size: crop.size), unit: unit)
        under.insert(light.shown(during: during, of: map.length), at: 0)
      case .arrow(let point):
        // Under a zoom it keeps to what is seen, and to its size on the screen.
        let window: Rect = camera.window(at: (during.lowerBound + during.upperBound) / 2)
        let own: Double = unit * window.width / crop.width
        let room: Rect = Transform(scale: 1 / own).bounds(of: window)
        under.append(
          scaled(try edit.arrow(to: place(point, in: own), in: room, during: during), by: own).shown(
            during: during, of: map.length))
      case .touch(let points):
        hands.append(
          Touch(through: points.map { place($0, in: unit) }, begin: during.lowerBound, duration: edit.duration).layer)
      case .click(let point):
        clicks.append((during.lowerBound, place(point, in: unit)))
      default:
        break
      }
    }
    hands += Pointer(clicks: clicks).layers
    return under + (hands.isEmpty ? [] : [scaled(hands, by: unit)])
  }

  /// Those that are there together at one edge are stacked.
  func captions(in area: Rect) throws -> [Layer] {
    let unit: Double = area.size.markUnit
    var placed: [(during: Range<Time>, isAtTop: Bool, reach: Double)] = []
    return try shown.compactMap { edit, during in
      guard case .caption(let text) = edit.action else { return nil }
      let room = Size(min(area.width - 32 * unit, 640 * unit), area.height / 3)
      var pill: Layer = try edit.pill(
        text, key: "caption", fontSize: 22 * unit, in: room, color: "rgba(20, 20, 24, 0.88)")
      let isAtTop: Bool = edit.written.place == .top
      let taken: Double? = placed.filter { $0.isAtTop == isAtTop && $0.during.overlaps(during) }.map(\.reach).max()
      let margin: Double = taken.map { $0 + 8 * unit } ?? 0.07 * area.height
      placed.append((during, isAtTop, margin + pill.size.height))
      let y: Double = isAtTop ? area.minY + margin : area.maxY - margin - pill.size.height
      pill.frame = Rect(origin: Point((area.center.x - pill.size.width / 2).rounded(), y.rounded()), size: pill.size)
      return pill.shown(during: during, of: map.length)
    }
  }
}

extension CheckedEdit {
  fileprivate func arrow(to point: Point, in room: Rect, during: Range<Time>) throws -> [Layer] {
    let arrow = Arrow(to: point, in: room)
    guard let text = written.text else { return [arrow.layer(during: during)] }
    let inside: Rect = room.grown(by: -8)
    let red = Reel.Color(red: Color.mark.red, green: Color.mark.green, blue: Color.mark.blue)
    var label: Layer = try pill(
      text, key: "text", fontSize: 18, in: Size(min(260, inside.width), inside.height / 3), color: red)
    // Its edge touches the arrow's tail, unless that would put it outside the room.
    let half: Point = label.bounds.center
    let center: Point = arrow.tail + arrow.heading * min(half.x / abs(arrow.heading.x), half.y / abs(arrow.heading.y))
    label.position = Point(
      max(inside.minX + half.x, min(center.x, inside.maxX - half.x)),
      max(inside.minY + half.y, min(center.y, inside.maxY - half.y)))
    return [arrow.layer(during: during), label]
  }

  /// White text on a colour, with a faint edge for dark footage. It is as large as the text needs, within `room`.
  fileprivate func pill(_ words: String, key: String, fontSize: Double, in room: Size, color: Reel.Color) throws
    -> Layer
  {
    let origin = Origin(node: context[key].place.node)
    let text: Reel.Text = Reel.Text(
      words, font: Reel.Font(weight: .medium), fontSize: fontSize, foregroundColor: .white
    ).with {
      ($0.isMarkdown, $0.alignment, $0.numberOfLines, $0.minimumScaleFactor, $0.isBalanced) = (
        true, .center, 3, 0.4, true
      )
      ($0.isLocalized, $0.arguments) = (written.isLocalized, written.arguments)
    }
    let padding = Reel.Insets(vertical: 0.42 * fontSize, horizontal: 0.85 * fontSize)
    var pill = Reel.Layer(Reel.HStack(padding: padding))
    (pill.origin, pill.sublayers) = (origin, [Reel.Layer(text).with { $0.origin = origin }])
    (pill.backgroundColor, pill.cornerRadius) = (color, fontSize)
    (pill.borderColor, pill.borderWidth) = (Reel.Color(red: 1, green: 1, blue: 1, alpha: 0.22), fontSize / 20)
    let inner: Lowering = context[key].with { ($0.size, $0.layout) = (room, Lowering.Layout()) }
    return try ValueType.layer.lower(pill, inner).with {
      ($0.name, $0.provenance) = (key == "text" ? "label" : key, nil)
    }
  }
}

extension Size {
  /// The length of one of a mark's points on a picture of this size: about a phone's point, or a large one of a Mac's.
  fileprivate var markUnit: Double { (width * height).squareRoot() / 600 }
}
