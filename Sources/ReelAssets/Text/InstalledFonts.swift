#if Text
  import CFontconfig

  /// The system's fonts, by Fontconfig, from the best match for a family and weight to the worst.
  final class InstalledFonts {
    private static let genericFamilies: Set<String> = ["serif", "sans", "sansserif", "mono", "monospace", "systemui"]

    private let family: String
    private let weight: Double
    private let sorted: UnsafeMutablePointer<FcFontSet>?

    /// Those that have outlines; a colour emoji font has none.
    private let patterns: [OpaquePointer]
    private var opened: [OpaquePointer: Font?] = [:]

    init(family: String, weight: Double) {
      let wish: OpaquePointer? = FcPatternCreate()
      defer { FcPatternDestroy(wish) }
      FcPatternAddString(wish, FC_FAMILY, family)
      // Where the family is missing, the same stand-in on every machine is the least surprise.
      if !Self.genericFamilies.contains(Self.key(family)) {
        FcPatternAddString(wish, FC_FAMILY, FontLibrary.defaultFamily)
      }
      FcPatternAddDouble(wish, FC_WEIGHT, FcWeightFromOpenTypeDouble(weight))
      FcConfigSubstitute(nil, wish, FcMatchPattern)
      // The locale must not choose the fallbacks.
      FcPatternDel(wish, FC_LANG)
      FcPatternAddString(wish, FC_LANG, "en")
      FcDefaultSubstitute(wish)
      var result: FcResult = FcResultMatch
      sorted = FcFontSort(nil, wish, 1, nil, &result)
      let all = UnsafeBufferPointer(start: sorted?.pointee.fonts, count: Int(sorted?.pointee.nfont ?? 0))
      patterns = all.compactMap { $0 }.filter { Self.flag(FC_OUTLINE, of: $0) && !Self.flag(FC_COLOR, of: $0) }
      self.family = family
      self.weight = weight
    }

    deinit { if let sorted { FcFontSetDestroy(sorted) } }

    var best: Font? { patterns.first.flatMap(font) }

    /// The best match's family, unless it is the one that was asked for.
    var substitute: String? {
      let names: [String] = patterns.first.map { Self.strings(FC_FAMILY, of: $0) } ?? []
      return Self.genericFamilies.contains(Self.key(family)) || names.map(Self.key).contains(Self.key(family))
        ? nil : names.first
    }

    func font(covering scalars: [Unicode.Scalar]) -> Font? {
      let covering: OpaquePointer? = patterns.first { pattern in
        var characters: OpaquePointer?
        return FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) == FcResultMatch
          && scalars.allSatisfy { FcCharSetHasChar(characters, $0.value) != 0 }
      }
      return covering.flatMap(font)
    }

    private func font(of pattern: OpaquePointer) -> Font? {
      if let known = opened[pattern] { return known }
      var index: Int32 = 0
      FcPatternGetInteger(pattern, FC_INDEX, 0, &index)
      let font: Font? = Self.strings(FC_FILE, of: pattern).first.flatMap {
        try? Font(path: $0, index: Int(index), weight: weight)
      }
      opened[pattern] = font
      return font
    }

    private static func key(_ family: String) -> String { family.lowercased().filter { $0 != " " && $0 != "-" } }

    private static func flag(_ name: String, of pattern: OpaquePointer) -> Bool {
      var value: FcBool = 0
      return FcPatternGetBool(pattern, name, 0, &value) == FcResultMatch && value != 0
    }

    private static func strings(_ name: String, of pattern: OpaquePointer) -> [String] {
      var all: [String] = []
      var value: UnsafeMutablePointer<FcChar8>? = nil
      while FcPatternGetString(pattern, name, Int32(all.count), &value) == FcResultMatch, let value {
        all.append(String(cString: value))
      }
      return all
    }
  }
#endif
