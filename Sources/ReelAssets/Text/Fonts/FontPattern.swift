#if Text
  import CFontconfig

  /// One of Fontconfig's patterns, which something else owns: a font, or a query for one.
  struct FontPattern {
    private static let genericFamilies: Set<String> = ["serif", "sans", "sansserif", "mono", "monospace", "systemui"]

    /// Fontconfig's index has the face in its low 16 bits, and a variable font's named instance above them.
    private static let faceIndexMask: Int32 = 0xFFFF

    let pointer: OpaquePointer?

    init(_ pointer: OpaquePointer?) {
      self.pointer = pointer
    }

    var families: [String] { strings(FC_FAMILY) }
    var file: String { strings(FC_FILE).first ?? "" }

    var faceIndex: Int {
      var index: Int32 = 0
      FcPatternGetInteger(pointer, FC_INDEX, 0, &index)
      return Int(index & Self.faceIndexMask)
    }

    var hasColor: Bool {
      var value: FcBool = 0
      return FcPatternGetBool(pointer, FC_COLOR, 0, &value) == FcResultMatch && value != 0
    }

    /// Whether it is a name such as `serif`, which any font may answer to.
    static func isGeneric(_ family: String) -> Bool { genericFamilies.contains(key(family)) }

    func belongs(to family: String) -> Bool { families.map(Self.key).contains(Self.key(family)) }

    func replace(_ name: String, with values: [String]) {
      FcPatternDel(pointer, name)
      for value in values { FcPatternAddString(pointer, name, value) }
    }

    /// Makes it a query for this font, whatever it was before. Neither the locale nor the environment has a say.
    func makeQuery(for request: FontRequest, families: [String], file: String?, color: Bool?, in config: OpaquePointer?)
    {
      for name in [FC_WEIGHT, FC_SLANT, FC_COLOR] { FcPatternDel(pointer, name) }
      replace(FC_FAMILY, with: families)
      replace(FC_FILE, with: file.map { [$0] } ?? [])
      FcPatternAddDouble(pointer, FC_WEIGHT, FcWeightFromOpenTypeDouble(request.weight))
      FcPatternAddInteger(pointer, FC_SLANT, request.isItalic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN)
      // Fontconfig adds the locale's languages, unless "und" is among those that are there.
      let language: String = request.language?.fontconfigTag ?? "en"
      replace(FC_LANG, with: [language, "und"])
      FcConfigSubstitute(config, pointer, FcMatchPattern)
      replace(FC_LANG, with: [language])
      FcPatternDel(pointer, FC_COLOR)
      if let color { FcPatternAddBool(pointer, FC_COLOR, color ? 1 : 0) }
    }

    /// What `read` makes of the installed font that suits a family best; nil if there is none of that name.
    static func withInstalledFont<Result>(of family: String, _ read: (FontPattern) -> Result) -> Result? {
      let query = FontPattern(FcPatternCreate())
      defer { FcPatternDestroy(query.pointer) }
      query.makeQuery(for: FontRequest(), families: [family], file: nil, color: nil, in: nil)
      FcDefaultSubstitute(query.pointer)
      var result: FcResult = FcResultMatch
      guard let match = FcFontMatch(nil, query.pointer, &result) else { return nil }
      defer { FcPatternDestroy(match) }
      return FontPattern(match).belongs(to: family) ? read(FontPattern(match)) : nil
    }

    private static func key(_ family: String) -> String { family.lowercased().filter { $0 != " " && $0 != "-" } }

    private func strings(_ name: String) -> [String] {
      var all: [String] = []
      var value: UnsafeMutablePointer<FcChar8>? = nil
      while FcPatternGetString(pointer, name, Int32(all.count), &value) == FcResultMatch, let value {
        all.append(String(cString: value))
      }
      return all
    }
  }
#endif
