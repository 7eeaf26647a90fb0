import Foundation
import ReelSystem
import Testing

@Suite(.timeLimit(.minutes(10))) struct ChildProcessTests {
  private static func shell(_ script: String, output: ChildProcess.OutputUse, patience: Duration = .seconds(300)) throws
    -> ChildProcess
  {
    try ChildProcess(["sh", "-c", script], output: output, patience: patience) { 0 }
  }

  /// It first prints more messages than a socket holds, so reading only its data would leave both sides waiting.
  @Test func itsDataIsReadInPiecesAndApartFromItsMessages() async throws {
    let pieces = try await BlockingThread.run {
      let child = try Self.shell("seq 200000 >&2; seq 50000", output: .data)
      let pieces = try (0..<4).map { _ in try child.read(upTo: 100_000) }
      try child.finish()
      return pieces
    }
    let expected = Array((1...50_000).map { "\($0)\n" }.joined().utf8)
    #expect(pieces.map(\.count) == [100_000, 100_000, expected.count - 200_000, 0])
    #expect(pieces.joined().elementsEqual(expected))
  }

  @Test(arguments: [
    ("exit 3", ChildProcess.OutputUse.messages, "exited with status 3", "out\nerror\n"),
    ("exit 200", .data, "exited with status 200", "error\n"),
    ("kill -KILL $$", .data, "was ended by a signal (Killed", "error\n"),
  ])
  func aFailureSaysHowItEndedAndWhatItPrinted(end: String, output: ChildProcess.OutputUse, cause: String, words: String)
    async
  {
    let failure = await #expect(throws: ChildProcess.Failure.self) {
      try await BlockingThread.run { try Self.shell("echo out; echo error >&2; \(end)", output: output).finish() }
    }
    #expect(failure?.cause.hasPrefix(cause) == true)
    #expect(failure?.words == words)
  }

  @Test func aSilentChildIsGivenUp() async {
    let failure = await #expect(throws: ChildProcess.Failure.self) {
      try await BlockingThread.run { try Self.shell("read never", output: .data, patience: .zero).read(upTo: 1) }
    }
    #expect(failure?.cause.hasPrefix("made no progress") == true)
  }

  @Test func cancellationEndsTheWaitAndTheChild() async throws {
    let (identifiers, found) = AsyncStream<pid_t?>.makeStream()
    let task = Task {
      defer { found.finish() }
      return try await BlockingThread.run {
        let child = try Self.shell("printf %010d $$; exec sleep 100000", output: .data)
        found.yield(pid_t(String(decoding: try child.read(upTo: 10), as: UTF8.self)))
        return try child.read(upTo: 1)
      }
    }
    var iterator = identifiers.makeAsyncIterator()
    let identifier = try #require(await iterator.next() ?? nil)
    #expect(kill(identifier, 0) == 0)
    task.cancel()
    await #expect(throws: CancellationError.self) { try await task.value }
    #expect(kill(identifier, 0) != 0)
  }
}
