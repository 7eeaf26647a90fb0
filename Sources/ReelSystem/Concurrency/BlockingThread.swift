/// A thread for one piece of work that may block, or that may recurse through a scene.
///
/// Swift's cooperative pool has one thread for each core, so a few waits for a pipe, a disk or a child process would
/// stop every task of the program. Its stacks are small too; see `ThreadPool`.
package enum BlockingThread {
  /// Runs `work` on a new thread, and off the caller's actor. It stays in the caller's task, which is suspended meanwhile.
  ///
  /// The children of a task group or an `async let` inherit this thread, so each child that should run beside the others
  /// must call `run` itself.
  @concurrent
  package static func run<Value: Sendable, Failure: Error>(
    _ work: @Sendable () async throws(Failure) -> Value
  ) async throws(Failure) -> Value {
    // Where the system has no thread left to give, the caller's is better than a failure.
    guard let thread = ThreadPool(count: 1) else { return try await work() }
    defer { thread.close() }
    return try await withTaskExecutorPreference(thread) { () async throws(Failure) -> Value in
      // A task moves to the executor that it prefers only when it next suspends.
      await Task.yield()
      return try await work()
    }
  }

  /// The same for a synchronous entry point, whose caller's thread waits. `work` sees its task-locals and cancellation.
  package static func runAndWait<Value, Failure: Error>(_ work: () throws(Failure) -> Value) throws(Failure) -> Value {
    guard let thread = ThreadPool(count: 1) else { return try work() }
    let isCancelled: Bool = Task.isCancelled
    var outcome: Result<Value, Failure>?
    withoutActuallyEscaping({ outcome = Result(catching: work) }) { body in
      let loan = Loan(body)
      let task = Task(executorPreference: thread) {
        if isCancelled { withUnsafeCurrentTask { $0?.cancel() } }
        loan.run()
        thread.close()
      }
      thread.waitUntilClosed { if Task.isCancelled { task.cancel() } }
    }
    return try (outcome ?? Result(catching: work)).get()
  }

  /// A closure that another thread runs once, and lets go of.
  private final class Loan: @unchecked Sendable {
    // Safe because the lender waits until it has run.
    private var body: (() -> Void)?

    init(_ body: @escaping () -> Void) {
      self.body = body
    }

    @inline(never) func run() { body.take()?() }
  }
}
