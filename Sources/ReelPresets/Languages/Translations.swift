import ReelAssets
import ReelSchema
import ReelSystem

/// The texts of an app in its languages, from a string catalogue or from `.strings` files.
struct Translations: Sendable {
  /// Texts by their keys. Reading a table may mean reading its file.
  typealias Table = @Sendable (InputFiles) throws -> [String: String]

  private static let fileMebibytes: Int = 64
  private static let tableName: String = "Localizable.strings"

  /// The language in which the app was written.
  private var source: NamedLanguage? = NamedLanguage("en")
  private var tables: [Language: Table] = [:]

  /// Texts that are the same in every language.
  private var universal: Table?

  /// A catalogue, a folder of `.lproj` folders, or one `.strings` file.
  init(_ file: FileReference, files: InputFiles) throws {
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
    guard !tables.isEmpty else { throw Problem("\(path.quoted) holds no file such as en.lproj/\(Self.tableName)") }
  }

  /// In `language`, or else in the source language. The text is nil if neither has the key.
  func text(for key: String, in language: NamedLanguage?, files: InputFiles) throws -> (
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
  func keys(files: InputFiles) throws -> [String] {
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

extension ValueType<String, Translations> {
  static let strings: Self = ValueType<String, String>.fileName.then { name, context in
    try context.place.claiming { try Translations(context.file(named: name), files: context.load.files) }
  }
}

extension Lowering {
  /// The text for a key, and the language that it is in. What is missing is a warning.
  func translation(of key: String) throws -> (text: String, language: NamedLanguage?) {
    guard let translations else {
      guard !hasUnreadableStrings else { throw AlreadyReported() }
      throw problem("'localized' needs 'strings' in the preset: an .xcstrings file, or a folder of .lproj folders")
    }
    let found: (text: String?, language: NamedLanguage?) = try place.claiming {
      try translations.text(for: key, in: language, files: load.files)
    }
    if found.text == nil {
      let hint: String =
        log.hasRoom ? Spelling.suggestion(for: key, among: try translations.keys(files: load.files)) : ""
      report(.warning, "'strings' has no text for \(key.quoted), so the key is shown\(hint)")
    } else if let language, let shown = found.language, shown.value != language.value {
      report(
        .warning, "\(key.quoted) has no translation into \(language.name.quoted), so \(shown.name.quoted) is shown")
    }
    return (found.text ?? key, found.language)
  }
}
