/// Gathers problems, so that one run reports them all.
package final class DiagnosticLog {
  /// More than anyone reads; past it a broken file costs no more time.
  private static let capacity: Int = 200
  /// Notes are counted apart, so that they never take the place of an error or a warning.
  private static let maxNotes: Int = 50

  package private(set) var diagnostics: [Diagnostic] = []
  package private(set) var errorCount: Int = 0
  private var noteCount: Int = 0
  private var seen: Set<Diagnostic> = []

  package init() {}

  /// Whether another problem would be kept, and so is worth the search for a suggestion.
  package var hasRoom: Bool { diagnostics.count - noteCount < Self.capacity }

  /// A file with thousands of errors is not worth reading on.
  package var isHopeless: Bool { errorCount > 10 * Self.capacity }

  /// A problem that an alias, a variable or a repeat repeats is kept once.
  package func report(_ problem: Diagnostic) {
    if problem.severity == .error { errorCount += 1 }
    let isFirstError: Bool = problem.severity == .error && errorCount == 1
    let isKept: Bool = problem.severity == .note ? noteCount < Self.maxNotes : hasRoom || isFirstError
    let isRepeated: Bool = problem.location?.isRepeated == true
    let identity: Diagnostic = isRepeated ? Diagnostic("", at: problem.location, severity: problem.severity) : problem
    guard isKept, seen.insert(identity).inserted else { return }
    diagnostics.append(problem)
    if problem.severity == .note { noteCount += 1 }
  }

  /// The result, or nil once the failure has been reported.
  @discardableResult
  package func attempt<Value>(_ work: () throws -> Value) -> Value? {
    do {
      return try work()
    } catch is AlreadyReported {
      return nil
    } catch {
      report(error as? Diagnostic ?? Diagnostic("\(error)"))
      return nil
    }
  }

  /// The result for each item. Every item's problems are reported, and if there were any it throws `AlreadyReported`.
  package func attemptEach<Item, Value>(_ items: [Item], _ work: (Item) throws -> Value) throws -> [Value] {
    var values: [Value] = []
    values.reserveCapacity(items.count)
    var index: Int = 0
    // Generic code in another module cannot be specialised, and an iterator would then cost more than the work.
    while index < items.count, !isHopeless {
      let _: Void? = attempt { values.append(try work(items[index])) }
      index += 1
    }
    guard values.count == items.count else { throw AlreadyReported() }
    return values
  }

  /// Runs `work` with a log of its own, which shows no earlier errors, and then takes over what it reported.
  ///
  /// If it is strict, warnings become errors.
  package func separately<Value>(isStrict: Bool = false, _ work: (DiagnosticLog) throws -> Value) -> Value? {
    let own = DiagnosticLog()
    let value: Value? = own.attempt { try work(own) }
    let errorsBefore: Int = errorCount
    for problem in own.diagnostics { report(isStrict ? problem.strict : problem) }
    return errorCount == errorsBefore ? value : nil
  }

  /// By source, in the order in which those first had a problem, and then by place.
  package var sorted: [Diagnostic] {
    let names: [String?] = diagnostics.map(\.location?.source.name)
    func rank(_ problem: Diagnostic) -> (Int, Int, Int) {
      let place: Location? = problem.location
      return (names.firstIndex(of: place?.source.name) ?? 0, place?.line ?? 0, place?.column ?? 0)
    }
    return diagnostics.sorted { rank($0) < rank($1) }
  }
}
