import Foundation
import ReelDescription
import ReelGraphics
import ReelInputs
import ReelLottieWriter
import ReelMotion
import ReelRaster
import ReelSVGWriter
import ReelScene
import ReelSchema
import ReelSystem
import Testing

@testable import ReelPreview
@testable import RetroReel

/// Whatever the input, loading either gives a preset that draws, or an error. `scripts/fuzz` runs this for longer.
@Suite struct FuzzTests {
  private static let environment = ProcessInfo.processInfo.environment

  /// Returns whether the input was accepted.
  @discardableResult
  static func exercise(seed: Int, in folder: URL) throws -> Bool {
    var mutator = Mutator(seed: seed)
    guard seed % 10 != 0 else { return try exercise(range: mutator.range(), in: folder) }
    guard seed % 10 != 1 else { return try exercise(requests: (0..<4).map { _ in mutator.request() }, in: folder) }
    let (subject, bytes) = mutator.input()
    return try exercise(subject, bytes, in: folder)
  }

  private static func exercise(_ subject: FuzzSubject, _ bytes: [UInt8], in folder: URL) throws -> Bool {
    let files = subject.files(holding: bytes)
    for (name, content) in files { try Data(content).write(to: folder.appending(path: name)) }
    guard let text = files["p.yaml"] else { return try exercise(lockAt: folder.path + "/m.lock") }
    let (loaded, problems) = attemptLoad(text, path: folder.path + "/p.yaml")
    try #require((loaded == nil) == problems.contains { $0.severity == .error })
    // An excerpt is one line of source and one of marks, whatever the source holds.
    for problem in problems {
      try #require(problem.description.count { $0 == "\n" } <= problem.message.count { $0 == "\n" } + 2)
    }
    guard let loaded else { return false }

    // A small picture of the scene, so that the time goes into many inputs.
    let size = loaded.settings.size
    let scene = Scene(root: loaded.scene.root, scale: min(loaded.settings.scale, 64 / max(size.width, size.height)))
    let compositor = Compositor(canvas: scene.canvas)
    for frame in [0, 1, 3, 5, 8].map({ (loaded.clock.frameCount - 1) * $0 / 8 }) {
      let list = scene.displayList(at: loaded.clock.time(of: frame))
      guard let patch = try? compositor.patch(to: list) else { return false }
      try #require(patch.pixels.allSatisfy { max($0.red, $0.green, $0.blue) <= $0.alpha })
    }
    let clock = FrameClock(
      rate: loaded.clock.rate, start: loaded.clock.start, duration: loaded.clock.duration, frameCount: 6)
    let samples = SampleClock(clock, frames: 0..<6, plays: .times(2))
    _ = try? SVGDocument(scene, background: .clear, summary: nil, clock: samples)
    _ = try? LottieDocument(scene, background: .clear, clock: SampleClock(clock, frames: 2..<3, plays: .forever))
    return true
  }

  private static func exercise(lockAt path: String) throws -> Bool {
    guard let lock = try? LockFile(at: path, log: DiagnosticLog()) else { return false }
    let digests = Digests(relativeTo: lock.folder)
    try #require(lock.record(holdingFor: "b", digests: digests) == nil, "its output does not exist")
    _ = lock.strays(besides: [])
    return lock.cause(ofChangeIn: lock.path(for: "f_%03d.png"), job: "b", digests: digests) != nil
  }

  private static func exercise(range: String, in folder: URL) throws -> Bool {
    let text =
      "jobs: [{preset: spinner, output: a.gif, trim: '\(range)'}, {preset: ring, output: b.gif, frames: '\(range)'}]"
    try Data(text.utf8).write(to: folder.appending(path: "p.yaml"))
    let log = DiagnosticLog()
    log.attempt { try Source(name: "p.yaml", text: text).validate(overrides: [], files: InputFiles(), log: log) }
    return log.errorCount < 2
  }

