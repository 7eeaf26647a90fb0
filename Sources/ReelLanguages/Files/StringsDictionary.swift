import ReelFoundation
import ReelSchema

/// Reads Apple's `.stringsdict`: a property list of texts with their plural rules.
package enum StringsDictionary {
  private enum Value: Decodable {
    case text(String)
    case map([String: Value])

    init(from decoder: any Decoder) throws {
      guard decoder.codingPath.count <= maxLevels else { throw Diagnostic("this is nested too deeply") }
      self = try (try? String(from: decoder)).map(Value.text) ?? .map([String: Value](from: decoder))
    }

    var text: String? { if case .text(let text) = self { text } else { nil } }
    var entries: [String: Value] { if case .map(let entries) = self { entries } else { [:] } }
  }

  private static let maxLevels: Int = 8

  /// `bytes` may be XML, or the binary form that a built app has.
  package static func messages(in bytes: [UInt8], named name: String) throws -> [String: Message] {
    let source = Source(name: name, text: (try? Source(name: name, origin: .workingFolder, bytes: bytes).text) ?? "")
    let entries: [String: Value]
    do {
      entries = try PropertyListDecoder().decode([String: Value].self, from: Data(bytes))
    } catch {
      throw problem(error, in: source)
    }
    return try entries.reduce(into: [:]) { messages, entry in
      let locate: Message.Locator = { [key = entry.key] in source.location(following: [element(for: key)]) }
      guard let message = message(entry.value, locate: locate) else {
        throw Diagnostic("the entry \(entry.key.quoted) needs the key 'NSStringLocalizedFormatKey'", at: locate())
      }
      messages[entry.key] = message
    }
  }

  /// Of texts for several devices it takes the iPhone's, and of those for several widths the widest.
  private static func message(_ value: Value, locate: @escaping Message.Locator) -> Message? {
    if let text = value.text { return Message(.format(text), locate: locate) }
    let entries: [String: Value] = value.entries
    let devices: [String: Value] = entries["NSStringDeviceSpecificRuleType"]?.entries ?? [:]
    let widest: Value? = entries["NSStringVariableWidthRuleType"]?.entries.max { Int($0.key) ?? 0 < Int($1.key) ?? 0 }?
      .value
    if let variant = devices["iphone"] ?? devices["other"] ?? widest { return message(variant, locate: locate) }
    let rules: [String: Message.Plural] = entries.filter { $0.value.text == nil }.mapValues { rule in
      let texts: [String: String] = rule.entries.compactMapValues(\.text)
      return Message.Plural(
        cases: texts.filter { !$0.key.hasPrefix("NSString") }, specifier: texts["NSStringFormatValueTypeKey"] ?? "d")
    }
    return entries["NSStringLocalizedFormatKey"]?.text.map {
      Message(.format($0), substitutions: rules, locate: locate)
    }
  }

  private static func element(for key: String) -> String {
    "<key>\(key.replacing("&", with: "&amp;").replacing("<", with: "&lt;").replacing(">", with: "&gt;"))</key>"
  }

  private static func problem(_ error: any Error, in source: Source) -> Diagnostic {
    let subject: String = "\(source.name.quoted) is no strings dictionary as Xcode writes them"
    if case DecodingError.typeMismatch(_, let context) = error {
      let place: Location = source.location(following: context.codingPath.map { element(for: $0.stringValue) })
      return Diagnostic("\(subject): this value is neither a string nor a dict", at: place)
    }
    // The decoder gives the line of a syntax error only in words.
    let digits: Substring? = "\(error)".split(separator: "line ").dropFirst().first?.prefix(while: \.isNumber)
    return Diagnostic(
      "\(subject): it is not a valid property list", at: Location(source, line: digits.flatMap { Int($0) } ?? 1))
  }
}
