import ReelAssets
import ReelLanguages
import ReelSchema
import ReelSystem

/// The texts of an app in its languages, from a string catalogue or from `.strings` files.
package struct Translations: Sendable {
  /// Texts by their keys. Reading a table may mean reading its file.
  package typealias Table = @Sendable (InputFiles) throws -> [String: String]

  private static let fileMebibytes: Int = 64
  private static let tableName: String = "Localizable.strings"

  /// The language in which the app was written.
  private var source: NamedLanguage? = NamedLanguage("en")
  private var tables: [Language: Table] = [:]

  /// Texts that are the same in every language.
  private var universal: Table?

  /// A catalogue, a folder of `.lproj` folders, or one `.strings` file.
  package init(_ file: FileReference, files: InputFiles) throws {
    if let path = file.path { try files.admit(path, namedAt: file.location) }
    if let path = file.path, FileSystem.kind(of: path) == .folder {
      try self.init(folder: file, at: path, files: files)
    } else if FilePath.stemAndExtension(of: file.name).extension == "strings" {
      self.init(universal: Self.table(in: file))
      _ = try universal?(files)
    } else {
      self = try files.asset(file, limit: Self.fileMebibytes, mayKeep: false) { bytes, _ in
        Self(try StringCatalog(Self.source(of: bytes, in: file)))
      }
    }
  }

  private init(universal: Table?) {
    self.universal = universal
  }

  private init(_ catalog: StringCatalog) {
    source = NamedLanguage(catalog.sourceLanguage)
    universal = { [texts = catalog.untranslatable] _ in texts }
    for (tag, texts) in catalog.tables.sorted(by: { $0.key < $1.key }) {
      if let language = Language(tag) { tables[language] = { _ in texts } }
    }
  }

  private init(folder: FileReference, at path: String, files: InputFiles) throws {
    files.remember(path)
    var names: [String] = []
    FileSystem.forEachName(in: path) { names.append($0) }
    // Capitals sort first, so English's own table takes the place of Base's.
    for name in names.sorted() where FileSystem.kind(of: "\(path)/\(name)/\(Self.tableName)") == .regular {
      let (stem, kind): (String, String) = FilePath.stemAndExtension(of: name)
      guard kind == "lproj", let language = stem == "Base" ? source?.value : Language(stem) else { continue }
      let file = FileReference(
        name: "\(FilePath.asFolder(folder.name))\(name)/\(Self.tableName)", location: folder.location)
      tables[language] = Self.table(in: file)
    }
    guard !tables.isEmpty else { throw Diagnostic("\(path.quoted) holds no file such as en.lproj/\(Self.tableName)") }
  }

  /// In `language`, or else in the source language. The text is nil if neither has the key.
  package func text(for key: String, in language: NamedLanguage?, files: InputFiles) throws -> (
    text: String?, language: NamedLanguage?
  ) {
    if let text = try universal?(files)[key] { return (text, language) }
    for wanted in [language, source].compactMap({ $0 }) {
      for match in wanted.value.matches(among: tables.keys) {
        if let text = try tables[match]?(files)[key] { return (text, wanted) }
      }
    }
    return (nil, source)
  }

  /// Those of the source language, for a suggestion.
  package func keys(files: InputFiles) throws -> [String] {
    try [universal, source.flatMap { tables[$0.value] }].flatMap { try $0?(files).keys.sorted() ?? [] }
  }

  private static func table(in file: FileReference) -> Table {
    { files in
      try files.asset(file, limit: fileMebibytes, mayKeep: false) { bytes, _ in
        try StringsFile.texts(in: source(of: bytes, in: file))
      }
    }
  }

  private static func source(of bytes: [UInt8], in file: FileReference) throws -> Source {
    try Source(
      name: file.path ?? file.name, origin: .workingFolder, bytes: bytes, mebibytes: fileMebibytes,
      expecting: "a strings file in UTF-8, or in UTF-16 with a byte order mark")
  }
}
