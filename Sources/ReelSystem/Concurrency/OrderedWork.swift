/// Work that runs in parallel and is collected in order, through a window with a byte budget.
///
/// The work must have no effects: what has not been collected is cancelled, and not waited for.
package final class OrderedWork<Result: Sendable> {
  private enum Item {
    /// With one worker, the collector does the work itself.
    case deferred(@Sendable () throws -> Result)
    case started(Task<Result, any Error>)
  }

  private let workers: Workers
  private let capacity: Int
  private var items: [Item] = []

  /// `itemBytes` is the most memory that one piece of work holds.
  package init(on workers: Workers, itemBytes: Int = 1) {
    self.workers = workers
    // Small items may queue up to keep the workers busy. Large ones get a place each, while the memory lasts.
    let size: Int = max(1, itemBytes)
    let wanted: Int = max(workers.count + 1, min(3 * workers.count, (16 << 20) / size))
    capacity = workers.count == 1 ? 1 : max(2, min(wanted, (512 << 20) / size))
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
