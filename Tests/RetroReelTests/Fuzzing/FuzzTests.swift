import Foundation
import ReelGraphics
import ReelPresets
import ReelRaster
import ReelScene
import ReelSchema
import Testing

/// Whatever the input, loading either gives a preset that draws, or an error. `scripts/fuzz` runs this for longer.
@Suite(.timeLimit(.minutes(10))) struct FuzzTests {
  private static let environment = ProcessInfo.processInfo.environment

  /// Returns whether the input was accepted.
  @discardableResult
  static func exercise(seed: Int, in folder: URL) throws -> Bool {
    var mutator = Mutator(seed: seed)
    let input = mutator.input()
    try Data(input.preset).write(to: folder.appending(path: "p.yaml"))
    if let file = input.file { try Data(file.bytes).write(to: folder.appending(path: file.name)) }
    let (loaded, problems) = attemptLoad(input.preset, path: folder.path + "/p.yaml")
    #expect((loaded == nil) == problems.contains { $0.severity == .error })
    for problem in problems { #expect(problem.excerpt?.line.contains("\n") != true) }
    guard let loaded else { return false }

    // A small picture of the scene, so that the time goes into many inputs.
    let size = loaded.settings.size
    let scene = Scene(root: loaded.scene.root, scale: min(loaded.settings.scale, 64 / max(size.width, size.height)))
    let compositor = Compositor(canvas: scene.canvas)
    for frame in [0, 1, 3, 5, 8].map({ (loaded.clock.frameCount - 1) * $0 / 8 }) {
      let list = scene.displayList(at: loaded.clock.time(of: frame))
      guard let patch = try? compositor.patch(to: list) else { return false }
      #expect(patch.pixels.allSatisfy { max($0.red, $0.green, $0.blue) <= $0.alpha })
    }
    return true
  }

  @Test func aShortSeededRun() throws {
    let sandbox = try Sandbox()
    let accepted = try (0..<300).count { try Self.exercise(seed: $0, in: sandbox.folder) }
    #expect((20..<280).contains(accepted), "the mutations should be neither harmless nor always fatal")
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
