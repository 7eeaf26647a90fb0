/// As much of CSS as it takes to work out its variables, which librsvg does not know.
struct StyleSheet {
  struct Rule {
    let selectors: [Substring]
    let body: Substring
  }

  private(set) var rules: [Rule] = []

  /// Those such as `@media`, whose blocks librsvg ignores.
  private(set) var atRules: [Substring] = []

  /// `imported` gives the sheet that an `@import` names.
  init(_ text: String, imported: (String) -> StyleSheet?) {
    var rest: Substring = text.trimmingPrefix("\u{FEFF}")
    var plain: String = ""
    while let comment = rest.firstRange(of: "/*") {
      plain += rest[..<comment.lowerBound]
      rest = rest[(rest[comment.upperBound...].firstRange(of: "*/")?.upperBound ?? rest.endIndex)...]
    }
    for statement in (plain + rest)[...].parts(endingWith: ";}") {
      if statement.hasPrefix("@import") {
        let address: Substring = statement.dropFirst("@import".count).stripped.trimmingPrefix("url(").stripped
        let ends: String = address.first.flatMap { "\"'".contains($0) ? String($0) : nil } ?? ")"
        guard let sheet = imported(String(address.trimmingPrefix(ends).prefix { !ends.contains($0) })) else { continue }
        (rules, atRules) = (rules + sheet.rules, atRules + sheet.atRules)
      } else if statement.hasPrefix("@") {
        atRules.append(statement.prefix { $0.isLetter || "@-".contains($0) })
      } else if let brace = statement.firstIndex(of: "{") {
        rules.append(Rule(selectors: statement[..<brace].parts(endingWith: ","), body: statement[brace...].dropFirst()))
      }
    }
  }
}

/// The variables that an element sees.
struct StyleVariables: Hashable {
  /// Bounds the work where variables refer to each other.
  private static let maxSubstitutions: Int = 200
  private static let maxLength: Int = 10_000

  private var values: [Substring: String] = [:]

  /// With those that these blocks of declarations define. A later block wins.
  func defining(_ blocks: [Substring]) -> StyleVariables {
    var inner: StyleVariables = self
    var names: [Substring] = []
    for declaration in blocks.flatMap({ $0.parts(endingWith: ";") }) where declaration.hasPrefix("--") {
      guard let colon = declaration.firstIndex(of: ":") else { continue }
      names.append(declaration[..<colon].stripped)
      inner.values[names[names.count - 1]] = String(
        declaration[colon...].dropFirst().replacing("!important", with: "").stripped)
    }
    // A variable is worked out where it is defined, and descendants inherit the result.
    for name in names { inner.values[name] = inner.values[name].map { inner.substituted(into: $0[...]) } }
    return inner
  }

  /// A `var()` with neither a value nor a fallback is left as it is.
  func substituted(into given: Substring) -> String {
    var (done, rest): (String, Substring) = ("", given)
    for _ in 0..<Self.maxSubstitutions {
      guard let call = rest.firstRange(of: "var("), let end = rest[call.upperBound...].firstUnnestedIndex(ofAny: ")"),
        rest.utf8.count < given.utf8.count + Self.maxLength
      else { break }
      let arguments: [Substring] = rest[call.upperBound..<end].split(separator: ",", maxSplits: 1).map(\.stripped)
      let value: String? = arguments.first.flatMap { values[$0] } ?? arguments.dropFirst().first.map(String.init)
      done += value == nil ? rest[...end] : rest[..<call.lowerBound]
      rest = ((value ?? "") + rest[end...].dropFirst())[...]
    }
    return done + rest
  }
}

extension Markup {
  /// The attribute by which a rule finds the elements that see one set of variables.
  private static let scopeAttribute: String = "data-reel-scope"

