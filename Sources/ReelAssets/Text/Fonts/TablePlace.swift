#if Text
  import CHarfBuzz
  import ReelGraphics

  /// A place in one of a font's tables, from which OpenType's big-endian numbers are read. Past the end they are 0.
  struct TablePlace {
    private let bytes: [UInt8]
    private var start: Int = 0

    /// The start of a table; nil if the face has none of that name.
    init?(_ tag: String, of face: OpaquePointer) {
      let blob: OpaquePointer? = hb_face_reference_table(face, hb_tag_from_string(tag, -1))
      defer { hb_blob_destroy(blob) }
      var length: UInt32 = 0
      guard let data = hb_blob_get_data(blob, &length), length > 0 else { return nil }
      bytes = Array(UnsafeRawBufferPointer(start: data, count: Int(length)))
    }

    func advanced(by offset: Int) -> TablePlace {
      var moved: TablePlace = self
      moved.start += offset
      return moved
    }

    func unsigned(at offset: Int, size: Int = 2) -> Int {
      bytes.dropFirst(start + offset).prefix(size).reduce(0) { $0 << 8 | Int($1) }
    }

    /// Where the offset that stands there leads, counted from this place.
    func following(at offset: Int, size: Int = 3) -> TablePlace { advanced(by: unsigned(at: offset, size: size)) }

    func signed(at offset: Int) -> Double { Double(Int16(truncatingIfNeeded: unsigned(at: offset))) }

    func point(at offset: Int) -> Point { Point(signed(at: offset), signed(at: offset + 2)) }

    /// An `F2DOT14`.
    func shortFixed(at offset: Int) -> Double { signed(at: offset) / 0x1p14 }

    func fixed(at offset: Int) -> Double { Double(Int32(truncatingIfNeeded: unsigned(at: offset, size: 4))) / 0x1p16 }
  }
#endif
