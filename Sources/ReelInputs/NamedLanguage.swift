import ReelAssets
import ReelSchema

/// A language, with its tag as the author wrote it.
package struct NamedLanguage: Sendable {
  package let value: Language
  package let name: String

  package init?(_ name: String) {
    guard let value = Language(name) else { return nil }
    self.value = value
    self.name = name
  }
}
