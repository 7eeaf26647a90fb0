import ReelSchema

/// One text of an app in one language, as its file has it.
package struct Message: Sendable {
  /// Texts by the plural category of a number: `zero`, `one`, `two`, `few`, `many` and `other`.
  struct Plural: Sendable {
    var cases: [String: String]

    /// Of the number, from 1; nil for the next argument.
    var position: Int?

    /// What `%arg` stands for, such as `lld`.
    var specifier: String = "d"
  }

  /// Where a file has its entries.
  package typealias Locator = @Sendable () -> Location?

  /// One format, or one for each category of its number.
  enum Body: Sendable {
    case format(String)
    case plural([String: String])
  }

  var body: Body

  /// What each `%#@name@` stands for.
  var substitutions: [String: Plural] = [:]

  /// Finding the line takes a search, which only a mistake is worth.
  var locate: Locator = { nil }

  package init(_ format: String) {
    body = .format(format)
  }

  init(_ body: Body, substitutions: [String: Plural] = [:], locate: @escaping Locator) {
    self.body = body
    self.substitutions = substitutions
    self.locate = locate
  }
}

extension Source {
  /// The place of the last of some texts, each of which is looked for after the one before.
  func location(following path: [String]) -> Location {
    var rest: Substring.UTF8View = text[...].utf8
    for step in path { rest = rest.firstRange(of: step.utf8).map { rest[$0.lowerBound...] } ?? rest }
    return location(ofByte: text.utf8.count - rest.count)
  }
}
