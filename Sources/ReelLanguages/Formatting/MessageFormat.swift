import ReelSchema

/// A message that has been read and checked, and can be filled in with any arguments.
package struct MessageFormat: Sendable {
  /// Some of the filled text. What came from an argument is never read as markup.
  package struct Segment: Sendable {
    package let text: String
    package let isArgument: Bool
  }

  /// An argument is named by its index.
  private enum Part: Sendable {
    case text(String)
    case argument(Int, Specifier)
    case plural(Int, Specifier, cases: [String: [Part]])
  }

  /// Substitutions may hold one another, and could otherwise multiply without end.
  private static let maxLevels: Int = 8
  private static let maxParts: Int = 10_000

  private let message: Message
  private let key: String
  private var parts: [Part] = []
  private var partCount: Int = 0

  /// The indices of the arguments that any of its cases shows, and of those that must be numbers.
  package private(set) var usedArguments: Set<Int> = []
  package private(set) var numericArguments: Set<Int> = []

  /// Whether it asks Foundation to make words agree, which only Apple's systems can.
  package private(set) var asksForInflection: Bool = false

  /// Throws at the line of an entry that cannot be used.
  package init(_ message: Message, key: String) throws {
    self.message = message
    self.key = key
    switch message.body {
    case .format(let format):
      var next: Int = 0
      parts = try read(format, next: &next, own: nil, level: 0)
    case .plural(let formats):
      let cases: [String: [Part]] = try read(formats, from: 0, own: nil, level: 0)
      // Xcode varies a whole text by its one number, which a case such as "No files" may leave out.
      let (index, specifier): (Int, Specifier?) = Self.firstNumber(in: cases) ?? (0, nil)
      parts = [try plural(of: index, specifier, cases: cases)]
    }
  }

  /// The arguments must be those that `usedArguments` and `numericArguments` ask for.
  package func filled(with arguments: [Argument], in language: String) throws -> [Segment] {
    func fill(_ part: Part) throws -> [Segment] {
      switch part {
      case .text(let text):
        return [Segment(text: text, isArgument: false)]
      case .argument(let index, let specifier):
        return [Segment(text: try specifier.format(arguments[index], in: language).text, isArgument: true)]
      case .plural(let index, let specifier, let cases):
        let zero: [Part]? = arguments[index].number.map(specifier.showsZero) == true ? cases["zero"] : nil
        let category: String = try specifier.format(arguments[index], in: language).category
        return try (zero ?? cases[category] ?? cases["other"] ?? []).flatMap(fill)
      }
    }
    return try parts.flatMap(fill)
  }

  /// `own` is the argument of the substitution that holds the format.
  private mutating func read(_ format: String, next: inout Int, own: (index: Int, specifier: String)?, level: Int)
    throws
    -> [Part]
  {
    var (rest, parts): (Substring, [Part]) = (withoutAttributes(format)[...], [])
    var isOwnFree: Bool = true
    while let sign = rest.unicodeScalars.firstIndex(of: "%") {
      let before: Substring = rest[..<sign]
      rest = Substring(rest.unicodeScalars[sign...].dropFirst())
      parts.append(.text(String(before)))
      partCount += 1
      guard partCount <= Self.maxParts, level <= Self.maxLevels else { throw problem("its substitutions never end") }
      guard var specifier = Specifier(&rest, followsDigit: before.last?.isNumber == true) else {
        parts.append(.text("%"))
        if rest.hasPrefix("%") { rest = rest.dropFirst() }
        continue
      }
      var index: Int = specifier.position.map { $0 - 1 } ?? next
      if case .substitution(let name) = specifier.kind {
        guard let entry = message.substitutions[name] else {
          throw problem(Spelling.unknown("substitution", name, among: message.substitutions.keys.sorted()))
        }
        index = (specifier.position ?? entry.position).map { max($0, 0) - 1 } ?? next
        if specifier.position == nil { next += 1 }
        let cases: [String: [Part]] = try read(entry.cases, from: next, own: (index, entry.specifier), level: level + 1)
        let shown: Specifier? = Self.firstNumber(in: cases, at: index)?.specifier
        parts.append(try plural(of: index, shown ?? Self.specifier(entry.specifier), cases: cases))
        continue
      }
      if specifier.kind == .ownArgument {
        guard let own, let meant = Self.specifier(own.specifier) else {
          throw problem("%arg stands only in a substitution that has a specifier")
        }
        (index, specifier) = (own.index, meant)
      } else if specifier.position == nil, let own, isOwnFree {
        (index, isOwnFree) = (own.index, false)
      } else if specifier.position == nil {
        next += 1
      }
      try use(index, asNumber: specifier.needsNumber)
      parts.append(.argument(index, specifier))
    }
    return parts + [.text(String(rest))]
  }

  private mutating func read(
    _ cases: [String: String], from first: Int, own: (index: Int, specifier: String)?, level: Int
  )
    throws -> [String: [Part]]
  {
    guard cases["other"] != nil else { throw problem("its plural has no text for 'other'") }
    return try cases.sorted { $0.key < $1.key }.reduce(into: [:]) { parts, entry in
      var next: Int = first
      parts[entry.key] = try read(entry.value, next: &next, own: own, level: level)
    }
  }

  private mutating func plural(of index: Int, _ specifier: Specifier?, cases: [String: [Part]]) throws -> Part {
    try use(index, asNumber: true)
    return .plural(index, specifier.flatMap { $0.needsNumber ? $0 : nil } ?? Specifier(kind: .shortest), cases: cases)
  }

  private mutating func use(_ index: Int, asNumber: Bool) throws {
    guard index >= 0 else { throw problem("arguments count from 1") }
    usedArguments.insert(index)
    if asNumber { numericArguments.insert(index) }
  }

  private static func specifier(_ text: String) -> Specifier? {
    var rest: Substring = text[...]
    return Specifier(&rest, followsDigit: false)
  }

  private static func firstNumber(in cases: [String: [Part]], at wanted: Int? = nil) -> (
    index: Int, specifier: Specifier?
  )? {
    for case .argument(let index, let specifier) in (["other"] + cases.keys.sorted()).flatMap({ cases[$0] ?? [] })
    where specifier.needsNumber && index == wanted ?? index {
      return (index, specifier)
    }
    return nil
  }

  /// Leaves the words of Foundation's `^[3 day](inflect: true)`.
  private mutating func withoutAttributes(_ format: String) -> String {
    var text: String = format
    for _ in 0..<Self.maxParts {
      guard let open = text.firstRange(of: "^["), let middle = text[open.upperBound...].firstRange(of: "]("),
        let close = text[middle.upperBound...].firstIndex(of: ")")
      else { break }
      if ["inflect", "morphology", "agree"].contains(where: text[middle.upperBound..<close].contains) {
        asksForInflection = true
      }
      text = String(text[..<open.lowerBound] + text[open.upperBound..<middle.lowerBound] + text[close...].dropFirst())
    }
    return text
  }

  private func problem(_ cause: String) -> Diagnostic {
    Diagnostic("the text for \(key.quoted) cannot be used: \(cause)", at: message.locate())
  }
}
