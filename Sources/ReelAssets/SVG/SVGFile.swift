import ReelGraphics
import ReelSystem
import Synchronization

/// An SVG file. It is drawn anew for each language, and whenever a file that it names has changed.
package final class SVGFile: Sendable {
  package struct Drawing: Sendable {
    package let source: any ImageSource

    /// The other files that it names, relative to it.
    package let references: [String]

    /// What is left out, each as the rest of a sentence that begins with its name.
    package let warnings: [String]
    fileprivate let stamps: FileStamps
  }

  private static let openingLength: Int = 4096

  private let bytes: [UInt8]
  private let name: String
  private let path: String?
  private let drawings: Mutex<[Language?: Drawing]> = Mutex([:])

  /// Without a path, it can refer to no other file.
  package init(_ bytes: [UInt8], name: String, path: String?) {
    self.bytes = bytes
    self.name = name
    self.path = path
  }

  /// Whether a file is meant as one.
  package static func isDrawing(_ bytes: [UInt8], name: String) -> Bool {
    guard PictureFormat(bytes) == nil, !bytes.isEmpty else { return false }
    return ["svg", "svgz"].contains(FilePath.stemAndExtension(of: name).extension)
      || bytes.prefix(openingLength).firstRange(of: "<svg".utf8) != nil
  }

  /// `language` answers `systemLanguage`. Without one, that is English.
  package func drawing(in language: Language?, library: AssetLibrary) throws -> Drawing {
    #if SVG
      if let known = drawings.withLock({ $0[language] }), known.stamps.areCurrent { return known }
      let text: [UInt8] =
        try bytes.starts(with: Compression.gzipSignature)
        ? Compression.gzip.expanding(bytes, limit: SVGPreparation.maxMebibytes) : bytes
      let prepared = try SVGPreparation(text, path: path, language: language, library: library)
      var stamps = FileStamps()
      for reference in prepared.references { _ = stamps.add(FilePath.resolving(reference, beside: path ?? "")) }
      let document = try SVGDocument(prepared.markup, path: path)
      let drawing = Drawing(
        source: SVGSource(document, name: name, pictures: library.pictures.makeShelf()),
        references: prepared.references,
        warnings: prepared.warnings, stamps: stamps)
      drawings.withLock { $0[language] = drawing }
      return drawing
    #else
      throw AssetError(missingTrait: "SVG")
    #endif
  }
}
