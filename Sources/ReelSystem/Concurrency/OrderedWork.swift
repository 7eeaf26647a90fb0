/// Work that runs in parallel and is collected in order, through a window with a byte budget.
///
/// The work must have no effects: what has not been collected is cancelled, and not waited for.
package final class OrderedWork<Result: Sendable> {
  private enum Item {
    /// With one worker, the collector does the work itself.
    case deferred(@Sendable () throws -> Result)
    case started(Task<Result, any Error>)
  }

  /// Small items queue up, so that a slow one at the front leaves no worker idle: this many, within these bytes.
  private static var queuedItemsPerWorker: Int { 3 }
  private static var queueBytes: Int { 16 << 20 }

  /// Large items get a place for each worker while they fit in this, so that many cores cannot exhaust the memory.
  private static var maxBytes: Int { 512 << 20 }

  /// One to collect, and one to work on meanwhile.
  private static var minItems: Int { 2 }

  private let workers: Workers
  private let capacity: Int
  private var items: [Item] = []

  /// `itemBytes` is the most memory that one piece of work holds.
  package init(on workers: Workers, itemBytes: Int = 1) {
    self.workers = workers
    let size: Int = max(1, itemBytes)
    let wanted: Int = max(workers.count + 1, min(Self.queuedItemsPerWorker * workers.count, Self.queueBytes / size))
    capacity = workers.count == 1 ? 1 : max(Self.minItems, min(wanted, Self.maxBytes / size))
  }

  deinit {
    for case .started(let task) in items { task.cancel() }
  }

  /// Whether a result should be collected before more is added.
  package var isFull: Bool { items.count >= capacity }

  package func add(_ work: @escaping @Sendable () throws -> Result) {
    items.append(workers.count == 1 ? .deferred(work) : .started(workers.start(work)))
  }

  /// The oldest result; nil once all are collected. Nothing is returned to a cancelled task.
  package func next() async throws -> Result? {
    guard !items.isEmpty else { return nil }
    let result: Result =
      switch items.removeFirst() {
      case .deferred(let work): try work()
      case .started(let task):
        try await withTaskCancellationHandler(operation: { try await task.value }, onCancel: task.cancel)
      }
    try Task.checkCancellation()
    return result
  }
}
