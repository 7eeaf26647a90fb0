import CMachine
import ReelLibc

/// Threads of our own that run a task's jobs. Their stacks hold the deepest scene that the limits allow.
///
/// The threads of Swift's cooperative pool, and most others on Darwin, have 512 KB, which 25 nested layers can fill.
package final class ThreadPool: TaskExecutor, @unchecked Sendable {
  // Safe because `jobs` and `isClosed` are only touched while `mutex` is held.

  /// Only the part that is used takes memory.
  package static let stackBytes: Int = 64 << 20

  // The standard library has no condition variable.
  private let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)
  private let changed: UnsafeMutablePointer<pthread_cond_t> = .allocate(capacity: 1)
  private var jobs: [UnownedJob] = []
  private var isClosed: Bool = false

  /// The threads keep the pool alive until it is closed. Nil if the system has no thread left to give.
  init?(count: Int) {
    pthread_mutex_init(mutex, nil)
    pthread_cond_init(changed, nil)
    guard (0..<count).count(where: { _ in startThread() }) > 0 else { return nil }
  }

  deinit {
    pthread_cond_destroy(changed)
    pthread_mutex_destroy(mutex)
    changed.deallocate()
    mutex.deallocate()
  }

  package func enqueue(_ job: consuming ExecutorJob) {
    let job = UnownedJob(job)
    announce { jobs.append(job) }
  }

  /// The threads end once they have run the jobs that wait.
  func close() { announce { isClosed = true } }

  /// Waits until the pool is closed, and calls `meanwhile` every few hundredths of a second.
  func waitUntilClosed(meanwhile: () -> Void) {
    while true {
      var deadline = timespec()
      clock_gettime(CLOCK_REALTIME, &deadline)
      let (seconds, nanoseconds): (Int, Int) = (deadline.tv_nsec + Int(Descriptor.pollMilliseconds) * 1_000_000)
        .quotientAndRemainder(dividingBy: 1_000_000_000)
      deadline = timespec(tv_sec: deadline.tv_sec + seconds, tv_nsec: nanoseconds)
      pthread_mutex_lock(mutex)
      if !isClosed { pthread_cond_timedwait(changed, mutex, &deadline) }
      let isOver: Bool = isClosed
      pthread_mutex_unlock(mutex)
      if isOver { return }
      meanwhile()
    }
  }

  private func startThread() -> Bool {
    let reference: Unmanaged<ThreadPool> = .passRetained(self)
    let hasStarted: Bool = reel_start_thread(
      Self.stackBytes,
      { context in
        guard let pool = context.map({ Unmanaged<ThreadPool>.fromOpaque($0).takeRetainedValue() }) else { return nil }
        while let job = pool.nextJob() { job.runSynchronously(on: pool.asUnownedTaskExecutor()) }
        return nil
      }, reference.toOpaque())
    if !hasStarted { reference.release() }
    return hasStarted
  }

  /// Waits for the oldest job; nil once the pool is closed and has none.
  private func nextJob() -> UnownedJob? {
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
      pthread_cond_broadcast(changed)
    }
  }
}
