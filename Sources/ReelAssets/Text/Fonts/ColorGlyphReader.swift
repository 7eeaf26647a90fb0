#if Text
  import CHarfBuzz
  import ReelGraphics

  /// Turns a glyph of a `COLR` table into a display node, in the font's units with y up.
  ///
  /// Debian 12's FreeType has version 1 of the table switched off, and its HarfBuzz is older than it. Gradients are padded
  /// and concentric, and blend modes are drawn as source-over. The offsets are those of the OpenType specification.
  struct ColorGlyphReader {
    /// The first byte of a paint. A variable one has the next number, and begins with the same fields.
    private enum Format: Int {
      case layers = 1, solid = 2, linearGradient = 4, radialGradient = 6, sweepGradient = 8, glyph = 10, colorGlyph = 11
      case transform = 12, translate = 14, scale = 16, scaleAroundCenter = 18, uniformScale = 20
      case uniformScaleAroundCenter = 22, rotate = 24, rotateAroundCenter = 26, skew = 28, skewAroundCenter = 30
      case composite = 32
    }

    private enum CompositeMode: Int {
      case destinationOver = 4, sourceIn, destinationIn, sourceOut, destinationOut
      case softLight = 20
    }

    /// Paints may refer to one another, so a font could go on for ever.
    private static let maxPaints: Int = 20_000
    private static let maxLevels: Int = 32
    private static let maxStops: Int = 256

    private let table: TablePlace
    private let outlines: FreeTypeFace
    private let palette: [Color]
    private var paintCount: Int = 0

    /// What a paint that no outline clips may cover.
    private let everywhere: Shape

    /// Nil for a face without the table.
    init?(_ face: OpaquePointer, outlines: FreeTypeFace) {
      guard let table = TablePlace("COLR", of: face) else { return nil }
      self.table = table
      self.outlines = outlines
      let reach: Double = 4 * Double(hb_face_get_upem(face))
      everywhere = .box(RoundedRect(Rect(x: -reach, y: -reach, width: 2 * reach, height: 2 * reach)))
      var count: UInt32 = hb_ot_color_palette_get_colors(face, 0, 0, nil, nil)
      var entries: [hb_color_t] = Array(repeating: 0, count: Int(count))
      hb_ot_color_palette_get_colors(face, 0, 0, &count, &entries)
      palette = entries.map { entry in
        func level(_ channel: (hb_color_t) -> UInt8) -> Double { Double(channel(entry)) / 255 }
        return Color(
          red: level(hb_color_get_red), green: level(hb_color_get_green), blue: level(hb_color_get_blue),
          alpha: level(hb_color_get_alpha))
      }
    }

    /// Nil for a glyph that has no colours of its own.
    mutating func picture(of glyph: Int) -> DisplayNode? {
      paintCount = 0
      if let root = rootPaint(of: glyph) { return node(root, in: nil, level: 0) }
      guard let record = Self.record(of: glyph, in: table.following(at: 4, size: 4), count: table.unsigned(at: 2))
      else {
        return nil
      }
      let layers: TablePlace = table.following(at: 8, size: 4).advanced(by: 4 * record.unsigned(at: 2))
      return .group(
        (0..<record.unsigned(at: 4)).map { index in
          let outline: Path = outlines.outline(of: UInt32(layers.unsigned(at: 4 * index)))
          return .fill(.path(outline, .nonZero), with: .color(color(layers.unsigned(at: 4 * index + 2))))
        })
    }

    private func rootPaint(of glyph: Int) -> TablePlace? {
      guard table.unsigned(at: 0) == 1, table.unsigned(at: 14, size: 4) > 0 else { return nil }
      let list: TablePlace = table.following(at: 14, size: 4)
      return Self.record(of: glyph, in: list.advanced(by: 4), count: list.unsigned(at: 0, size: 4))
        .map { list.advanced(by: $0.unsigned(at: 2, size: 4)) }
    }

    /// In both versions a record has six bytes, and the records are in the order of their glyphs.
    private static func record(of glyph: Int, in records: TablePlace, count: Int) -> TablePlace? {
      let index: Int = (0..<count).partitionPoint { records.unsigned(at: 6 * $0) >= glyph }
      return index < count && records.unsigned(at: 6 * index) == glyph ? records.advanced(by: 6 * index) : nil
    }

    /// The paint inside `outline`, or everywhere.
    private mutating func node(_ paint: TablePlace, in outline: Path?, level: Int) -> DisplayNode {
      let code: Int = paint.unsigned(at: 0, size: 1)
      paintCount += 1
      guard paintCount <= Self.maxPaints, level < Self.maxLevels,
        let format = Format(rawValue: code) ?? Format(rawValue: code - 1)
      else { return .empty }
      let area: Shape = outline.map { .path($0, .nonZero) } ?? everywhere
      if let fill = fill(paint, format, isVariable: format.rawValue != code) { return .fill(area, with: fill) }
      if let transform = Self.transform(paint, format) {
        guard let inverse = transform.inverse else { return .empty }
        return node(paint.following(at: 1), in: outline?.mapPoints(inverse.apply), level: level + 1)
          .transformed(by: transform)
      }
      let whole: DisplayNode = combination(paint, format, level: level + 1)
      return outline == nil ? whole : whole.masked(by: .fill(area, with: .color(.black)))
    }

    private mutating func combination(_ paint: TablePlace, _ format: Format, level: Int) -> DisplayNode {
      switch format {
      case .glyph:
        return node(paint.following(at: 1), in: outlines.outline(of: UInt32(paint.unsigned(at: 4))), level: level)
      case .colorGlyph:
        return rootPaint(of: paint.unsigned(at: 1)).map { node($0, in: nil, level: level) } ?? .empty
      case .layers:
        let (list, first): (TablePlace, Int) = (table.following(at: 18, size: 4), paint.unsigned(at: 2, size: 4))
        return .group(
          (first..<first + paint.unsigned(at: 1, size: 1)).map {
            node(list.following(at: 4 + 4 * $0, size: 4), in: nil, level: level)
          })
      default:
        let source: DisplayNode = node(paint.following(at: 1), in: nil, level: level)
        let backdrop: DisplayNode = node(paint.following(at: 5), in: nil, level: level)
        return switch CompositeMode(rawValue: paint.unsigned(at: 4, size: 1)) {
        case .sourceIn: source.masked(by: backdrop)
        case .destinationIn: backdrop.masked(by: source)
        case .sourceOut: source.masked(by: backdrop, isInverted: true)
        case .destinationOut: backdrop.masked(by: source, isInverted: true)
        case .destinationOver: .group([source, backdrop])
        // Noto shades its flags with it, and they look right without.
        case .softLight: backdrop
        case nil: .group([backdrop, source])
        }
      }
    }

    private func fill(_ paint: TablePlace, _ format: Format, isVariable: Bool) -> Paint? {
      var gradient = Gradient()
      var firstLocation: Double = 0
      switch format {
      case .solid:
        return .color(color(at: paint.advanced(by: 1)))
      case .linearGradient:
        let start: Point = paint.point(at: 4)
        // Each colour lies along the line from the first point to the third.
        let (axis, normal): (Point, Point) = (paint.point(at: 8) - start, (paint.point(at: 12) - start).perpendicular)
        gradient.startPoint = start
        gradient.endPoint = start + (normal.length > 0 ? normal * (axis.dot(normal) / normal.dot(normal)) : axis)
      case .radialGradient:
        let radius = Double(max(1, paint.unsigned(at: 14)))
        (gradient.kind, gradient.startPoint) = (.radial, paint.point(at: 10))
        gradient.endPoint = gradient.startPoint + Point(radius, radius)
        firstLocation = Double(paint.unsigned(at: 8)) / radius
      case .sweepGradient:
        (gradient.kind, gradient.startPoint) = (.conic, paint.point(at: 4))
        gradient.endPoint = gradient.startPoint + Point(1, 0)
      default:
        return nil
      }
      let line: TablePlace = paint.following(at: 1)
      let stops: [TablePlace] = (0..<min(line.unsigned(at: 1), Self.maxStops))
        .map { line.advanced(by: 3 + $0 * (isVariable ? 10 : 6)) }.sorted { $0.signed(at: 0) < $1.signed(at: 0) }
      gradient.colors = stops.map { color(at: $0.advanced(by: 2)) }
      gradient.locations = stops.map { firstLocation.blended(with: 1, by: $0.shortFixed(at: 0)) }
      return stops.count > 1 ? .gradient(gradient, in: Rect(size: Size(1, 1))) : .color(gradient.colors.first ?? .clear)
    }

    private static func transform(_ paint: TablePlace, _ format: Format) -> Transform? {
      func map(_ x: (Double, Double), _ y: (Double, Double), centerAt offset: Int?) -> Transform {
        let center: Point = offset.map(paint.point) ?? .zero
        return Transform(translation: center * -1)
          .followed(by: Transform(x: Transform.Row(x.0, x.1, center.x), y: Transform.Row(y.0, y.1, center.y)))
      }
      let (first, second): (Double, Double) = (paint.shortFixed(at: 4), paint.shortFixed(at: 6))
      // An angle is in half turns.
      let (turn, tilt): (Point, Point) = (Maths.direction(degrees: 180 * first), Maths.direction(degrees: 180 * second))
      switch format {
      case .transform:
        let terms: [Double] = (0..<6).map { paint.following(at: 4).fixed(at: 4 * $0) }
        return Transform(x: Transform.Row(terms[0], terms[2], terms[4]), y: Transform.Row(terms[1], terms[3], terms[5]))
      case .translate:
        return Transform(translation: paint.point(at: 4))
      case .scale, .scaleAroundCenter:
        return map((first, 0), (0, second), centerAt: format == .scale ? nil : 8)
      case .uniformScale, .uniformScaleAroundCenter:
        return map((first, 0), (0, first), centerAt: format == .uniformScale ? nil : 6)
      case .rotate, .rotateAroundCenter:
        return map((turn.x, -turn.y), (turn.y, turn.x), centerAt: format == .rotate ? nil : 6)
      case .skew, .skewAroundCenter:
        return map((1, -turn.y / turn.x), (tilt.y / tilt.x, 1), centerAt: format == .skew ? nil : 8)
      default:
        return nil
      }
    }

    /// Black for the entry that means the text's own colour.
    private func color(_ entry: Int) -> Color { palette.indices.contains(entry) ? palette[entry] : .black }

    /// An entry of the palette, and then an alpha.
    private func color(at place: TablePlace) -> Color {
      let entry: Color = color(place.unsigned(at: 0))
      return entry.withAlpha(entry.alpha * place.shortFixed(at: 2).clamped(to: 0...1))
    }
  }
#endif
