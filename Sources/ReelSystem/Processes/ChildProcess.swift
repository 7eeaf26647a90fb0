import ReelLibc

/// A program that is fed through its standard input. No shell is involved, and it does not outlive this object.
package final class ChildProcess {
  package struct Failure: Error {
    /// Such as "exited with status 1".
    package let cause: String

    /// The last of what it printed.
    package let words: String
  }

  private static let keptBytes: Int = 2000

  private let input: Descriptor
  private let messages: Descriptor
  private var identifier: pid_t = 0
  private var lastWords: [UInt8] = []
  private var isTalking: Bool = true

  /// How long it may go without reading or making progress before it counts as stuck.
  private let patience: Duration
  private let progress: () -> Int

  /// Looks for the program on the PATH. `progress` is any number that grows while it works.
  package init(_ arguments: [String], patience: Duration, progress: @escaping () -> Int) throws {
    // Unlike a pipe, a socket can be written to without the risk of SIGPIPE.
    let feed: [Descriptor] = try Self.socketPair(for: arguments[0])
    let talk: [Descriptor] = try Self.socketPair(for: arguments[0])
    input = feed[0]
    messages = talk[0]
    self.patience = patience
    self.progress = progress
    _ = fcntl(input.number, F_SETFL, O_NONBLOCK)
    identifier = try spawn(arguments, input: feed[1].number, output: talk[1].number)
    withExtendedLifetime(feed + talk) {}
  }

  deinit { stop() }

  package func write(_ bytes: UnsafeRawBufferPointer) throws {
    var done: Int = 0
    while let start = bytes.baseAddress, done < bytes.count {
      let count: Int = send(input.number, start + done, bytes.count - done, Int32(MSG_NOSIGNAL))
      if count >= 0 {
        done += count
      } else if errno == EAGAIN || errno == EINTR {
        try wait(forInput: true) { false }
      } else {
        try finish()
        throw failure("stopped reading")
      }
    }
  }

  /// Ends its input and waits for it. Throws unless it succeeded.
  package func finish() throws {
    try? input.close()
    // Until it is reaped, its number cannot go to another process, so its whole group can still be stopped.
    try wait(forInput: false) {
      var report = siginfo_t()
      return waitid(P_PID, id_t(identifier), &report, WEXITED | WNOHANG | WNOWAIT) != 0 || report.si_signo != 0
    }
    let status: Int32 = stop()
    for _ in 0..<64 where isTalking { try listen(forInput: false) }
    guard status != 0 else { return }
    let signal: Int32 = status & 127
    guard signal != 0 else { throw failure("exited with status \(status >> 8)") }
    throw failure("was ended by a signal (\(String(cString: strsignal(signal))))")
  }

  @discardableResult
  private func stop() -> Int32 {
    guard identifier > 0 else { return 0 }
    var status: Int32 = 0
    kill(-identifier, SIGKILL)
    while waitpid(identifier, &status, 0) < 0, errno == EINTR {}
    identifier = 0
    return status
  }

  private func wait(forInput: Bool, until isDone: () -> Bool) throws {
    var since: ContinuousClock.Instant = .now
    var reached: Int = progress()
    while !isDone(), try !listen(forInput: forInput) {
      try Task.checkCancellation()
      if progress() != reached {
        since = .now
        reached = progress()
      }
      guard since.duration(to: .now) < patience else {
        throw failure("made no progress for \(patience.components.seconds) s")
      }
    }
  }

  /// Waits a moment, taking in what it prints so that printing never blocks it. Returns whether it can be written to.
  @discardableResult
  private func listen(forInput: Bool) throws -> Bool {
    var requests: [pollfd] = [
      pollfd(fd: isTalking ? messages.number : -1, events: Int16(POLLIN), revents: 0),
      pollfd(fd: forInput ? input.number : -1, events: Int16(POLLOUT), revents: 0),
    ]
    poll(&requests, 2, isTalking || forInput ? 20 : 1)
    if requests[0].revents != 0 {
      let more: [UInt8] = try messages.readAvailable(upTo: 1 << 16)
      lastWords = Array((lastWords + more).suffix(Self.keptBytes))
      isTalking = !more.isEmpty
    }
    return requests[1].revents != 0
  }

  private func failure(_ cause: String) -> Failure {
    Failure(cause: cause, words: String(decoding: lastWords, as: UTF8.self))
  }

  private static func socketPair(for program: String) throws -> [Descriptor] {
    var numbers: [Int32] = [0, 0]
    #if os(Linux)
      let type = Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue)
    #else
      let type: Int32 = SOCK_STREAM
    #endif
    guard socketpair(AF_UNIX, type, 0, &numbers) == 0 else { throw SystemError("start", program) }
    for number in numbers { _ = fcntl(number, F_SETFD, FD_CLOEXEC) }
    return numbers.map { Descriptor($0, name: program, isOwned: true) }
  }
}
