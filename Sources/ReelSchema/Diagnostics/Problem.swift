/// Something wrong, or worth knowing, about an input.
package struct Problem: Error, Hashable, Sendable {
  package enum Severity: String, Sendable {
    case error
    case warning
    case note
  }

  package var severity: Severity

  /// The cause, and the mend where there is one.
  package var message: String
  package var location: Location?

  package init(_ message: String, at location: Location? = nil, severity: Severity = .error) {
    (self.message, self.location, self.severity) = (message, location, severity)
  }

  /// The source's line, and beneath it the marks that underline the place. A long line is cut down to its middle.
  package var excerpt: (line: String, marks: String)? {
    guard let location else { return nil }
    let skipped: Int = location.column > 120 ? location.column - 60 : 0
    let scalars: [Unicode.Scalar] = Array(
      location.source.line(location.line).unicodeScalars.dropFirst(skipped).prefix(160))
    let line = String(
      String.UnicodeScalarView(scalars.filter { $0 != "\n" && $0 != "\r" }.map { $0 == "\t" ? " " : $0 }))
    guard !line.isEmpty else { return nil }
    let indent: Int = location.column - 1 - skipped
    let tail: Int = max(0, min(location.length, line.unicodeScalars.count - indent) - 1)
    return (line.printable, String(repeating: " ", count: indent) + "^" + String(repeating: "~", count: tail))
  }
}

/// Gathers problems, so that one run reports them all.
package final class ProblemLog {
  /// More than anyone reads; past it a broken file costs no more time.
  private static let capacity: Int = 200

  package private(set) var problems: [Problem] = []
  package private(set) var errorCount: Int = 0
  private var seen: Set<Problem> = []

  package init() {}

  /// Whether another problem would be kept, and so is worth the search for a suggestion.
  package var hasRoom: Bool { problems.count < Self.capacity }

  package var isHopeless: Bool { errorCount > 10 * Self.capacity }

  /// A problem that an alias or a variable repeats is kept once.
  package func report(_ problem: Problem) {
    if problem.severity == .error { errorCount += 1 }
    let isFirstError: Bool = problem.severity == .error && errorCount == 1
    if hasRoom || isFirstError, seen.insert(problem).inserted { problems.append(problem) }
  }

  /// The result, or nil once the failure has been reported.
  @discardableResult
  package func attempt<Value>(_ work: () throws -> Value) -> Value? {
    do {
      return try work()
    } catch is AlreadyReported {
      return nil
    } catch {
      report(error as? Problem ?? Problem("\(error)"))
      return nil
    }
  }

  /// Runs `work` with a log of its own, which shows no earlier errors, and then takes over what it reported.
  ///
  /// If it is strict, warnings become errors.
  package func separately<Value>(isStrict: Bool = false, _ work: (ProblemLog) throws -> Value) -> Value? {
    let own = ProblemLog()
    let value: Value? = own.attempt { try work(own) }
    let errorsBefore: Int = errorCount
    for var problem in own.problems {
      if isStrict, problem.severity == .warning { problem.severity = .error }
      report(problem)
    }
    return errorCount == errorsBefore ? value : nil
  }

  /// By source, in the order in which those first had a problem, and then by place.
  package var sorted: [Problem] {
    let names: [String?] = problems.map(\.location?.source.name)
    func rank(_ problem: Problem) -> (Int, Int, Int) {
      (
        names.firstIndex(of: problem.location?.source.name) ?? 0, problem.location?.line ?? 0,
        problem.location?.column ?? 0
      )
    }
    return problems.sorted { rank($0) < rank($1) }
  }
}

/// Thrown to give up on a value whose problems are in the log already.
package struct AlreadyReported: Error {
  package init() {}
}
