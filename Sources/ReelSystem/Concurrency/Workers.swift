import ReelFoundation
import Synchronization

/// A limit on how much computing runs at once, shared by all the stages of an export.
package final class Workers: Sendable {
  private struct Queue {
    var idle: Int
    var waiting: [CheckedContinuation<Void, Never>] = []
  }

  /// All workers share a thread for each core.
  private static let threads: ThreadPool? = ThreadPool(count: coreCount)

  package let count: Int
  private let queue: Mutex<Queue>

  package init(count: Int) {
    self.count = max(1, count)
    queue = Mutex(Queue(idle: self.count))
  }

  /// The cores that this process may use.
  package static var coreCount: Int { ProcessInfo.processInfo.activeProcessorCount }

  /// Starts `work` as soon as a worker is free.
  func start<Result: Sendable>(_ work: @escaping @Sendable () throws -> Result) -> Task<Result, any Error> {
    Task(executorPreference: Self.threads) { [self] in
      await withCheckedContinuation { turn in
        queue.withLock { queue in
          guard queue.idle > 0 else { return queue.waiting.append(turn) }
          queue.idle -= 1
          turn.resume()
        }
      }
      defer { queue.withLock { if $0.waiting.isEmpty { $0.idle += 1 } else { $0.waiting.removeFirst().resume() } } }
      try Task.checkCancellation()
      return try work()
    }
  }

  /// Does `other` on a worker's thread, while the caller does `own`. Of two errors, that of `own` is thrown.
  package func perform(_ own: () async throws -> Void, beside other: @escaping @Sendable () async throws -> Void)
    async throws
  {
    try await withThrowingTaskGroup(of: Void.self) { group in
      if count > 1 { group.addTask(executorPreference: Self.threads) { try await other() } }
      try await own()
      try await count > 1 ? group.waitForAll() : other()
    }
  }

  /// Transforms every item in parallel, and keeps their order.
  package func map<Item: Sendable, Result: Sendable>(
    _ items: [Item], _ transform: @escaping @Sendable (Item) throws -> Result
  ) async throws -> [Result] {
    guard items.count > 1 else { return try items.map(transform) }
    let work = OrderedWork<Result>(on: self)
    for item in items { work.add { try transform(item) } }
    var results: [Result] = []
    while let result = try await work.next() { results.append(result) }
    return results
  }
}
