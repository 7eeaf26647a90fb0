#if Text
  import CFreeType
  import CHarfBuzz
  import ReelGraphics

  /// One face at one weight and slant: HarfBuzz places its glyphs, and FreeType reads them. Its lengths are ems.
  final class Font {
    struct Metrics {
      let ascent: Double

      /// Below the baseline, and positive.
      let descent: Double

      /// Between the bottom of one line and the top of the next.
      let leading: Double
    }

    /// What decides the glyphs of a piece of text.
    struct Shaping: Hashable {
      /// The piece is `range` of these; the others are the letters that it may join.
      let scalars: [UInt32]
      let range: Range<Int>
      let isRightToLeft: Bool
      let language: Language?

      /// In HarfBuzz's notation.
      let features: [String]
    }

    struct ShapedGlyph {
      let glyph: Glyph
      let isMissing: Bool

      /// The index in the piece of the first scalar of its cluster.
      let cluster: Int
      let offset: Point
      let advance: Double
    }

    // What FreeType's own synthesis uses: a slope of 12 degrees, and strokes thicker by a 24th of an em.
    private static let obliqueSlope: Double = 0.2126
    private static let boldThickening: Double = 1.0 / 24
    private static let lightestBold: Double = 600

    let metrics: Metrics
    private let face: FreeTypeFace
    private let shaper: OpaquePointer
    private let emsPerUnit: Double
    private let slope: Double

    /// In the font's units.
    private let thickening: Int
    private var colorGlyphs: ColorGlyphReader?
    private var glyphs: [UInt32: Glyph] = [:]
    private var shaped: BoundedCache<Shaping, [ShapedGlyph]> = BoundedCache(budget: 100_000)

    init(_ source: FontFace, for request: FontRequest) throws(AssetError) {
      let shaperFace: OpaquePointer = hb_face_create(source.file.blob, UInt32(source.index))
      defer { hb_face_destroy(shaperFace) }
      guard hb_face_get_glyph_count(shaperFace) > 0, let style = source.file.style(ofFace: source.index),
        let face = FreeTypeFace(source.file.blob, index: source.index)
      else { throw FontFile.refusal }
      guard face.hasOutlines || face.hasColor else { throw AssetError("has only bitmaps, which cannot be scaled") }
      self.face = face
      colorGlyphs = ColorGlyphReader(shaperFace, outlines: face)
      shaper = hb_font_create(shaperFace)
      emsPerUnit = 1 / Double(hb_face_get_upem(shaperFace))
      var extents = hb_font_extents_t()
      hb_font_get_h_extents(shaper, &extents)
      if face.hasOutlines {
        (extents.ascender, extents.descender) = (Int32(face.face.pointee.ascender), Int32(face.face.pointee.descender))
        extents.line_gap = Int32(face.face.pointee.height) - extents.ascender + extents.descender
      }
      metrics = Metrics(
        ascent: Double(extents.ascender) * emsPerUnit, descent: -Double(extents.descender) * emsPerUnit,
        leading: Double(extents.line_gap) * emsPerUnit)

      let isVariable: Bool = face.vary(weight: request.weight)
      hb_font_set_variations(shaper, [hb_variation_t(tag: FreeTypeFace.weightTag, value: Float(request.weight))], 1)
      let lacksBold: Bool = !isVariable && style.weight < Self.lightestBold && request.weight >= Self.lightestBold
      thickening = request.mayEmbolden && lacksBold && !face.hasColor ? Int(Self.boldThickening / emsPerUnit) : 0
      slope = request.isItalic && !style.isItalic ? Self.obliqueSlope : 0
    }

    deinit { hb_font_destroy(shaper) }

    var hasColor: Bool { face.hasColor || colorGlyphs != nil }

    /// The top and bottom of an underline, with y down.
    var underline: ClosedRange<Double> {
      rule(HB_OT_METRICS_TAG_UNDERLINE_OFFSET, thickness: HB_OT_METRICS_TAG_UNDERLINE_SIZE)
    }

    var strikethrough: ClosedRange<Double> {
      rule(HB_OT_METRICS_TAG_STRIKEOUT_OFFSET, thickness: HB_OT_METRICS_TAG_STRIKEOUT_SIZE)
    }

    /// Nil if it has no glyph for the scalar.
    func advance(of scalar: Unicode.Scalar) -> Double? {
      var glyph: hb_codepoint_t = 0
      guard hb_font_get_nominal_glyph(shaper, scalar.value, &glyph) != 0 else { return nil }
      return Double(hb_font_get_glyph_h_advance(shaper, glyph)) * emsPerUnit
    }

    /// From left to right. A piece is shaped once, however many texts have it.
    func glyphs(for shaping: Shaping) -> [ShapedGlyph] {
      if let known = shaped[shaping] { return known }
      let buffer: OpaquePointer = hb_buffer_create()
      defer { hb_buffer_destroy(buffer) }
      let start: Int = shaping.range.lowerBound
      hb_buffer_add_utf32(
        buffer, shaping.scalars, Int32(shaping.scalars.count), UInt32(start), Int32(shaping.range.count))
      hb_buffer_set_direction(buffer, shaping.isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR)
      // Left unset, the language would come from the locale.
      hb_buffer_set_language(buffer, hb_language_from_string(shaping.language?.tag ?? "und", -1))
      hb_buffer_guess_segment_properties(buffer)
      let features: [hb_feature_t] = shaping.features.map { name in
        var feature = hb_feature_t()
        hb_feature_from_string(name, -1, &feature)
        return feature
      }
      hb_shape(shaper, buffer, features, UInt32(features.count))
      let count = Int(hb_buffer_get_length(buffer))
      let infos = UnsafeBufferPointer(start: hb_buffer_get_glyph_infos(buffer, nil), count: count)
      let places = UnsafeBufferPointer(start: hb_buffer_get_glyph_positions(buffer, nil), count: count)
      let result: [ShapedGlyph] = zip(infos, places).map { info, place in
        ShapedGlyph(
          glyph: glyph(info.codepoint), isMissing: info.codepoint == 0, cluster: Int(info.cluster) - start,
          offset: Point(Double(place.x_offset), -Double(place.y_offset)) * emsPerUnit,
          advance: (Double(place.x_advance) + Double(place.x_advance == 0 ? 0 : thickening)) * emsPerUnit)
      }
      shaped.insert(result, for: shaping, cost: count)
      return result
    }

    private func glyph(_ id: UInt32) -> Glyph {
      if let known = glyphs[id] { return known }
      let toEms = Transform(x: Transform.Row(emsPerUnit, 0, 0), y: Transform.Row(0, -emsPerUnit, 0))
      let picture: DisplayNode? =
        hasColor ? colorGlyphs?.picture(of: Int(id))?.transformed(by: toEms) ?? face.bitmapPicture(of: id) : nil
      let outline: Path = picture == nil ? face.outline(of: id, thickenedBy: thickening) : Path()
      let glyph = Glyph(outline: outline.mapPoints { Point($0.x + slope * $0.y, -$0.y) * emsPerUnit }, picture: picture)
      glyphs[id] = glyph
      return glyph
    }

    private func rule(_ top: hb_ot_metrics_tag_t, thickness: hb_ot_metrics_tag_t) -> ClosedRange<Double> {
      func ems(_ metric: hb_ot_metrics_tag_t) -> Double {
        var units: hb_position_t = 0
        hb_ot_metrics_get_position_with_fallback(shaper, metric, &units)
        return Double(units) * emsPerUnit
      }
      return -ems(top)...(-ems(top) + abs(ems(thickness)))
    }
  }
#endif
