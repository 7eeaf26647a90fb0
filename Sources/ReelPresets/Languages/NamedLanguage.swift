import ReelAssets
import ReelSchema

/// A language, with its tag as the author wrote it.
struct NamedLanguage: Sendable {
  let value: Language
  let name: String

  init?(_ name: String) {
    guard let value = Language(name) else { return nil }
    self.value = value
    self.name = name
  }
}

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
