import ReelAssets
import ReelInputs
import ReelKeys
import ReelSchema
import ReelWording

extension ValueType<String, NamedLanguage> {
  static let language: Self = ValueType<String, String>(.named("language")) { node, _ in
    try node.text(expecting: "a language's tag, such as de or zh-Hans")
  }
  .then { name, context in
    guard let language = NamedLanguage(name) else {
      throw context.problem("\(name.quoted) is no language's tag, such as de, pt-BR or zh-Hans")
    }
    return language
  }
}

extension ValueType<String, Translations> {
  static let strings: Self = ValueType<String, String>.fileName.then { name, context in
    try context.place.locating { try Translations(context.file(named: name), files: context.load.files) }
  }
}

extension Lowering {
  /// The text for a key, and the language that it is in. What is missing is a warning.
  func translation(of key: String) throws -> (text: String, language: NamedLanguage?) {
    guard let translations = environment.translations else {
      guard !environment.hasUnreadableStrings else { throw AlreadyReported() }
      throw problem("'localized' needs 'strings' in the preset: an .xcstrings file, or a folder of .lproj folders")
    }
    let found: (text: String?, language: NamedLanguage?) = try place.locating {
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
