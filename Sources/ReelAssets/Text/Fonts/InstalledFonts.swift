#if Text
  import CFontconfig
  import ReelFoundation
  import ReelSystem
#endif

/// The fonts that a family's name can lead to: the system's, and before them those that came with the program.
package enum InstalledFonts {
  /// The files that decide how a family's name is drawn: Fontconfig's rules, in their order, and then all its fonts.
  package static var paths: [String] {
    #if Text
      prepare()
      var rules: [String] = []
      let list: OpaquePointer? = FcConfigGetConfigFiles(nil)
      while let name = list.flatMap(FcStrListNext) { rules.append(String(cString: name)) }
      if let list { FcStrListDone(list) }
      let set: FcFontSet? = FcConfigGetFonts(nil, FcSetSystem)?.pointee
      return rules
        + Set(UnsafeBufferPointer(start: set?.fonts, count: Int(set?.nfont ?? 0)).map { FontPattern($0).file }).sorted()
    #else
      return []
    #endif
  }

  /// Comes before Pango or librsvg asks Fontconfig for anything.
  static func prepare() {
    #if Text
      _ = preparation
    #endif
  }
}

#if Text
  extension InstalledFonts {
    private static let preparation: Void = {
      guard BundledData.folder != nil, let config = makeConfig() else { return }
      FcConfigSetCurrent(config)
      FcConfigDestroy(config)
    }()

    /// A new list of them all, which the caller owns.
    static func makeConfig() -> OpaquePointer? {
      guard let folder = BundledData.folder else { return FcInitLoadConfigAndFonts() }
      let config: OpaquePointer? = FcConfigCreate()
      // The system's rules are not read: they differ between systems, and may be too new for the bundled Fontconfig.
      FcConfigParseAndLoad(config, folder + "font-rules", 1)
      FcConfigParseAndLoad(config, ProcessInfo.processInfo.environment["FONTCONFIG_FILE"] ?? folder + "fonts.conf", 1)
      FcConfigBuildFonts(config)
      if let set = FcConfigGetFonts(config, FcSetSystem) { reserveFamilies(ofFontsIn: folder, in: set) }
      return config
    }

    /// Takes those families' names from all other fonts. Fontconfig would choose the higher version, wherever it lies.
    private static func reserveFamilies(ofFontsIn folder: String, in set: UnsafeMutablePointer<FcFontSet>) {
      let fonts: [FontPattern] = UnsafeBufferPointer(start: set.pointee.fonts, count: Int(set.pointee.nfont))
        .map(FontPattern.init)
      let isOwn: (FontPattern) -> Bool = { $0.file.hasPrefix(folder) }
      let reserved: Set<String> = Set(fonts.filter(isOwn).flatMap(\.families))
      set.pointee.nfont = 0
      for font in fonts {
        if isOwn(font) || reserved.isDisjoint(with: font.families) {
          FcFontSetAdd(set, font.pointer)
          continue
        }
        let others: [String] = font.families.filter { !reserved.contains($0) }
        if !others.isEmpty {
          // The original lies in Fontconfig's cache, which is read-only.
          let copy = FontPattern(FcPatternDuplicate(font.pointer))
          copy.replace(FC_FAMILY, with: others)
          FcFontSetAdd(set, copy.pointer)
        }
        FcPatternDestroy(font.pointer)
      }
    }
  }
#endif