  private static func exercise(requests: [String], in folder: URL) throws -> Bool {
    let text = preset(
      "{forEach: $rows, backgroundColor: $tint, cornerRadius: $item.n}", size: (8, 8),
      "vars: {tint: red, rows: [{n: 1}]}")
    try Data(text.utf8).write(to: folder.appending(path: "p.yaml"))
    try Data(requests.joined(separator: "\n\n").utf8).write(to: folder.appending(path: "requests"))
    let page = try PreviewClient(folder.path + "/p.yaml")
    let statuses = requests.map { request in
      let parts =
        request.split(separator: " ", maxSplits: 2, omittingEmptySubsequences: false).map(String.init) + ["", ""]
      let pairs = parts[2].split(separator: "&").map {
        $0.split(separator: "=", maxSplits: 1).map(String.init) + ["", ""]
      }
      return page.ask(parts[1], Dictionary(pairs.map { ($0[0], $0[1]) }) { $1 }, method: parts[0]).status
    }
    try #require(Set(statuses).isSubset(of: [200, 204, 404, 422]))
    try #require(page.ask("state").status == 200)
    return statuses.contains(200)
  }

  @Test(.timeLimit(.minutes(10))) func aShortSeededRun() throws {
    let sandbox = try Sandbox()
    let accepted = try (0..<300).count { try Self.exercise(seed: $0, in: sandbox.folder) }
    #expect((20..<280).contains(accepted), "the mutations should be neither harmless nor always fatal")
  }

  @Test(arguments: FuzzSubject.allCases) func eachSubjectHasASampleThatIsAccepted(subject: FuzzSubject) throws {
    let sandbox = try Sandbox()
    #expect(try subject.samples.contains { try Self.exercise(subject, Array($0.utf8), in: sandbox.folder) })
  }

  /// libFuzzer keeps the inputs that reach new code, and mutates those. An input's first byte is its subject.
  @Test(.enabled(if: environment["FUZZ_GUIDED_SECONDS"] != nil)) func aGuidedRun() async throws {
    typealias Arguments = UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>
    typealias Driver =
      @convention(c) (
        UnsafeMutablePointer<Int32>, UnsafeMutablePointer<Arguments>,
        @convention(c) (UnsafePointer<UInt8>, Int) -> Int32
      ) -> Int32
    let folder = try #require(Self.environment["FUZZ_INPUT"])
    let seconds = try #require(Self.environment["FUZZ_GUIDED_SECONDS"])
    try FileManager.default.createDirectory(atPath: folder + "/corpus", withIntermediateDirectories: true)
    for subject in FuzzSubject.allCases {
      for (index, sample) in subject.samples.filter({ $0.utf8.count < 600 }).prefix(12).enumerated() {
        try Data([subject.rawValue] + sample.utf8).write(
          to: URL(fileURLWithPath: "\(folder)/corpus/\(subject)-\(index)"))
      }
    }
    let words = [
      "fuzz", "-max_total_time=\(seconds)", "-max_len=600", "-timeout=20", "-rss_limit_mb=4096", "-detect_leaks=0",
      "-artifact_prefix=\(folder)/", folder + "/corpus",
    ]
    let driver = unsafeBitCast(try #require(dlsym(dlopen(nil, RTLD_NOW), "LLVMFuzzerRunDriver")), to: Driver.self)
    // It ends the process when its time is up.
    await BlockingThread.run {
      var (count, list) = (Int32(words.count), Arguments.allocate(capacity: words.count))
      for (index, word) in words.enumerated() { list[index] = strdup(word) }
      _ = driver(&count, &list) { start, count in
        let bytes = UnsafeBufferPointer(start: start, count: count)
        guard let subject = bytes.first.flatMap(FuzzSubject.init) else { return -1 }
        let folder = URL(fileURLWithPath: FuzzTests.environment["FUZZ_INPUT"] ?? "")
        // libFuzzer keeps an input only if it ends the process.
        if (try? FuzzTests.exercise(subject, Array(bytes.dropFirst()), in: folder)) == nil { abort() }
        return 0
      }
    }
  }

  /// Each input is saved before it is tried, so that a crash or the alarm leaves it behind.
  @Test(.enabled(if: environment["FUZZ_SECONDS"] != nil)) func aLongRun() throws {
    let deadline = ContinuousClock.now + .seconds(try #require(Self.environment["FUZZ_SECONDS"].flatMap { Int($0) }))
    let first = try #require(Self.environment["FUZZ_SEED"].flatMap { Int($0) })
    let current = URL(fileURLWithPath: try #require(Self.environment["FUZZ_INPUT"]))
    var (count, accepted) = (0, 0)
    while ContinuousClock.now < deadline {
      alarm(20)
      accepted += try Self.exercise(seed: first + count, in: current) ? 1 : 0
      count += 1
    }
    alarm(0)
    print("Fuzzed \(count) inputs, of which \(accepted) were accepted and drawn.")
  }
}
