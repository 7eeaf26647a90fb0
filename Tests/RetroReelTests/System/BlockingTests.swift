import Foundation
import ReelSystem
import RetroReel
import Synchronization
import Testing

/// Work that waits must not hold a thread of the cooperative pool, or of its caller's actor.
@Suite(.timeLimit(.minutes(10))) struct BlockingTests {
  /// More than the pool has threads.
  private let pipes = (0..<Workers.coreCount + 2).map { "\($0).gif" }

  /// Reads the pipes from the last to the first, so every export must have begun while all the others wait.
  ///
  /// `within` only turns a deadlock into a failure. The pipes are then drained, so that the other tests can go on.
  private var readingBackwards: String {
    """
    within 300 cat \(pipes.reversed().joined(separator: " ")) ||
      { for pipe in *.gif; do within 60 cat $pipe & done; wait; exit 1; }
    """
  }

  @Test func exportsThatWaitDoNotStopOtherTasks() async throws {
    let sandbox = try Sandbox()
    try await sandbox.run("mkfifo \(pipes.joined(separator: " "))")
    let reel = try Reel(text: slidingDot())
    let one = try await reel.bytes(as: .gif)
    async let read = sandbox.run(readingBackwards)
    try await withThrowingDiscardingTaskGroup { group in
      for pipe in pipes { group.addTask { try await reel.export(to: sandbox.path(pipe)) } }
    }
    #expect(try await read.output == pipes.flatMap { _ in one })
  }

  @Test func jobsThatWaitDoNotStopOtherJobs() async throws {
    let jobs = pipes.map { "{preset: p.yaml, output: \($0)}" }.joined(separator: ", ")
    let sandbox = try Sandbox(["p.yaml": slidingDot(), "m.yaml": "jobs: [\(jobs)]"])
    let read = try await sandbox.run(
      """
      mkfifo \(pipes.joined(separator: " "))
      retroreel batch m.yaml --jobs \(pipes.count) --quiet &
      \(readingBackwards)
      wait $!
      """)
    let one = try await export(slidingDot(), as: "gif")
    #expect(read.output == pipes.flatMap { _ in one })
  }

  /// Progress is reported by the loop that feeds ffmpeg.
  @MainActor @Test func ffmpegIsNotWaitedForOnTheCallersActor() async throws {
    let threads = Mutex<Set<Int>>([])
    _ = try await Reel(text: slidingDot()).bytes(as: .mp4) { _ in
      threads.withLock { _ = $0.insert(currentThread()) }
    }
    #expect(threads.withLock { $0.count == 1 && !$0.contains(currentThread()) })
  }

  @Test func workKeepsItsThreadToItselfAndHandsBackItsError() async {
    struct Threads: Error {
      var own: Set<Int> = []
      var workers: Set<Int> = []
    }
    do {
      try await BlockingThread.run { () async throws(Threads) in
        var threads = Threads()
        for _ in 0..<100 {
          threads.own.insert(currentThread())
          threads.workers.formUnion((try? await Workers(count: 2).map([1, 2]) { _ in currentThread() }) ?? [])
        }
        throw threads
      }
      Issue.record("The error was lost.")
    } catch {
      #expect(error.own.count == 1)
      #expect(!error.own.contains(currentThread()))
      #expect(!error.workers.isEmpty)
      #expect(error.workers.isDisjoint(with: error.own))
    }
  }

  @Test func synchronousWorkSeesItsCallersCancellation() async throws {
    let (started, start) = AsyncStream<Void>.makeStream()
    let task = Task {
      await BlockingThread.run {
        let caller = currentThread()
        return BlockingThread.runAndWait {
          start.finish()
          while !Task.isCancelled { usleep(1000) }
          return currentThread() != caller
        }
      }
    }
    for await _ in started {}
    task.cancel()
    #expect(await task.value)
  }

  /// The tests' own process leaves SIGPIPE at its default, as a host program may.
  @Test func aClosedPipeOnlyFailsTheWrite() throws {
    let pipe = Pipe()
    try pipe.fileHandleForReading.close()
    let end = Descriptor(pipe.fileHandleForWriting.fileDescriptor, name: "a pipe", isOwned: false)
    // Another test's child may hold the other end for a moment.
    #expect(throws: SystemError.self) { while true { try end.write([1]) } }
  }

  @Test func cancellationEndsAWaitForAPipe() async throws {
    let sandbox = try Sandbox()
    try await sandbox.run("mkfifo silent")
    let writer = try FileHandle(forUpdating: URL(fileURLWithPath: sandbox.path("silent")))
    let (started, start) = AsyncStream<Void>.makeStream()
    let task = Task {
      try await BlockingThread.run {
        let pipe = try Descriptor(reading: sandbox.path("silent"))
        start.finish()
        return try pipe.read(upTo: 1)
      }
    }
    for await _ in started {}
    task.cancel()
    // Should the wait go on, the time limit ends it by closing the pipe.
    _ = await withTaskCancellationHandler {
      await #expect(throws: CancellationError.self) { try await task.value }
    } onCancel: {
      try? writer.close()
    }
  }
}

/// Not the thread's handle, which a new thread may inherit from one that has ended.
private func currentThread() -> Int {
  let mark = Thread.current.threadDictionary["mark"] as? Int ?? UUID().hashValue
  Thread.current.threadDictionary["mark"] = mark
  return mark
}