  /// Works out every `var()` in attributes and in `sheets`, which become one, after the rules that are `linked`.
  ///
  /// Returns whether all had a value.
  mutating func resolveVariables(in sheets: [(element: Element, sheet: StyleSheet)], after linked: [StyleSheet.Rule])
    -> Bool
  {
    let rules: [StyleSheet.Rule] = linked + sheets.flatMap(\.sheet.rules)
    let definitions: [(selector: Substring, body: Substring)] = rules.filter { $0.body.contains("--") }
      .flatMap { rule in rule.selectors.map { (selector: $0, body: rule.body) } }
      .sorted { Self.specificity(of: $0.selector) < Self.specificity(of: $1.selector) }
    var scopes: [StyleVariables] = []
    var isComplete: Bool = true
    for element in elements {
      let blocks: [Substring] = definitions.filter { matches(element, $0.selector) }.map(\.body)
      let inherited: StyleVariables = element.parent.map { scopes[$0] } ?? StyleVariables()
      let scope: StyleVariables = inherited.defining(blocks + [value(of: "style", in: element)?[...] ?? ""])
      scopes.append(scope)
      for name in element.attributes.keys where name != "href" && name != "d" {
        guard let text = value(of: name, in: element), text.contains("var(") else { continue }
        let resolved: String = scope.substituted(into: text[...])
        isComplete = isComplete && !resolved.contains("var(")
        set(name, to: resolved, in: element)
      }
    }
    // librsvg still runs the cascade. A rule that uses variables is written once for each set of them, and all other
    // rules name the attribute too, so that none gains in specificity.
    var (numbers, distinct): ([StyleVariables: Int], [StyleVariables]) = ([:], [])
    for (element, scope) in zip(elements, scopes) where !element.name.hasPrefix("?") {
      if numbers[scope] == nil { (numbers[scope], distinct) = (distinct.count, distinct + [scope]) }
      set(Self.scopeAttribute, to: String(numbers[scope] ?? 0), in: element)
    }
    let text: [String] = rules.flatMap { rule -> [String] in
      func written(_ test: String, _ body: String) -> String {
        rule.selectors.map { "\($0)[\(Self.scopeAttribute)\(test)]" }.joined(separator: ",") + "{\(body)}"
      }
      guard rule.body.contains("var(") else { return [written("", String(rule.body))] }
      let bodies: [String] = distinct.map { $0.substituted(into: rule.body) }
      let isUsed: Bool = elements.contains { element in rule.selectors.contains { matches(element, $0) } }
      isComplete = isComplete && !(isUsed && bodies.allSatisfy { $0.contains("var(") })
      return bodies.enumerated().map { written("='\($0)'", $1) }
    }
    for (element, _) in sheets { remove(element) }
    addStyle(text.joined(separator: "\n"))
    return isComplete
  }

  private static func specificity(of selector: Substring) -> (Int, Int) {
    (selector.count { $0 == "#" }, selector.count { ".:[".contains($0) })
  }

  /// For selectors of names, classes, ids and `:root`, with ancestors before them.
  private func matches(_ element: Element, _ selector: Substring) -> Bool {
    func fits(_ element: Element, _ compound: Substring) -> Bool {
      let tests: [Substring] = ["#", ".", ":"].reduce(compound) { $0.replacing($1, with: " " + $1) }.split(
        separator: " ")
      let classes: [Substring] = value(of: "class", in: element)?.split(whereSeparator: \.isWhitespace) ?? []
      let own: [String] =
        ["*", element.name, "#" + (value(of: "id", in: element) ?? "")] + classes.map { "." + $0 }
        + (element.parent == nil ? [":root"] : [])
      return tests.allSatisfy { own.contains(String($0)) }
    }
    var compounds: [Substring] = selector.split { $0.isWhitespace || $0 == ">" }
    guard let last = compounds.popLast(), fits(element, last) else { return false }
    var ancestor: Int? = element.parent
    while let index = ancestor, let wanted = compounds.last {
      if fits(elements[index], wanted) { compounds.removeLast() }
      ancestor = elements[index].parent
    }
    return compounds.isEmpty
  }
}

extension Substring {
  fileprivate var stripped: Substring {
    let rest: Substring = drop(while: \.isWhitespace)
    return rest.lastIndex { !$0.isWhitespace }.map { rest[...$0] } ?? rest
  }

  /// The first of these characters that is outside quotes and brackets, or that closes the outermost ones.
  fileprivate func firstUnnestedIndex(ofAny ends: String) -> Index? {
    var (depth, quote): (Int, Character?) = (0, nil)
    return firstIndex { character in
      guard quote == nil else {
        if character == quote { quote = nil }
        return false
      }
      if character == "\"" || character == "'" { quote = character }
      depth += character == "(" || character == "{" ? 1 : character == ")" || character == "}" ? -1 : 0
      return (character == ")" ? depth < 0 : depth <= 0) && ends.contains(character)
    }
  }

  /// Without their ends and the white space around them.
  fileprivate func parts(endingWith ends: String) -> [Substring] {
    var (parts, rest): ([Substring], Substring) = ([], self)
    while let end = rest.firstUnnestedIndex(ofAny: ends) {
      parts.append(rest[..<end].stripped)
      rest = rest[end...].dropFirst()
    }
    return (parts + [rest.stripped]).filter { !$0.isEmpty }
  }
}
