import ReelGraphics
import ReelSystem

/// An SVG drawing, and the other files that it names.
package struct SVGFile: Sendable {
  private static let openingLength: Int = 4096

  package let source: any ImageSource

  /// As it spells them, with escapes undone. Those of its own parts and of embedded data are left out.
  package let references: [String]

  /// Without a path, it can refer to no other file.
  package init(_ bytes: [UInt8], name: String, path: String?, library: AssetLibrary) throws(AssetError) {
    #if SVG
      source = SVGSource(try SVGDocument(bytes, path: path), name: name, pictures: library.pictures.makeShelf())
      references = Self.references(in: String(decoding: bytes, as: UTF8.self))
    #else
      throw AssetError(missingTrait: "SVG")
    #endif
  }

  /// Whether a file is meant as one.
  package static func isDrawing(_ bytes: [UInt8], name: String) -> Bool {
    guard PictureFormat(bytes) == nil, !bytes.isEmpty else { return false }
    return ["svg", "svgz"].contains(FilePath.stemAndExtension(of: name).extension)
      || bytes.prefix(openingLength).firstRange(of: "<svg".utf8) != nil
  }
}

#if SVG
  import CRSVG

  extension SVGFile {
    /// librsvg does not tell what it reads.
    private static func references(in text: String) -> [String] {
      let tags: [String] = ["<image", "<feImage", "<use", "<xi:include", "<?xml-stylesheet"]
      return text.utf8.split(separator: UInt8(ascii: ">")).compactMap { piece in
        guard let start = piece.lastIndex(of: UInt8(ascii: "<")),
          tags.contains(where: { piece[start...].starts(with: $0.utf8) }),
          let key = piece[start...].firstRange(of: "href=".utf8), let quote = piece[key.upperBound...].first
        else { return nil }
        let value: Substring.UTF8View = piece[key.upperBound...].dropFirst()
        guard !value.starts(with: "data:".utf8) else { return nil }
        let address = String(decoding: value.prefix { $0 != quote && $0 != UInt8(ascii: "#") }, as: UTF8.self)
        guard !address.isEmpty, let plain = g_uri_unescape_string(address.replacing("&amp;", with: "&"), nil) else {
          return nil
        }
        defer { g_free(plain) }
        return String(String(cString: plain).trimmingPrefix("file://"))
      }
    }
  }
#endif
