import ReelAssets
import ReelInputs
import ReelKeys
import ReelLanguages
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
  /// The message for a key, and the language that it is in. What is missing is a warning, and gives no message.
  ///
  /// A text that `isAssumed` to be a key, because its preset says so of all, may also be a number or a built-in's sample.
  func translation(of key: String, isAssumed: Bool) throws -> (message: Message?, language: NamedLanguage?) {
    guard let translations = environment.translations else {
      guard !environment.hasUnreadableStrings else { throw AlreadyReported() }
      throw problem("'localized' needs 'strings' in the preset: an .xcstrings file, or a folder of .lproj folders")
    }
    let found: (message: Message?, language: NamedLanguage?) = try place.locating {
      try translations.message(for: key, in: language, files: load.files)
    }
    if found.message == nil {
      let hasWords: Bool = key.replacing(NumberFormat.placeholder, with: "").contains(where: \.isLetter)
      guard !isAssumed || hasWords && place.node?.location.source.origin != .builtIn else { return (nil, language) }
      let hint: String =
        log.hasRoom ? Spelling.suggestion(for: key, among: try translations.keys(files: load.files)) : ""
      report(.warning, "'strings' has no text for \(key.quoted), so the key is shown\(hint)")
    } else if let language, let shown = found.language, shown.value != language.value {
      report(
        .warning, "\(key.quoted) has no translation into \(language.name.quoted), so \(shown.name.quoted) is shown")
    }
    return found
  }
}
