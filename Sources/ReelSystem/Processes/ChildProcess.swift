import CMachine
import ReelLibc

/// A program that is fed or read through its standard streams. It has no shell, and does not outlive this object.
///
/// Its methods block, so call them on a `BlockingThread`. They give way to cancellation.
package final class ChildProcess {
  package struct Failure: Error {
    let arguments: [String]

    /// Such as "exited with status 1".
    package let cause: String

    /// The last of what it printed.
    package let words: String
  }

  /// What the program writes to its standard output.
  package enum OutputUse: Sendable {
    /// Messages, which are kept with those of standard error to explain a failure.
    case messages

    /// Data, which the caller must `read`.
    case data
  }

  /// Enough for the last few lines, which is where programs say why they failed.
  private static let keptMessageBytes: Int = 2000

  /// How many reads empty its messages once it has ended. A daemon that it left behind might print for ever.
  private static let maxFinalReads: Int = 64

  /// With no stream left to wait on, only asking shows that it has ended, and the end is near.
  private static let exitPollMilliseconds: Int32 = 1

  private let arguments: [String]
  private let input: Descriptor
  private let output: Descriptor?
  private let messages: Descriptor

  /// Nil once it has been reaped.
  private var identifier: pid_t?
  private var cleanup: EmergencyCleanup?
  private var messageTail: [UInt8] = []
  private var mayPrintMore: Bool = true

  /// How long it may go without reading, writing or making progress before it counts as stuck.
  private let patience: Duration
  private let progress: () -> Int

  /// Looks for the program on the PATH. `progress` is any number that grows while it works.
  package init(
    _ arguments: [String], output use: OutputUse = .messages, patience: Duration, progress: @escaping () -> Int
  ) throws {
    let inputEnds: SocketPair = try SocketPair(for: arguments[0])
    let outputEnds: SocketPair? = use == .data ? try SocketPair(for: arguments[0]) : nil
    let messageEnds: SocketPair = try SocketPair(for: arguments[0])
    self.arguments = arguments
    input = inputEnds.parent
    output = outputEnds?.parent
    messages = messageEnds.parent
    self.patience = patience
    self.progress = progress
    _ = fcntl(input.number, F_SETFL, O_NONBLOCK)
    identifier = try spawn(
      arguments, input: inputEnds.child, output: (outputEnds ?? messageEnds).child, errors: messageEnds.child)
    cleanup = identifier.map { group in EmergencyCleanup { kill(-group, SIGKILL) } }
  }

  deinit { stop() }

  package func write(_ bytes: UnsafeRawBufferPointer) throws {
    var done: Int = 0
    while let start = bytes.baseAddress, done < bytes.count {
      let count: Int = reel_write(input.number, start + done, bytes.count - done)
      if count >= 0 {
        done += count
      } else if errno == EAGAIN || errno == EINTR {
        try wait { try listen(alsoFor: input.pollRequest(for: POLLOUT)) }
      } else {
        try finish()
        throw failure("stopped reading")
      }
    }
  }

  /// The next bytes of its data: fewer than `limit` only at their end, where `finish` tells whether all went well.
  package func read(upTo limit: Int) throws -> [UInt8] {
    guard let output else { return [] }
    return try output.read(upTo: limit) { try wait { try listen(alsoFor: output.pollRequest(for: POLLIN)) } }
  }

  /// The same, into memory that is there already. Returns whether that was filled.
  package func read(into buffer: UnsafeMutableRawBufferPointer) throws -> Bool {
    guard let output else { return false }
    var done: Int = 0
    while done < buffer.count {
      try wait { try listen(alsoFor: output.pollRequest(for: POLLIN)) }
      let count: Int = try output.readAvailable(into: UnsafeMutableRawBufferPointer(rebasing: buffer[done...]))
      guard count > 0 else { return false }
      done += count
    }
    return true
  }

  /// The last of what it has printed.
  package var words: String { String(decoding: messageTail, as: UTF8.self) }

  /// Ends its input and waits for it. Throws unless it succeeded.
  package func finish() throws {
    try? input.close()
    try wait { try hasEnded || listen() }
    let termination: Termination? = stop()
    for _ in 0..<Self.maxFinalReads where mayPrintMore { try listen() }
    switch termination {
    case .exited(status: 0), nil: return
    case .exited(let status): throw failure("exited with status \(status)")
    case .signalled(let signal): throw failure("was ended by a signal (\(String(cString: strsignal(signal))))")
    }
  }

  /// Does not reap it. Until then its number cannot go to another process, so its whole group can still be stopped.
  private var hasEnded: Bool {
    guard let identifier else { return true }
    var report = siginfo_t()
    return waitid(P_PID, id_t(identifier), &report, WEXITED | WNOHANG | WNOWAIT) != 0 || report.si_signo != 0
  }

  /// Kills its process group and reaps it; nil if that was done before.
  @discardableResult
  private func stop() -> Termination? {
    guard let identifier = identifier.take() else { return nil }
    var status: Int32 = 0
    kill(-identifier, SIGKILL)
    cleanup = nil
    while waitpid(identifier, &status, 0) < 0, errno == EINTR {}
    return Termination(waitStatus: status)
  }

  /// `isDone` must itself wait a moment before it says no.
  private func wait(until isDone: () throws -> Bool) throws {
    var since: ContinuousClock.Instant = .now
    var reached: Int = progress()
    while try !isDone() {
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

  /// Waits a moment, taking in what it prints so that printing never blocks it. Returns whether `request` is ready.
  @discardableResult
  private func listen(alsoFor request: pollfd? = nil) throws -> Bool {
    // `poll` skips a negative descriptor.
    let skipped = pollfd(fd: -1, events: 0, revents: 0)
    var requests: [pollfd] = [mayPrintMore ? messages.pollRequest(for: POLLIN) : skipped, request ?? skipped]
    let hasStream: Bool = mayPrintMore || request != nil
    poll(&requests, nfds_t(requests.count), hasStream ? Descriptor.pollMilliseconds : Self.exitPollMilliseconds)
    if requests[0].revents != 0 {
      let more: [UInt8] = try messages.readAvailable(upTo: Descriptor.chunkBytes)
      messageTail = Array((messageTail + more).suffix(Self.keptMessageBytes))
      mayPrintMore = !more.isEmpty
    }
    return requests[1].revents != 0
  }

  private func failure(_ cause: String) -> Failure {
    Failure(arguments: arguments, cause: cause, words: words)
  }
}
