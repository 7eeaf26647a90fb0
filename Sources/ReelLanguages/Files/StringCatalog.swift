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

    let substitutions: [String: Localization]?

    /// Of a substitution.
    let argNum: Int?
    let formatSpecifier: String?

    /// Xcode leaves the value of a text that is still to be translated empty. Of several devices' it takes the iPhone's.
    var body: Message.Body? {
      if let value = stringUnit?.value { return value.isEmpty ? nil : .format(value) }
      guard variations?["plural"] == nil else { return cases.isEmpty ? nil : .plural(cases) }
      return variant?.body
    }

    var plurals: [String: Message.Plural] {
      (substitutions ?? [:]).mapValues {
        Message.Plural(cases: $0.cases, position: $0.argNum, specifier: $0.formatSpecifier ?? "d")
      }
      .merging(variant?.plurals ?? [:]) { $1 }
    }

    private var variant: Localization? {
      variations?.min { $0.key < $1.key }.flatMap { $0.value["iphone"] ?? $0.value["other"] }
    }

    private var cases: [String: String] {
      guard let cases = variations?["plural"] else { return variant?.cases ?? [:] }
      return cases.compactMapValues { if case .format(let text) = $0.body { text } else { nil } }
    }
  }

  package let sourceLanguage: String

  /// By their language's tag, and then by their key.
  package private(set) var tables: [String: [String: Message]] = [:]
  package private(set) var untranslatable: [String: Message] = [:]

  package init(_ source: Source) throws {
    let document: Document
    do {
      document = try JSONDecoder().decode(Document.self, from: Data(source.text.utf8))
    } catch let error as DecodingError {
      throw Self.problem(error, in: source)
    }
    sourceLanguage = document.sourceLanguage
    for (key, entry) in document.strings {
      func message(in tag: String) -> Message? {
        guard let localization = entry.localizations?[tag], let body = localization.body else { return nil }
        return Message(body, substitutions: localization.plurals) {
          let quoted: String = key.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"").replacing(
            "\n", with: "\\n")
          return source.location(following: ["\"strings\"", "\"\(quoted)\"", "\"\(tag)\""])
        }
      }
      // In the source language, a key that has no text of its own is the text.
      let original: Message = message(in: document.sourceLanguage) ?? Message(key)
      tables[sourceLanguage, default: [:]][key] = original
      if entry.shouldTranslate == false { untranslatable[key] = original }
      for tag in (entry.localizations ?? [:]).keys where tag != sourceLanguage {
        tables[tag, default: [:]][key] = message(in: tag)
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
