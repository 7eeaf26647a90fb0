#if Text
  import CFreeType
  import CHarfBuzz
  import ReelGraphics

  /// One font file: HarfBuzz places its glyphs, and FreeType reads their outlines, unhinted.
  final class Font {
    struct Glyph {
      /// 0 where the font has none for the character.
      let id: UInt32

      /// The index of the scalar that it comes from.
      let cluster: Int
      let offset: Point
      let advance: Double
    }

    /// "wght", the weight axis of a variable font.
    private static let weightTag: UInt32 = 0x7767_6874

    /// Fontconfig's index has the face in its low 16 bits, and a variable font's named instance above them.
    private static let faceIndexMask: Int = 0xFFFF

    /// 1 as an `FT_Fixed`, which has 16 bits after the point.
    private static let fixedOne: Double = 65536

    let metrics: FontMetrics
    private let blob: OpaquePointer
    private let shaper: OpaquePointer
    private let library: FT_Library
    private let face: FT_Face
    private let emsPerUnit: Double
    private var outlines: [UInt32: Path] = [:]

    convenience init(path: String, index: Int, weight: Double) throws(AssetError) {
      try self.init(blob: hb_blob_create_from_file(path), index: index & Self.faceIndexMask, weight: weight)
    }

    convenience init(bytes: [UInt8], weight: Double) throws(AssetError) {
      let blob: OpaquePointer = bytes.withUnsafeBytes {
        hb_blob_create(
          $0.baseAddress?.assumingMemoryBound(to: CChar.self), UInt32($0.count), HB_MEMORY_MODE_DUPLICATE, nil, nil)
      }
      try self.init(blob: blob, index: 0, weight: weight)
    }

    /// Takes over the blob, whose memory FreeType shares.
    private init(blob: OpaquePointer, index: Int, weight: Double) throws(AssetError) {
      var length: UInt32 = 0
      var library: FT_Library? = nil
      var face: FT_Face? = nil
      let bytes: UnsafePointer<UInt8>? = UnsafeRawPointer(hb_blob_get_data(blob, &length))?.assumingMemoryBound(
        to: UInt8.self)
      let shaperFace: OpaquePointer = hb_face_create(blob, UInt32(index))
      defer { hb_face_destroy(shaperFace) }
      guard hb_face_get_glyph_count(shaperFace) > 0, FT_Init_FreeType(&library) == 0, let library,
        FT_New_Memory_Face(library, bytes, Int(length), index, &face) == 0, let face, face.pointee.units_per_EM > 0
      else {
        FT_Done_FreeType(library)
        hb_blob_destroy(blob)
        throw AssetError("is not a TrueType or OpenType font with outlines")
      }
      self.blob = blob
      self.library = library
      self.face = face
      shaper = hb_font_create(shaperFace)
      let scale: Double = 1 / Double(face.pointee.units_per_EM)
      emsPerUnit = scale
      metrics = FontMetrics(
        ascent: Double(face.pointee.ascender) * scale, descent: -Double(face.pointee.descender) * scale,
        lineHeight: Double(face.pointee.height) * scale)
      vary(weight: weight)
    }

    deinit {
      FT_Done_FreeType(library)
      hb_font_destroy(shaper)
      hb_blob_destroy(blob)
    }

    func covers(_ scalars: [Unicode.Scalar]) -> Bool {
      scalars.allSatisfy { FT_Get_Char_Index(face, FT_ULong($0.value)) != 0 }
    }

    /// The glyphs for a part of a line, from left to right. The rest of the line is their context.
    func shape(_ line: [UInt32], range: Range<Int>, isRightToLeft: Bool, hasMonospacedDigits: Bool) -> [Glyph] {
      let buffer: OpaquePointer = hb_buffer_create()
      defer { hb_buffer_destroy(buffer) }
      hb_buffer_add_utf32(buffer, line, Int32(line.count), UInt32(range.lowerBound), Int32(range.count))
      hb_buffer_set_direction(buffer, isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR)
      // Left unset, the language would come from the locale.
      hb_buffer_set_language(buffer, hb_language_from_string("und", -1))
      hb_buffer_guess_segment_properties(buffer)
      var tabular = hb_feature_t()
      hb_feature_from_string("tnum", -1, &tabular)
      hb_shape(shaper, buffer, &tabular, hasMonospacedDigits ? 1 : 0)
      let count = Int(hb_buffer_get_length(buffer))
      let infos = UnsafeBufferPointer(start: hb_buffer_get_glyph_infos(buffer, nil), count: count)
      let places = UnsafeBufferPointer(start: hb_buffer_get_glyph_positions(buffer, nil), count: count)
      return zip(infos, places).map { info, place in
        Glyph(
          id: info.codepoint, cluster: Int(info.cluster),
          offset: Point(Double(place.x_offset), -Double(place.y_offset)) * emsPerUnit,
          advance: Double(place.x_advance) * emsPerUnit)
      }
    }

    /// In ems, with y down; empty for a glyph that cannot be read.
    func outline(of glyph: UInt32) -> Path {
      if let known = outlines[glyph] { return known }
      let isLoaded: Bool = FT_Load_Glyph(face, glyph, FT_Int32(FT_LOAD_NO_SCALE)) == 0
      let path: Path = isLoaded ? Path(&face.pointee.glyph.pointee.outline) : Path()
      let scaled: Path = path.mapPoints { Point($0.x, -$0.y) * emsPerUnit }
      outlines[glyph] = scaled
      return scaled
    }

    private func vary(weight: Double) {
      var description: UnsafeMutablePointer<FT_MM_Var>?
      guard FT_Get_MM_Var(face, &description) == 0, let description else { return }
      defer { FT_Done_MM_Var(library, description) }
      let axes = UnsafeBufferPointer(start: description.pointee.axis, count: Int(description.pointee.num_axis))
      var coordinates: [FT_Fixed] = axes.map {
        $0.tag == Self.weightTag ? min(max(FT_Fixed(weight * Self.fixedOne), $0.minimum), $0.maximum) : $0.def
      }
      FT_Set_Var_Design_Coordinates(face, UInt32(axes.count), &coordinates)
      hb_font_set_variations(shaper, [hb_variation_t(tag: Self.weightTag, value: Float(weight))], 1)
    }
  }
#endif
