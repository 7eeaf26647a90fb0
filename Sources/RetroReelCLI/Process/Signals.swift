import ReelLibc
import ReelSystem
import RetroReel
import Synchronization

/// Turns signals into the cancellation of a task, so that an interrupted export cleans up after itself.
enum Signals {
  private static let names: [Int32: String] = [SIGINT: "SIGINT", SIGTERM: "SIGTERM", SIGHUP: "SIGHUP"]
  private static let received: Atomic<Int32> = Atomic(0)
  private static let isExpected: Atomic<Bool> = Atomic(false)

  /// How long the task has to notice. Some calls into C libraries cannot be stopped, and take far longer.
  private static let graceMicroseconds: useconds_t = 700_000

  /// Exits with the status that `work` returns, or by the signal that cancelled it.
  static func runUntilInterrupted(_ work: @escaping @Sendable () async -> Int32) -> Never {
    // A closed pipe or a full quota then fails the write, which can be reported.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)

    // Threads inherit the mask, so only this one, which waits for them, sees these signals.
    var watched: sigset_t = set(of: names.keys.filter { !isIgnored($0) })
    pthread_sigmask(SIG_BLOCK, &watched, nil)
    let task = Task.detached {
      let status: Int32 = await BlockingThread.run(work)
      let number: Int32 = received.load(ordering: .sequentiallyConsistent)
      guard number != 0, status != 0 else { exit(status) }
      end(by: number)
    }
    var number: Int32 = 0
    sigwait(&watched, &number)
    received.store(number, ordering: .sequentiallyConsistent)
    task.cancel()
    usleep(graceMicroseconds)
    end(by: number)
  }

  /// For a command whose usual end is a signal, which is then no error to report.
  static func expect() { isExpected.store(true, ordering: .sequentiallyConsistent) }

  /// Ending by the signal, and not with a status, is what stops a shell's loop or Make.
  private static func end(by number: Int32) -> Never {
    EmergencyCleanup.runAll {
      // Standard error may be a pipe that nobody reads.
      alarm(1)
      if !isExpected.load(ordering: .sequentiallyConsistent) {
        Console.report(Diagnostic("interrupted by \(names[number] ?? "a signal"); unfinished outputs are as they were"))
      }
      var only: sigset_t = set(of: [number])
      signal(number, SIG_DFL)
      pthread_sigmask(SIG_UNBLOCK, &only, nil)
      raise(number)
      _exit(128 + number)
    }
  }

  /// As `nohup` leaves SIGHUP.
  private static func isIgnored(_ number: Int32) -> Bool {
    let previous: sig_t? = signal(number, SIG_DFL)
    let isIgnored: Bool =
      number == SIGHUP && unsafeBitCast(previous, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self)
    if isIgnored { signal(number, SIG_IGN) }
    return isIgnored
  }

  private static func set(of numbers: [Int32]) -> sigset_t {
    var set = sigset_t()
    sigemptyset(&set)
    for number in numbers { sigaddset(&set, number) }
    return set
  }
}
