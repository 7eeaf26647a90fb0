#if Text
  import CFontconfig
  import CPango

  /// Pango's view of the installed fonts and of some font files. It serves one thread at a time.
  ///
  /// A description of Pango's cannot name a file, and its language follows the environment. So each request goes in under
  /// a number, and Pango calls back for the real query just before it asks Fontconfig.
  final class FontMap {
    private struct FontKey: Hashable {
      let file: String
      let index: Int
      let request: FontRequest
    }

    /// Begins the family that stands for a request, and the path that stands for a face in memory.
    private static let token: String = "retroreel:"
    private static let emojiFamilies: [String] = ["Noto Color Emoji", "emoji"]

    let context: OpaquePointer
    private let map: UnsafeMutablePointer<PangoFontMap>

    /// Nil for the process's own, until its list of fonts has to differ.
    private var config: OpaquePointer?
    private let faces: [FontFace]
    private var unusableFiles: Set<String> = []
    private var requests: [(request: FontRequest, hasColor: Bool)] = []
    private var descriptions: [FontRequest: OpaquePointer] = [:]
    private var primaries: [FontRequest: (font: Font, pattern: OpaquePointer?)] = [:]
    private var files: [String: FontFile] = [:]
    private var fonts: [FontKey: Font] = [:]

    init(adding faces: [FontFace]) {
      InstalledFonts.prepare()
      self.faces = faces
      map = pango_ft2_font_map_new()
      context = pango_font_map_create_context(map)
      for face in faces { files[path(of: face)] = face.file }
      // Pango is still reading the system's list on a thread of its own, which the next call would wait for.
      if !faces.isEmpty { configure() }
      pango_fc_font_map_set_default_substitute(
        reel_as_fontconfig_map(map),
        { pattern, map in
          if let map { Unmanaged<FontMap>.fromOpaque(map).takeUnretainedValue().complete(FontPattern(pattern)) }
        }, Unmanaged.passUnretained(self).toOpaque(), nil)
    }

    deinit {
      for description in descriptions.values { pango_font_description_free(description) }
      for case let (_, pattern?) in primaries.values { FcPatternDestroy(pattern) }
      g_object_unref(UnsafeMutableRawPointer(context))
      // Its fonts refer back to it, until it is shut down.
      pango_fc_font_map_shutdown(reel_as_fontconfig_map(map))
      g_object_unref(map)
      if let config { FcConfigDestroy(config) }
    }

    func description(of request: FontRequest) -> OpaquePointer {
      if let known = descriptions[request] { return known }
      let description: OpaquePointer = pango_font_description_new()
      pango_font_description_set_family(description, Self.token + String(requests.count))
      pango_font_description_set_size(description, PANGO_SCALE)
      let hasColor: Bool? =
        if case .family(let name) = request.source { FontPattern.withInstalledFont(of: name) { $0.hasColor } } else {
          nil
        }
      requests.append((request, hasColor == true))
      descriptions[request] = description
      return description
    }

    /// The first choice for a request, which gives its text the metrics.
    func primaryFont(for request: FontRequest) throws(AssetError) -> Font {
      if let known = primaries[request] { return known.font }
      if let face = request.face {
        // Opened here first, a file that cannot be used is an error and is not passed over.
        let font: Font = try Font(face, for: request)
        fonts[FontKey(file: path(of: face), index: face.index, request: request)] = font
        primaries[request] = (font, nil)
        return font
      }
      // With no font at all, Pango complains on standard error.
      while FcConfigGetFonts(config, FcSetSystem)?.pointee.nfont ?? 0 > 0,
        let choice = pango_font_map_load_font(map, context, description(of: request))
      {
        defer { g_object_unref(choice) }
        guard let font = font(choice, for: request) else { continue }
        primaries[request] = (font, FcPatternDuplicate(reel_pattern_of(choice)))
        return font
      }
      throw AssetError("is not installed, and neither is any other font; install Inter (the package fonts-inter)")
    }

    /// If another family stands in for the one that was asked for, the rest of a sentence that says why.
    func substitution(for request: FontRequest) throws(AssetError) -> String? {
      _ = try primaryFont(for: request)
      let chosen = FontPattern(primaries[request]?.pattern)
      guard case .family(let family) = request.source, !FontPattern.isGeneric(family), !chosen.belongs(to: family)
      else {
        return nil
      }
      let fault: String? = FontPattern.withInstalledFont(of: family) { installed in
        do throws(AssetError) {
          _ = try Font(FontFace(file: FontFile(path: installed.file), index: installed.faceIndex), for: request)
          return "its file '\(installed.file)' is one that Pango does not read"
        } catch {
          return "its file '\(installed.file)' \(error.cause)"
        }
      }
      let standIn: String = "so '\(chosen.families.first ?? "another")' stands in"
      return fault.map { "cannot be used, \(standIn): \($0)" }
        ?? "is not installed, \(standIn); install it, or name a font file"
    }

    /// Nil for a font that cannot be used. Pango will not offer that again, so its choices are worth asking for anew.
    func font(_ choice: UnsafeMutablePointer<PangoFont>, for request: FontRequest) -> Font? {
      let pattern = FontPattern(reel_pattern_of(choice))
      let key = FontKey(file: pattern.file, index: pattern.faceIndex, request: request)
      if let known = fonts[key] { return known }
      files[key.file] = files[key.file] ?? (try? FontFile(path: key.file))
      fonts[key] = files[key.file].flatMap { try? Font(FontFace(file: $0, index: key.index), for: request) }
      if fonts[key] == nil {
        unusableFiles.insert(key.file)
        configure()
      }
      return fonts[key]
    }

    private func complete(_ pattern: FontPattern) {
      let number: Int? = pattern.families.first { $0.hasPrefix(Self.token) }.flatMap {
        Int($0.dropFirst(Self.token.count))
      }
      // For an emoji, Pango has put its own family in place of ours.
      guard let (request, hasColor) = number.flatMap({ requests.dropFirst($0).first }) else {
        return pattern.makeQuery(for: FontRequest(), families: Self.emojiFamilies, file: nil, color: true, in: config)
      }
      // Where a family or a character is missing, the same stand-in on every machine is the least surprise.
      var families: [String] = [FontRequest.defaultFamily] + (request.language?.hanFamilies ?? [])
      if case .family(let name) = request.source { families = FontPattern.isGeneric(name) ? [name] : [name] + families }
      pattern.makeQuery(for: request, families: families, file: request.face.map(path), color: hasColor, in: config)
    }

    private func path(of face: FontFace) -> String { Self.token + String(faces.firstIndex(of: face) ?? 0) }

    /// Gives Pango a new list of fonts. It sorts them on threads of its own, so the one that it has is never changed.
    private func configure() {
      if let config { FcConfigDestroy(config) }
      config = InstalledFonts.makeConfig()
      guard let set = FcConfigGetFonts(config, FcSetSystem) else { return }
      for face in faces {
        guard let opened = FreeTypeFace(face.file.blob, index: face.index) else { continue }
        let pattern: OpaquePointer? = withExtendedLifetime(opened) {
          FcFreeTypeQueryFace(opened.face, path(of: face), UInt32(face.index), nil)
        }
        guard let pattern else { continue }
        // Under its own name, it could take the place of an installed family.
        FontPattern(pattern).replace(FC_FAMILY, with: [path(of: face)])
        FcFontSetAdd(set, pattern)
      }
      var all = UnsafeMutableBufferPointer(start: set.pointee.fonts, count: Int(set.pointee.nfont))
      let usableCount: Int = all.count { !unusableFiles.contains(FontPattern($0).file) }
      // The sort is stable, which matters because the order breaks ties between fonts.
      all.sort { !unusableFiles.contains(FontPattern($0).file) && unusableFiles.contains(FontPattern($1).file) }
      for pattern in all[usableCount...] { FcPatternDestroy(pattern) }
      set.pointee.nfont = Int32(usableCount)
      pango_fc_font_map_set_config(reel_as_fontconfig_map(map), config)
    }
  }
#endif
