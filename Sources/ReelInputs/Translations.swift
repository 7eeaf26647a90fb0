import ReelAssets
import ReelLanguages
import ReelSchema
import ReelSystem

/// The texts of an app in its languages, from a string catalogue or from `.strings` and `.stringsdict` files.
package struct Translations: Sendable {
  /// Texts by their keys. Reading a table may mean reading its file.
  private typealias Table = @Sendable (InputFiles) throws -> [String: Message]

  private static let maxMebibytes: Int = 64

  /// In the order in which they are asked.
  private static let tableNames: [String] = ["Localizable.stringsdict", "Localizable.strings"]

  /// The language in which the app was written.
  private var source: NamedLanguage? = NamedLanguage("en")
  private var tables: [Language: (name: String, tables: [Table])] = [:]

  /// Texts that are the same in every language.
  private var universal: Table?

  /// A catalogue, a folder of `.lproj` folders, or one `.strings` or `.stringsdict` file.
  package init(_ file: FileReference, files: InputFiles) throws {
    if let path = file.path { try files.admit(path, namedAt: file.location) }
    if let path = file.path, FileSystem.kind(of: path) == .folder {
      try self.init(folder: file, at: path, files: files)
    } else if ["strings", "stringsdict"].contains(FilePath.stemAndExtension(of: file.name).extension) {
      // Its plurals follow the language of its folder, unless the preset names one.
      let folder: (stem: String, extension: String) = FilePath.stemAndExtension(
        of: FilePath.components(of: FilePath.folder(of: file.name)).last ?? "")
      self.init(universal: Self.table(in: file), in: folder.extension == "lproj" ? NamedLanguage(folder.stem) : nil)
      _ = try universal?(files)
    } else {
      self = try files.asset(file, limit: Self.maxMebibytes, mayKeep: false) { bytes, _ in
        Self(try StringCatalog(Self.source(of: bytes, in: file)))
      }
    }
  }

  private init(universal: @escaping Table, in language: NamedLanguage?) {
    self.universal = universal
    source = language ?? source
  }

  private init(_ catalog: StringCatalog) {
    source = NamedLanguage(catalog.sourceLanguage)
    universal = { [texts = catalog.untranslatable] _ in texts }
    for (tag, texts) in catalog.tables.sorted(by: { $0.key < $1.key }) {
      if let language = Language(tag) { tables[language] = (tag, [{ _ in texts }]) }
    }
  }

  private init(folder: FileReference, at path: String, files: InputFiles) throws {
    files.remember(path)
    // Capitals sort first, so English's own table takes the place of Base's.
    for name in FileSystem.names(in: path) {
      let (stem, kind): (String, String) = FilePath.stemAndExtension(of: name)
      guard kind == "lproj", let language = stem == "Base" ? source : NamedLanguage(stem) else { continue }
      // A table that is added changes only its own folder.
      files.remember("\(FilePath.asFolder(path))\(name)")
      let found: [Table] = Self.tableNames.filter { FileSystem.kind(of: "\(path)/\(name)/\($0)") == .regular }.map {
        Self.table(in: FileReference(name: "\(FilePath.asFolder(folder.name))\(name)/\($0)", location: folder.location))
      }
      if !found.isEmpty { tables[language.value] = (language.name, found) }
    }
    guard !tables.isEmpty else { throw Diagnostic("\(path.quoted) holds no file such as en.lproj/Localizable.strings") }
  }

  /// The tags of its languages, in alphabetical order.
  package var languageNames: [String] {
    tables.isEmpty ? source.map { [$0.name] } ?? [] : tables.values.map(\.name).sorted()
  }

  /// In `language`, or else in the source language. The message is nil if neither has the key.
  package func message(for key: String, in language: NamedLanguage?, files: InputFiles) throws -> (
    message: Message?, language: NamedLanguage?
  ) {
    if let message = try universal?(files)[key] { return (message, language ?? source) }
    for wanted in [language, source].compactMap({ $0 }) {
      var offered: [Language] = tables.keys.filter(wanted.value.canRead).sorted { $0.tag < $1.tag }
      while !offered.isEmpty {
        let exact: Int? = offered.count == 1 ? 0 : offered.firstIndex(of: wanted.value)
        let best: Int = try exact ?? ICU.bestMatch(for: wanted.value.tag, among: offered.map(\.tag)) ?? 0
        for table in tables[offered.remove(at: best)]?.tables ?? [] {
          if let message = try table(files)[key] { return (message, wanted) }
        }
      }
    }
    return (nil, source)
  }

  /// Those of the source language, for a suggestion.
  package func keys(files: InputFiles) throws -> [String] {
    try ([universal].compactMap { $0 } + (source.flatMap { tables[$0.value]?.tables } ?? [])).flatMap {
      try $0(files).keys.sorted()
    }
  }

  private static func table(in file: FileReference) -> Table {
    { files in
      try files.asset(file, limit: maxMebibytes, mayKeep: false) { bytes, _ in
        try FilePath.stemAndExtension(of: file.name).extension == "stringsdict"
          ? StringsDictionary.messages(in: bytes, named: file.path ?? file.name)
          : StringsFile.messages(in: source(of: bytes, in: file))
      }
    }
  }

  private static func source(of bytes: [UInt8], in file: FileReference) throws -> Source {
    try Source(
      name: file.path ?? file.name, origin: .workingFolder, bytes: bytes, mebibytes: maxMebibytes,
      expecting: "a strings file in UTF-8, or in UTF-16 with a byte order mark")
  }
}
