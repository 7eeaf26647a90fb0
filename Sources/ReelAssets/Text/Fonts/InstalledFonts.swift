#if Text
  import CFontconfig
#endif

package enum InstalledFonts {
  /// The files that decide how a family's name is drawn: Fontconfig's rules, in their order, and then all its fonts.
  package static var paths: [String] {
    #if Text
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
}
