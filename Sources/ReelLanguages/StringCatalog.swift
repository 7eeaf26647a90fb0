import ReelFoundation
import ReelSchema

/// Xcode's `.xcstrings`. It is not read as YAML, whose keys cannot be as long as a catalogue's are.
package struct StringCatalog {
  private struct Document: Decodable {
    let sourceLanguage: String
    let strings: [String: Entry]
  }

  private struct Entry: Decodable {
    let shouldTranslate: Bool?
    let localizations: [String: Localization]?
  }

  private struct Localization: Decodable {
    struct Unit: Decodable {
      let value: String
    }

    let stringUnit: Unit?

    /// By their kind, such as `plural` or `device`, and then by their case.
    let variations: [String: [String: Localization]]?

    /// Xcode leaves the value of a text that is still to be translated empty.
    var text: String? {
      if let value = stringUnit?.value { return value.isEmpty ? nil : value }
      return variations?.min { $0.key < $1.key }.flatMap { ($0.value["iphone"] ?? $0.value["other"])?.text }
    }
  }

  package let sourceLanguage: String

  /// By their language's tag, and then by their key.
  package private(set) var tables: [String: [String: String]] = [:]
  package private(set) var untranslatable: [String: String] = [:]

  package init(_ source: Source) throws {
    let document: Document
    do {
      document = try JSONDecoder().decode(Document.self, from: Data(source.text.utf8))
    } catch let error as DecodingError {
      throw Self.problem(error, in: source)
    }
    sourceLanguage = document.sourceLanguage
    for (key, entry) in document.strings {
      // In the source language, a key that has no text of its own is the text.
      let original: String = entry.localizations?[sourceLanguage]?.text ?? key
      tables[sourceLanguage, default: [:]][key] = original
      if entry.shouldTranslate == false { untranslatable[key] = original }
      for (tag, localization) in entry.localizations ?? [:] where tag != sourceLanguage {
        tables[tag, default: [:]][key] = localization.text
      }
    }
  }

  private static func problem(_ error: DecodingError, in source: Source) -> any Error {
    // The decoder keeps the place of a syntax error to itself, and JSON is YAML too.
    let log = DiagnosticLog()
    let tree: Node? = log.attempt { try source.document(log: log) }
    func node(at path: [any CodingKey]) -> Location {
      let found: Node? = path.reduce(tree) { node, key in
        node?.entries?.first { $0.name == key.stringValue }?.value ?? node
      }
      return found?.location ?? Location(source)
    }
    let subject: String = "this is no string catalogue as Xcode writes them"
    switch error {
    case .keyNotFound(let key, let context):
      return Diagnostic("\(subject): the key \(key.stringValue.quoted) is missing", at: node(at: context.codingPath))
    case .typeMismatch(_, let context), .valueNotFound(_, let context):
      return Diagnostic("\(subject): this value is of the wrong type", at: node(at: context.codingPath))
    default:
      let place: Location? = log.diagnostics.first?.location ?? tree.flatMap(bareWord)?.location
      return Diagnostic(
        "\(source.name.quoted) is not valid JSON", at: place ?? Location(source, line: source.lineCount))
    }
  }

  /// The first key or value without quotes, which YAML allows and JSON does not.
  private static func bareWord(in node: Node) -> Node? {
    guard case .scalar(let text, let isPlain) = node.content else {
      return (node.entries?.flatMap { [$0.key, $0.value] } ?? node.content.children).lazy.compactMap(bareWord).first
    }
    return isPlain && Double(text) == nil && !["true", "false", "null"].contains(text) ? node : nil
  }
}
