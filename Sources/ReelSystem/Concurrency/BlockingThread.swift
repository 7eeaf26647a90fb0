import ReelLibc

/// A thread for one piece of work that may block: on a pipe, a slow disk or a child process.
///
/// Swift's cooperative pool has one thread for each core, so a few such waits there would stop every task of the
/// program. The work stays in the caller's task, so its waits still see that task's cancellation.
package final class BlockingThread: TaskExecutor {
  private let jobs: JobQueue = JobQueue()

  private init() {}

  /// Runs `work` on a new thread, and off the caller's actor. The caller is suspended meanwhile.
  ///
  /// `Workers` still compute on the cooperative pool. But the children of a task group or an `async let` inherit this
  /// thread, so each child that should run beside the others must call `run` itself.
  @concurrent
  package static func run<Value: Sendable, Failure: Error>(
    _ work: @Sendable () async throws(Failure) -> Value
  ) async throws(Failure) -> Value {
    let thread = BlockingThread()
    // Where the system has no thread left to give, the pool is better than a failure.
    guard thread.start() else { return try await work() }
    defer { thread.jobs.close() }
    return try await withTaskExecutorPreference(thread) { () async throws(Failure) -> Value in
      // A task moves to the executor that it prefers only when it next suspends.
      await Task.yield()
      return try await work()
    }
  }

  package func enqueue(_ job: consuming ExecutorJob) { jobs.append(UnownedJob(job)) }

  /// The thread keeps this object alive until its queue is closed.
  private func start() -> Bool {
    #if os(Linux)
      var handle: pthread_t = 0
    #else
      var handle: pthread_t? = nil
    #endif
    let reference: Unmanaged<BlockingThread> = .passRetained(self)
    let status: Int32 = pthread_create(
      &handle, nil,
      { (context: UnsafeMutableRawPointer?) in
        pthread_detach(pthread_self())
        if let context { Unmanaged<BlockingThread>.fromOpaque(context).takeRetainedValue().serve() }
        return nil
      }, reference.toOpaque())
    if status != 0 { reference.release() }
    return status == 0
  }

  private func serve() {
    while let job = jobs.next() { job.runSynchronously(on: asUnownedTaskExecutor()) }
  }
}

/// Hands jobs to a thread that sleeps while there are none. The standard library has no condition variable.
private final class JobQueue: @unchecked Sendable {
  // Safe because `jobs` and `isClosed` are only touched while `mutex` is held.
  private let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)
  private let changed: UnsafeMutablePointer<pthread_cond_t> = .allocate(capacity: 1)
  private var jobs: [UnownedJob] = []
  private var isClosed: Bool = false

  init() {
    pthread_mutex_init(mutex, nil)
    pthread_cond_init(changed, nil)
  }

  deinit {
    pthread_cond_destroy(changed)
    pthread_mutex_destroy(mutex)
    changed.deallocate()
    mutex.deallocate()
  }

  func append(_ job: UnownedJob) { announce { jobs.append(job) } }

  func close() { announce { isClosed = true } }

  /// Waits for the oldest job; nil once the queue is closed and empty.
  func next() -> UnownedJob? {
    pthread_mutex_lock(mutex)
    defer { pthread_mutex_unlock(mutex) }
    while jobs.isEmpty, !isClosed { pthread_cond_wait(changed, mutex) }
    return jobs.isEmpty ? nil : jobs.removeFirst()
  }

  /// The woken thread may finish the work and drop the last other reference before this returns.
  private func announce(_ change: () -> Void) {
    withExtendedLifetime(self) {
      pthread_mutex_lock(mutex)
      change()
      pthread_mutex_unlock(mutex)
      pthread_cond_signal(changed)
    }
  }
}
