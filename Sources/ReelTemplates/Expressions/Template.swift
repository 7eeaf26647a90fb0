import ReelSchema

/// A scalar that holds variables or expressions.
struct Template {
  private static let maxBytes: Int = 200_000

  let parts: [ExpressionParser.Part]

  /// Nil for plain text. `$name.key.0` is the same as `${name.key.0}`, and with a further `$` it stands for itself.
  init?(_ text: String) {
    let name: Substring = text.drop { $0 == "$" }
    let path: [Substring] = name.split(separator: ".", omittingEmptySubsequences: false)
    let isReference: Bool =
      text.hasPrefix("$") && name.first.map { $0.isLetter || $0 == "_" } == true
      && path.allSatisfy { !$0.isEmpty && $0.allSatisfy { $0.isPartOfName || $0 == "-" } }
    if isReference, text.hasPrefix("$$") {
      parts = [ExpressionParser.Part(text: String(text.dropFirst()), offset: 0)]
    } else if isReference {
      let variable: Expression = .variable(String(path[0]), path.dropFirst().map { .text(String($0)) })
      parts = [ExpressionParser.Part(text: text, offset: 0, expression: .success(variable))]
    } else if text.utf8.contains("${".utf8) {
      parts = ExpressionParser.parts(of: text)
    } else {
      return nil
    }
  }

  /// One variable alone keeps its type and its place, and anything else becomes text.
  ///
  /// An expression that cannot be read, or that names nothing, stays as it is written, and makes the whole unresolved.
  /// `explain` says what is wrong with a name, or throws.
  func value(by evaluation: Evaluation, explain: (Scope.Absence) throws -> Diagnostic) throws -> Node {
    // An included preset reads this again, so there `$$tint` names that preset's own variable.
    if parts.count == 1, case nil = parts[0].expression {
      return Node(.scalar(parts[0].text, isPlain: false), at: evaluation.source.location)
    }
    var (text, fault): (String, Diagnostic?) = ("", nil)
    for part in parts {
      switch part.expression {
      case nil:
        text += part.text
      case .failure(let failure):
        text += part.text
        fault = fault ?? Diagnostic(failure.cause, at: evaluation.source.location(ofScalar: failure.offset ?? 0))
      case .success(let expression):
        do {
          let value: Evaluation.Value = try evaluation.value(of: expression)
          if parts.count == 1 {
            if case .node(let node) = value { return node }
            return evaluation.computed(try evaluation.text(of: value, from: expression, isAlone: true), isPlain: true)
          }
          if case .node(let node) = value, case .unresolved(let written, let cause) = node.content {
            (text, fault) = (text + written, fault ?? cause)
          } else {
            text += try evaluation.text(of: value, from: expression)
          }
        } catch let absence as Scope.Absence {
          (text, fault) = (text + part.text, try fault ?? explain(absence))
        } catch let failure as Expression.Failure {
          throw Expression.Failure(cause: failure.cause, offset: part.offset)
        }
      }
      guard text.utf8.count <= Self.maxBytes else {
        throw evaluation.source.problem("written out, this is longer than the limit of \(Self.maxBytes.grouped) bytes")
      }
    }
    guard var fault else { return evaluation.computed(text) }
    fault.location?.isRepeated = evaluation.location.isRepeated
    return Node(.unresolved(text, fault), at: evaluation.location, isLiteral: true)
  }
}
