#if Text
  import CFreeType
  import CHarfBuzz
#endif

/// One face of a font file.
struct FontFace: Hashable, Sendable {
  let file: FontFile
  let index: Int
}

/// A TrueType or OpenType font, or a collection of them, in memory. Files compare by identity.
package final class FontFile: Hashable, @unchecked Sendable {
  // Safe because nothing changes after `init`, and HarfBuzz counts a blob's references atomically.
  private var styles: [(weight: Double, isItalic: Bool)] = []

  #if Text
    static let refusal: AssetError = AssetError("is not a TrueType, OpenType or WOFF font, or is damaged")

    /// More than any real collection has.
    private static let maxFaces: UInt32 = 256

    let blob: OpaquePointer

    package convenience init(bytes: [UInt8]) throws(AssetError) {
      try self.init(taking: Self.blob(of: bytes))
    }

    convenience init(path: String) throws(AssetError) {
      guard let blob = hb_blob_create_from_file_or_fail(path) else { throw AssetError("cannot be read") }
      try self.init(taking: blob)
    }

    private init(taking original: OpaquePointer) throws(AssetError) {
      defer { hb_blob_destroy(original) }
      blob = hb_face_count(original) > 0 ? hb_blob_reference(original) : Self.blob(of: Self.unwrapping(original))
      styles = (0..<min(hb_face_count(blob), Self.maxFaces)).map { index in
        let face: OpaquePointer = hb_face_create(blob, index)
        let font: OpaquePointer = hb_font_create(face)
        defer {
          hb_font_destroy(font)
          hb_face_destroy(face)
        }
        let isItalic: Bool = [HB_STYLE_TAG_ITALIC, HB_STYLE_TAG_SLANT_ANGLE].contains {
          hb_style_get_value(font, $0) != 0
        }
        return (Double(hb_style_get_value(font, HB_STYLE_TAG_WEIGHT)), isItalic)
      }
      if styles.isEmpty { throw Self.refusal }
    }

    deinit { hb_blob_destroy(blob) }

    func style(ofFace index: Int) -> (weight: Double, isItalic: Bool)? { styles.dropFirst(index).first }

    private static func blob(of bytes: [UInt8]) -> OpaquePointer {
      bytes.withUnsafeBytes {
        hb_blob_create(
          $0.baseAddress?.assumingMemoryBound(to: CChar.self), UInt32($0.count), HB_MEMORY_MODE_DUPLICATE, nil, nil)
      }
    }

    /// The font inside a WOFF or WOFF2 file, which FreeType reads and HarfBuzz does not; empty for any other file.
    private static func unwrapping(_ blob: OpaquePointer) -> [UInt8] {
      let wholeFont: FT_ULong = 0
      var length: FT_ULong = 0
      guard let opened = FreeTypeFace(blob, index: 0) else { return [] }
      return withExtendedLifetime(opened) {
        guard FT_Load_Sfnt_Table(opened.face, wholeFont, 0, nil, &length) == 0 else { return [] }
        var bytes: [UInt8] = Array(repeating: 0, count: Int(length))
        return FT_Load_Sfnt_Table(opened.face, wholeFont, 0, &bytes, &length) == 0 ? bytes : []
      }
    }
  #else
    package init(bytes: [UInt8]) throws(AssetError) { throw AssetError(missingTrait: "Text") }
  #endif

  /// The first of those with the right slant and the nearest weight.
  func indexOfFace(weight: Double, isItalic: Bool) -> Int {
    func distance(_ index: Int) -> (Int, Double) {
      (styles[index].isItalic == isItalic ? 0 : 1, abs(styles[index].weight - weight))
    }
    return styles.indices.min { distance($0) < distance($1) } ?? 0
  }

  package static func == (a: FontFile, b: FontFile) -> Bool { a === b }

  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
