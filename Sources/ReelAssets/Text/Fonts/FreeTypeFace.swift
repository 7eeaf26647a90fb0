#if Text
  import CFreeType
  import CHarfBuzz
  import ReelGraphics

  /// A face that FreeType has open, in a library of its own so that any thread may take it over.
  final class FreeTypeFace {
    /// 1 as an `FT_Fixed`, which has 16 bits after the point.
    private static let fixedOne: Double = 65536

    /// "wght", the weight axis of a variable font.
    static let weightTag: UInt32 = 0x7767_6874

    let face: FT_Face
    private let library: FT_Library
    private let blob: OpaquePointer

    /// It shares the blob's memory. Nil if that is no font.
    init?(_ blob: OpaquePointer, index: Int) {
      var length: UInt32 = 0
      var library: FT_Library? = nil
      var face: FT_Face? = nil
      let bytes: UnsafePointer<UInt8>? = UnsafeRawPointer(hb_blob_get_data(blob, &length))?.assumingMemoryBound(
        to: UInt8.self)
      guard FT_Init_FreeType(&library) == 0, let library,
        FT_New_Memory_Face(library, bytes, Int(length), index, &face) == 0, let face
      else {
        FT_Done_FreeType(library)
        return nil
      }
      self.blob = hb_blob_reference(blob)
      self.library = library
      self.face = face
    }

    deinit {
      FT_Done_FreeType(library)
      hb_blob_destroy(blob)
    }

    var hasOutlines: Bool { face.pointee.face_flags & FT_FACE_FLAG_SCALABLE != 0 && face.pointee.units_per_EM > 0 }
    var hasColor: Bool { face.pointee.face_flags & FT_FACE_FLAG_COLOR != 0 }

    /// Sets a variable font's weight, and tells whether it has one to set.
    func vary(weight: Double) -> Bool {
      var description: UnsafeMutablePointer<FT_MM_Var>?
      guard FT_Get_MM_Var(face, &description) == 0, let description else { return false }
      defer { FT_Done_MM_Var(library, description) }
      let axes = UnsafeBufferPointer(start: description.pointee.axis, count: Int(description.pointee.num_axis))
      var coordinates: [FT_Fixed] = axes.map {
        $0.tag == Self.weightTag ? min(max(FT_Fixed(weight * Self.fixedOne), $0.minimum), $0.maximum) : $0.def
      }
      FT_Set_Var_Design_Coordinates(face, UInt32(axes.count), &coordinates)
      return axes.contains { $0.tag == Self.weightTag }
    }

    /// Unhinted, in the font's units with y up; empty for a glyph that cannot be read.
    func outline(of glyph: UInt32, thickenedBy strength: Int = 0) -> Path {
      guard hasOutlines, FT_Load_Glyph(face, glyph, FT_Int32(FT_LOAD_NO_SCALE)) == 0 else { return Path() }
      if strength > 0 { FT_Outline_EmboldenXY(&face.pointee.glyph.pointee.outline, strength, 0) }
      return Path(&face.pointee.glyph.pointee.outline)
    }

    /// The glyph's picture in the largest of a bitmap font's sizes, in ems with y down.
    func bitmapPicture(of glyph: UInt32) -> DisplayNode? {
      let sizes = UnsafeBufferPointer(start: face.pointee.available_sizes, count: Int(face.pointee.num_fixed_sizes))
      guard let largest = sizes.indices.max(by: { sizes[$0].y_ppem < sizes[$1].y_ppem }),
        FT_Select_Size(face, FT_Int(largest)) == 0, FT_Load_Glyph(face, glyph, FT_Int32(FT_LOAD_COLOR)) == 0
      else { return nil }
      let slot: FT_GlyphSlotRec = face.pointee.glyph.pointee
      let pixelsPerEm = Double(face.pointee.size.pointee.metrics.y_ppem)
      let bounds = PixelRect(width: Int(slot.bitmap.width), height: Int(slot.bitmap.rows))
      guard slot.bitmap.pixel_mode == FT_PIXEL_MODE_BGRA.rawValue, !bounds.isEmpty, pixelsPerEm > 0,
        let start = UnsafeRawPointer(slot.bitmap.buffer)
      else { return nil }
      let bitmap = Bitmap(unfilled: bounds)
      for y in bounds.rows {
        for x in bounds.columns {
          let offset: Int = y * Int(slot.bitmap.pitch) + x * MemoryLayout<Pixel>.stride
          bitmap[x, y] = Pixel(bgra: start.loadUnaligned(fromByteOffset: offset, as: Pixel.self))
        }
      }
      let frame = Rect(origin: Point(Double(slot.bitmap_left), -Double(slot.bitmap_top)), size: bounds.rect.size)
      return DisplayNode.fill(.box(RoundedRect(frame)), with: .image(Image(StillImage(bitmap)), in: frame))
        .transformed(by: Transform(scale: 1 / pixelsPerEm))
    }
  }
#endif
