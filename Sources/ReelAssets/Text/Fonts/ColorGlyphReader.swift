#if Text
  import CFreeType
  import ReelGraphics

  /// Turns a glyph of a `COLR` table into a display node, in the font's units with y up.
  ///
  /// Of version 1, gradients are padded and concentric, and blend modes are drawn as source-over.
  struct ColorGlyphReader {
    /// Paints may refer to one another, so a font could go on for ever.
    private static let mostPaints: Int = 20_000
    private static let mostLevels: Int = 32

    /// 1 as an `FT_F2Dot14`.
    private static let shortFixedOne: Double = 16384

    private let font: FreeTypeFace
    private var palette: [Color] = []
    private var paintCount: Int = 0

    /// What a paint that no outline clips may cover.
    private let everywhere: Shape

    init(_ font: FreeTypeFace) {
      self.font = font
      everywhere = .box(RoundedRect(Rect(size: .zero).grown(by: 4 * Double(font.face.pointee.units_per_EM))))
      var description = FT_Palette_Data()
      var entries: UnsafeMutablePointer<FT_Color>?
      guard FT_Palette_Data_Get(font.face, &description) == 0, FT_Palette_Select(font.face, 0, &entries) == 0 else {
        return
      }
      palette = UnsafeBufferPointer(start: entries, count: entries == nil ? 0 : Int(description.num_palette_entries))
        .map {
          Color(
            red: Double($0.red) / 255, green: Double($0.green) / 255, blue: Double($0.blue) / 255,
            alpha: Double($0.alpha) / 255)
        }
    }

    /// Nil for a glyph that has no colours of its own.
    mutating func picture(of glyph: UInt32) -> DisplayNode? {
      paintCount = 0
      if let root = rootPaint(of: glyph) { return node(root, in: nil, level: 0) }
      var iterator = FT_LayerIterator()
      var (layer, entry): (FT_UInt, FT_UInt) = (0, 0)
      var layers: [DisplayNode] = []
      while FT_Get_Color_Glyph_Layer(font.face, glyph, &layer, &entry, &iterator) != 0 {
        layers.append(.fill(.path(font.outline(of: layer), .nonZero), with: .color(color(Int(entry)))))
      }
      return layers.isEmpty ? nil : .group(layers)
    }

    private func rootPaint(of glyph: UInt32) -> FT_OpaquePaint? {
      var root = FT_OpaquePaint()
      return FT_Get_Color_Glyph_Paint(font.face, glyph, FT_COLOR_NO_ROOT_TRANSFORM, &root) != 0 ? root : nil
    }

    /// The paint inside `outline`, or everywhere.
    private mutating func node(_ opaque: FT_OpaquePaint, in outline: Path?, level: Int) -> DisplayNode {
      var paint = FT_COLR_Paint()
      paintCount += 1
      guard paintCount <= Self.mostPaints, level < Self.mostLevels, FT_Get_Paint(font.face, opaque, &paint) != 0 else {
        return .empty
      }
      let area: Shape = outline.map { .path($0, .nonZero) } ?? everywhere
      if let fill = fill(paint) { return .fill(area, with: fill) }
      if let (inner, transform) = Self.transform(paint) {
        guard let inverse = transform.inverse else { return .empty }
        return node(inner, in: outline?.mapPoints(inverse.apply), level: level + 1).transformed(by: transform)
      }
      let whole: DisplayNode = combination(paint, level: level + 1)
      return outline == nil ? whole : whole.masked(by: .fill(area, with: .color(.black)))
    }

    private mutating func combination(_ paint: FT_COLR_Paint, level: Int) -> DisplayNode {
      switch paint.format {
      case FT_COLR_PAINTFORMAT_GLYPH:
        return node(paint.u.glyph.paint, in: font.outline(of: paint.u.glyph.glyphID), level: level)
      case FT_COLR_PAINTFORMAT_COLR_GLYPH:
        return rootPaint(of: paint.u.colr_glyph.glyphID).map { node($0, in: nil, level: level) } ?? .empty
      case FT_COLR_PAINTFORMAT_COLR_LAYERS:
        var iterator: FT_LayerIterator = paint.u.colr_layers.layer_iterator
        var layer = FT_OpaquePaint()
        var layers: [DisplayNode] = []
        while FT_Get_Paint_Layers(font.face, &iterator, &layer) != 0 {
          layers.append(node(layer, in: nil, level: level))
        }
        return .group(layers)
      case FT_COLR_PAINTFORMAT_COMPOSITE:
        let source: DisplayNode = node(paint.u.composite.source_paint, in: nil, level: level)
        let backdrop: DisplayNode = node(paint.u.composite.backdrop_paint, in: nil, level: level)
        return switch paint.u.composite.composite_mode {
        case FT_COLR_COMPOSITE_SRC_IN: source.masked(by: backdrop)
        case FT_COLR_COMPOSITE_DEST_IN: backdrop.masked(by: source)
        case FT_COLR_COMPOSITE_SRC_OUT: source.masked(by: backdrop, isInverted: true)
        case FT_COLR_COMPOSITE_DEST_OUT: backdrop.masked(by: source, isInverted: true)
        case FT_COLR_COMPOSITE_DEST_OVER: .group([source, backdrop])
        // Noto shades its flags with it, and they look right without.
        case FT_COLR_COMPOSITE_SOFT_LIGHT: backdrop
        default: .group([backdrop, source])
        }
      default:
        return .empty
      }
    }

    private func fill(_ paint: FT_COLR_Paint) -> Paint? {
      switch paint.format {
      case FT_COLR_PAINTFORMAT_SOLID:
        return .color(color(paint.u.solid.color))
      case FT_COLR_PAINTFORMAT_LINEAR_GRADIENT:
        let line: FT_PaintLinearGradient = paint.u.linear_gradient
        let start: Point = Self.point(line.p0.x, line.p0.y)
        let axis: Point = Self.point(line.p1.x, line.p1.y) - start
        // Each colour lies along the line from p0 to p2.
        let normal: Point = (Self.point(line.p2.x, line.p2.y) - start).perpendicular
        let end: Point = start + (normal.length > 0 ? normal * (axis.dot(normal) / normal.dot(normal)) : axis)
        return gradient(.axial, line.colorline, from: start, to: end)
      case FT_COLR_PAINTFORMAT_RADIAL_GRADIENT:
        let circles: FT_PaintRadialGradient = paint.u.radial_gradient
        let center: Point = Self.point(circles.c1.x, circles.c1.y)
        return gradient(
          .radial, circles.colorline, from: center, to: center + Self.point(circles.r1, circles.r1),
          firstLocation: Double(circles.r0) / Double(max(circles.r1, 1)))
      case FT_COLR_PAINTFORMAT_SWEEP_GRADIENT:
        let center: Point = Self.point(paint.u.sweep_gradient.center.x, paint.u.sweep_gradient.center.y)
        return gradient(.conic, paint.u.sweep_gradient.colorline, from: center, to: center + Point(1, 0))
      default:
        return nil
      }
    }

    private func gradient(
      _ kind: Gradient.Geometry, _ line: FT_ColorLine, from start: Point, to end: Point, firstLocation: Double = 0
    ) -> Paint {
      var iterator: FT_ColorStopIterator = line.color_stop_iterator
      var stop = FT_ColorStop()
      // FreeType 2.13 widened the offset from an `FT_F2Dot14` to an `FT_Fixed`.
      let one: Double = MemoryLayout.size(ofValue: stop.stop_offset) == 2 ? Self.shortFixedOne : FreeTypeFace.fixedOne
      var stops: [(location: Double, color: Color)] = []
      while FT_Get_Colorline_Stops(font.face, &stop, &iterator) != 0 {
        stops.append((firstLocation.blended(with: 1, by: Double(stop.stop_offset) / one), color(stop.color)))
      }
      guard stops.count > 1 else { return .color(stops.first?.color ?? .clear) }
      stops.sort { $0.location < $1.location }
      var gradient = Gradient(colors: stops.map(\.color))
      gradient.locations = stops.map(\.location)
      (gradient.kind, gradient.startPoint, gradient.endPoint) = (kind, start, end)
      return .gradient(gradient, in: Rect(size: Size(1, 1)))
    }

    private static func transform(_ paint: FT_COLR_Paint) -> (FT_OpaquePaint, Transform)? {
      func map(_ x: Point, _ y: Point, about center: Point) -> Transform {
        Transform(translation: center * -1)
          .followed(by: Transform(x: Transform.Row(x.x, x.y, center.x), y: Transform.Row(y.x, y.y, center.y)))
      }
      /// An angle is in half turns.
      func direction(_ angle: FT_Fixed) -> Point {
        Maths.direction(degrees: 180 * Double(angle) / FreeTypeFace.fixedOne)
      }
      switch paint.format {
      case FT_COLR_PAINTFORMAT_TRANSFORM:
        let affine: FT_Affine23 = paint.u.transform.affine
        let linear: Transform = map(point(affine.xx, affine.xy), point(affine.yx, affine.yy), about: .zero)
        return (paint.u.transform.paint, linear.followed(by: Transform(translation: point(affine.dx, affine.dy))))
      case FT_COLR_PAINTFORMAT_TRANSLATE:
        return (paint.u.translate.paint, Transform(translation: point(paint.u.translate.dx, paint.u.translate.dy)))
      case FT_COLR_PAINTFORMAT_SCALE:
        let scale: FT_PaintScale = paint.u.scale
        let center: Point = point(scale.center_x, scale.center_y)
        return (scale.paint, map(point(scale.scale_x, 0), point(0, scale.scale_y), about: center))
      case FT_COLR_PAINTFORMAT_ROTATE:
        let turn: Point = direction(paint.u.rotate.angle)
        let center: Point = point(paint.u.rotate.center_x, paint.u.rotate.center_y)
        return (paint.u.rotate.paint, map(Point(turn.x, -turn.y), Point(turn.y, turn.x), about: center))
      case FT_COLR_PAINTFORMAT_SKEW:
        let skew: FT_PaintSkew = paint.u.skew
        let (across, up): (Point, Point) = (direction(skew.x_skew_angle), direction(skew.y_skew_angle))
        let center: Point = point(skew.center_x, skew.center_y)
        return (skew.paint, map(Point(1, -across.y / across.x), Point(up.y / up.x, 1), about: center))
      default:
        return nil
      }
    }

    private static func point(_ x: FT_Fixed, _ y: FT_Fixed) -> Point {
      Point(Double(x), Double(y)) * (1 / FreeTypeFace.fixedOne)
    }

    /// Black for the entry that means the text's own colour.
    private func color(_ entry: Int) -> Color { palette.indices.contains(entry) ? palette[entry] : .black }

    private func color(_ index: FT_ColorIndex) -> Color {
      let entry: Color = color(Int(index.palette_index))
      return entry.withAlpha(entry.alpha * (Double(index.alpha) / Self.shortFixedOne).clamped(to: 0...1))
    }
  }
#endif
