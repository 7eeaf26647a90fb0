#if SVG
  import CRSVG
  import ReelFoundation
  import ReelGraphics
  import ReelSystem

  /// Rewrites what librsvg would draw wrongly, or differently from one machine to the next.
  struct SVGPreparation {
    /// Of an unpacked drawing, and of each file that it brings in.
    static let maxMebibytes: Int = 512

    private(set) var markup: Markup

    /// The other files that it names, relative to it. librsvg does not tell what it reads.
    private(set) var references: [String] = []
    private(set) var warnings: [String] = []
    private let path: String?
    private let library: AssetLibrary

    init(_ bytes: [UInt8], path: String?, language: Language?, library: AssetLibrary) throws {
      markup = Markup(bytes)
      self.path = path
      self.library = library
      let chosen: Set<Int> = choose(language ?? Language("en"))
      var sheets: [(element: Markup.Element, sheet: StyleSheet)] = []
      var linked: [StyleSheet.Rule] = []
      for (index, element) in markup.elements.enumerated() where chosen.contains(index) {
        // SVG 2 dropped this test. draw.io uses it to show a complaint where `foreignObject` is missing.
        markup.set("requiredFeatures", to: nil, in: element)
        switch element.name {
        case "foreignObject": try leaveOut(foreignObject: index)
        case "image", "feImage": try convertPicture(of: element)
        case "use", "include": _ = markup.value(of: "href", in: element).map { refer(to: $0) }
        case "style": sheets.append((element, StyleSheet(markup.text(of: element)) { sheet(at: $0, beside: "") }))
        case "?xml-stylesheet":
          linked += markup.value(of: "href", in: element).flatMap { sheet(at: $0, beside: "") }?.rules ?? []
        default: break
        }
      }
      if sheets.contains(where: { $0.sheet.atRules.contains("@font-face") }),
        markup.elements.contains(where: { $0.name == "text" })
      {
        warnings.append("has a font of its own, which is left out; install that font, or export the text as outlines")
      }
      let rules: [StyleSheet.Rule] = linked + sheets.flatMap(\.sheet.rules)
      guard markup.bytes.containsVariable || rules.contains(where: { $0.body.contains("var(") }) else { return }
      if !markup.resolveVariables(in: sheets, after: linked) {
        warnings.append("uses a CSS variable that has no value there; define it in the file, or give it a fallback")
      }
    }

    /// Removes the elements that are for other languages, and returns the rest.
    private mutating func choose(_ language: Language?) -> Set<Int> {
      func languages(of index: Int) -> [Language]? {
        markup.value(of: "systemLanguage", in: markup.elements[index])?.split { $0 == "," || $0.isWhitespace }
          .compactMap { Language(String($0)) }
      }
      var chosen: Set<Int> = []
      for (index, element) in markup.elements.enumerated() where element.parent.map(chosen.contains) ?? true {
        if let own = languages(of: index) {
          // A switch shows one child, which should be the best match and not merely the first.
          let rivals: [Int] = element.parent.flatMap { isSwitch($0) ? markup.elements[$0].children : nil } ?? [index]
          let readable: [Language] = rivals.compactMap(languages).joined().filter { language?.canRead($0) == true }
          let broader: [Language] = readable.filter { language?.tag.hasPrefix($0.tag) == true }
          guard let best = broader.max(by: { $0.tag.count < $1.tag.count }) ?? readable.first, own.contains(best)
          else {
            markup.remove(element)
            continue
          }
          markup.set("systemLanguage", to: nil, in: element)
        }
        chosen.insert(index)
      }
      return chosen
    }

    private func isSwitch(_ index: Int) -> Bool { markup.elements[index].name == "switch" }

    private mutating func leaveOut(foreignObject index: Int) throws(AssetError) {
      let element: Markup.Element = markup.elements[index]
      markup.remove(element)
      let hasFallback: Bool = element.parent.map { isSwitch($0) && markup.elements[$0].children.last != index } ?? false
      guard !hasFallback, !element.children.isEmpty else { return }
      guard !element.hasText else {
        throw AssetError(
          "has labels in HTML, inside 'foreignObject', which only a browser can draw; export it with plain SVG text")
      }
      let warning: String = "has an effect in HTML, inside 'foreignObject', which is left out"
      if !warnings.contains(warning) { warnings.append(warning) }
    }

    /// librsvg surely reads only PNG and JPEG, and ignores their profiles and orientations. All else becomes a plain PNG.
    private mutating func convertPicture(of element: Markup.Element) throws {
      guard let address = markup.rawValue(of: "href", in: element) else { return }
      let isEmbedded: Bool = address.starts(with: "data:".utf8)
      // Inkscape breaks the lines of its Base64 with character references.
      let found: [UInt8]? =
        isEmbedded
        ? [UInt8](dataURL: address.withoutCharacterReferences)
        : markup.value(of: "href", in: element).flatMap { refer(to: $0) }.flatMap(read)
      guard let bytes = found, let format = PictureFormat(bytes) else { return }
      do {
        let picture = try PictureSource(
          bytes, contents: FileContents(bytes, name: path ?? "", isKept: true), library: library)
        warnings += picture.notes.map { "holds a picture that \($0)" }.filter { !warnings.contains($0) }
        let isNamedRightly: Bool = !isEmbedded || address.starts(with: "data:image/\(format);".utf8)
        let isPlain: Bool = picture.colors.isIdentity && picture.header.orientation.isUpright
        guard !([.png, .jpeg].contains(format) && isNamedRightly && isPlain) else { return }
        markup.set(
          "href", to: "data:image/png;base64," + Data(try picture.plainPNG()).base64EncodedString(), in: element)
      } catch let error as AssetError {
        throw AssetError("holds a picture that \(error.cause)")
      }
    }

    /// `base` is the sheet that names it. A sheet is read once, which also ends a circle of imports.
    private mutating func sheet(at address: String, beside base: String) -> StyleSheet? {
      let known: [String] = references
      guard let name = refer(to: address, beside: base), !known.contains(name), let bytes = read(name) else {
        return nil
      }
      return StyleSheet(String(decoding: bytes, as: UTF8.self)) { sheet(at: $0, beside: name) }
    }

    /// Records and returns the file that an address names, if it names one.
    private mutating func refer(to address: String, beside base: String = "") -> String? {
      let file = String(address.prefix { $0 != "#" })
      guard !file.isEmpty, !file.hasPrefix("data:"), let plain = g_uri_unescape_string(file, nil) else { return nil }
      defer { g_free(plain) }
      let name = String(String(cString: plain).trimmingPrefix("file://"))
      references.append(name.contains("://") ? name : FilePath.resolving(name, beside: base))
      return references.last
    }

    /// Like librsvg, only in the drawing's folder and below it.
    private func read(_ reference: String) -> [UInt8]? {
      guard let path, case let file = FilePath.resolving(reference, beside: path),
        FileSystem.kind(of: file) == .regular,
        FileSystem.isInside(FilePath.folder(of: path), file)
      else { return nil }
      return try? Descriptor(reading: file).read(upTo: Self.maxMebibytes << 20)
    }
  }

  extension [UInt8] {
    /// Base64 has no brackets, so looking for those first passes quickly over embedded pictures.
    fileprivate var containsVariable: Bool {
      indices.contains { self[$0] == UInt8(ascii: "(") && self[..<$0].suffix(3).elementsEqual("var".utf8) }
    }
  }

  extension ArraySlice<UInt8> {
    fileprivate var withoutCharacterReferences: [UInt8] {
      let pieces: [ArraySlice<UInt8>] = split(separator: UInt8(ascii: "&"))
      return pieces.dropFirst().reduce(into: Array(pieces[0])) { $0 += $1.drop { $0 != UInt8(ascii: ";") }.dropFirst() }
    }
  }

  extension PictureSource {
    /// Upright, and in sRGB.
    fileprivate func plainPNG() throws -> [UInt8] {
      let stored: ImagePixels = header.orientation.upright(ImagePixels(try open().decode(halvings: 0, colors: colors)))
      let (width, height): (Int, Int) = (Int(size.width), Int(size.height))
      var rows: [UInt8] = []
      for y in 0..<height {
        rows.append(0)
        for x in 0..<width {
          let place: Point = stored.placement.apply(
            to: Point((Double(x) + 0.5) / size.width, (Double(y) + 0.5) / size.height))
          withUnsafeBytes(of: stored.bitmap[Int(place.x), Int(place.y)].straightened) { rows += $0 }
        }
      }
      let sides: [UInt8] = [width, height].flatMap { withUnsafeBytes(of: UInt32($0).bigEndian, Array.init) }
      let eightBitRGBA: [UInt8] = [8, 6, 0, 0, 0]
      let chunks: KeyValuePairs<String, [UInt8]> = [
        "IHDR": sides + eightBitRGBA, "IDAT": Compression.zlibStream(of: rows), "IEND": [],
      ]
      return PNGChunk.signature + chunks.flatMap { PNGChunk(name: $0, data: $1[...]).bytes }
    }
  }
#endif
