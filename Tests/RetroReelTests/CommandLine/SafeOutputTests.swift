import Foundation
import ReelGraphics
import Testing

@Suite(.timeLimit(.minutes(10))) struct SafeOutputTests {
  static let outputs = ["out/a.gif", "out/frames/", "out/a.apng", "out/a.mp4"]

  /// A folder with an earlier export, and a longer and larger preset in `p.yaml`.
  private func sandbox(withOld output: String) async throws -> Sandbox {
    let sandbox = try Sandbox(["old.yaml": slidingDot(), "p.yaml": swirl("duration: 2\nfps: 10", size: (200, 160))])
    try await sandbox.run("retroreel render old.yaml -o \(output)")
    return sandbox
  }

  @Test(arguments: outputs) func aFullDiskLeavesTheOldOutput(output: String) async throws {
    let sandbox = try await sandbox(withOld: output)
    let before = sandbox.files
    let log = try await sandbox.run("ulimit -f 4; retroreel render p.yaml -o \(output)", status: 1).log
    #expect(log.contains("out/"))
    #expect(log.contains(/too large|size limit|XFSZ/))
    #expect(sandbox.files == before)
  }

  /// The decoded frames take 8 MB, and the limit is 2 or 4, by the shell's size of a block.
  @Test func aRecordingIsDecodedAgainWhereItsFramesFillTheDisk() async throws {
    let sandbox = try Sandbox()
    try await sandbox.run(
      """
      ffmpeg -v error -f lavfi -i 'color=red:s=128x128:r=25:d=5,hue=h=3*n' -pix_fmt yuv420p a.mp4
      retroreel render a.mp4 -o roomy.gif
      ulimit -f 4000
      retroreel render a.mp4 -o tight.gif && cmp roomy.gif tight.gif
      """)
  }

  /// The second output is a pipe that is never read, so the export cannot end before the signal. An APNG is written
  /// only after its last frame, so the pipe must stay empty: the signal has to stop the frames, not only the commit.
  @Test(arguments: outputs, ["INT", "TERM"]) func aSignalLeavesTheOldOutput(output: String, name: String) async throws {
    let sandbox = try await sandbox(withOld: output)
    let before = sandbox.files
    let result = try await sandbox.run(
      """
      mkfifo ../stalled.apng; exec 3<>../stalled.apng
      retroreel render p.yaml -o \(output) -o ../stalled.apng --duration 900 --jobs 2 &
      until [ -n "$(find out -name '.*.tmp')" ]; do kill -0 $!; sleep 0.02; done
      kill -\(name) $!; wait $! || status=$?
      if LC_ALL=C read -t 1 -n 1 <&3; then echo "every frame was drawn" >&2; exit 1; fi
      exit $status
      """, status: name == "INT" ? 130 : 143)
    #expect(result.log.contains("interrupted by SIG\(name)"))
    #expect(sandbox.files == before)
  }

  @Test func oneFailingOutputLeavesAllOthersAndNoNewFolder() async throws {
    let sandbox = try await sandbox(withOld: "a.gif")
    let before = sandbox.files
    try await sandbox.run("retroreel render p.yaml -o a.gif -o new/deep/b.gif -o old.yaml/c.gif", status: 1)
    try await sandbox.run("test ! -e new")
    #expect(sandbox.files == before)
  }

  @Test func aClosedPipeIsReported() async throws {
    #expect(try await Sandbox().run("retroreel render -o - --format raw | true", status: 1).log.contains("Broken pipe"))
  }

  @Test func linksAndPipesAreWrittenThroughAndModesKept() async throws {
    try await Sandbox(["p.yaml": slidingDot()]).run(
      """
      mkdir real; ln -s real/a.gif link.gif; mkfifo pipe.gif; touch plain.gif; chmod 600 plain.gif
      cat pipe.gif >copy &
      retroreel render p.yaml -o link.gif -o pipe.gif -o plain.gif; wait
      test -L link.gif; test -p pipe.gif; cmp plain.gif real/a.gif; cmp plain.gif copy; test -n "$(find plain.gif -perm 600)"
      """)
  }

  @Test func aShorterSequenceReplacesALongerOneAndNothingElse() async throws {
    let others = [
      "f/frame_00000.png", "f/frame_0009.png.bak", "f/frame_2024.png", "f/frame_9.png", "f/my_frame_0009.png",
    ]
    let sandbox = try Sandbox(Dictionary(uniqueKeysWithValues: others.map { ($0, "mine") }))
    let log = try await sandbox.run("for n in 12 2; do retroreel render --scale 0.1 --fps 1 --duration $n -o f; done")
      .log
    #expect(Set(sandbox.files.keys) == Set(["f/frame_0000.png", "f/frame_0001.png"] + others))
    #expect(log.hasSuffix("; removed 10 files, f/frame_0002.png to f/frame_0011.png\n"))
  }

  @Test func aSequenceWithOtherDigitsIsReplacedToo() async throws {
    let sandbox = try Sandbox(["p.yaml": preset("", size: (1, 1), "fps: 1")])
    try await sandbox.run(
      "for n in 2 10001 3; do retroreel render p.yaml --duration $n -qo f/; ls f | wc -l >>counts; done")
    #expect(try sandbox.text("counts").split(whereSeparator: \.isWhitespace) == ["2", "10001", "3"])
  }

  /// The first run is held at its last output, a pipe, while the second replaces the frames that it found unchanged.
  @Test func twoRunsIntoOneFolderLeaveTheFramesOfOne() async throws {
    let sandbox = try Sandbox([
      "p.yaml": preset("", size: (200, 200), "fps: 1\nduration: 3\nbackground: red"),
      "m.yaml": "jobs: [{preset: p.yaml, output: [f/, pipe.apng]}]",
    ])
    try await sandbox.run(
      """
      retroreel render p.yaml -o f/ -o red/; mkfifo pipe.apng
      retroreel batch m.yaml &
      sleep 0.3; retroreel render p.yaml --background blue --duration 5 -o f/
      cat pipe.apng >/dev/null; wait $!; diff -r f red
      for round in 1 2 3; do
        retroreel render p.yaml --scale 0.02 --duration 300 -qo g/ &
        retroreel render p.yaml --scale 0.02 --duration 290 --background blue -qo g/; wait $!
        test $(cksum g/* | cut -d ' ' -f 1 | uniq | wc -l) = 1
      done
      """)
  }

  @Test(arguments: [
    "p.gif -o ./x/../p.gif", "p.gif -o link.gif", "p.gif -o a.gif -o ./a.gif", "p.gif -o f/ -o f/frame_%04d.png",
    "f/frame_0777.png -o f/", "p.gif -o a.gif -o z.gif -o z.gif/x.gif", "p.gif -o z.gif/f/ -o z.gif",
    "p.gif -o g/ -o g/frame_0001.png/a.gif",
  ])
  func anOutputThatIsAnInputOrAnotherOutputIsRefused(words: String) async throws {
    let sandbox = try Sandbox(["p.gif": slidingDot(), "f/frame_0777.png": slidingDot()])
    try await sandbox.run("ln -s p.gif link.gif")
    let before = sandbox.files
    try await sandbox.run("retroreel render \(words)", status: 2)
    #expect(sandbox.files == before)
  }

  @Test func theLocaleAndTheTimeZoneChangeNoByte() async throws {
    try await Sandbox().run(
      """
      LC_ALL=C TZ=UTC retroreel render candy --scale 0.5 --fps 9 -o a.gif
      LC_ALL=tr_TR.UTF-8 TZ=Asia/Kathmandu retroreel render candy --scale 0.5 --fps 9 -o 'my 100%d/é.GIF'
      cmp a.gif 'my 100%d/é.GIF'
      """)
  }

  @Test func aPatternRemovesOnlyTheFramesThatFollowItsLast() async throws {
    let sandbox = try Sandbox(["2024.png": "mine", "20240101.png": "mine"])
    try await sandbox.run("for n in 12 2; do retroreel render --scale 0.1 --fps 1 --duration $n -o %03d.png; done")
    #expect(sandbox.files.keys.sorted() == ["000.png", "001.png", "2024.png", "20240101.png"])
  }

  @Test func patternsClashOnlyWhereTheyShareAName() async throws {
    let render = "retroreel render --scale 0.1 --fps 2"
    try await Sandbox().run("\(render) -o a1_%03d.png -o a2_%03d.png")
    try await Sandbox().run("\(render) -o a1%d.png -o a%d.png", status: 2)
  }

  @Test func aNameThatIsNoTextIsRefused() async throws {
    let sandbox = try Sandbox()
    #expect(try await sandbox.run("retroreel render -o $'caf\\xe9.gif'", status: 2).log.contains("not UTF-8"))
    #expect(sandbox.files.isEmpty)
  }

  /// The temporary file shows that the export has begun, and half a second more of processor time that it is drawing.
  /// The frame needs far more than `ulimit` allows, so the program is killed unless it gives the frame up.
  @Test(.enabled(if: FileManager.default.fileExists(atPath: "/proc/self/stat")))
  func aSignalEndsAFrameThatIsBeingDrawn() async throws {
    let shadows =
      "{type: replicator, instanceCount: 50000, instanceTransform: {rotate: 0.01}, sublayers: [{backgroundColor: red, shadowOpacity: 1}]}"
    let sandbox = try Sandbox(["p.yaml": preset(shadows, size: (2000, 2000), "plays: 1\nduration: 1")])
    let result = try await sandbox.run(
      """
      ulimit -t 30
      ticks() { cut -d ' ' -f 14 /proc/$!/stat; }
      retroreel render p.yaml --at 0 -o a.apng &
      until [ -n "$(find . -name '.*.tmp')" ]; do kill -0 $!; sleep 0.02; done
      drawing=$(($(ticks) + $(getconf CLK_TCK) / 2))
      until (($(ticks) > drawing)); do kill -0 $!; sleep 0.02; done
      kill -TERM $!; wait $!
      """, status: 143)
    #expect(result.log.contains("interrupted by SIGTERM"))
    #expect(Array(sandbox.files.keys) == ["p.yaml"])
  }

  #if Preview
    @Test func aSignalEndsThePreviewInSilence() async throws {
      let result = try await Sandbox().run(
        """
        retroreel preview spinner > address &
        until [ -s address ]; do kill -0 $!; sleep 0.02; done
        kill -TERM $!; wait $!
        """, status: 143)
      #expect(!result.log.contains("error"))
    }
  #endif

  #if WebP
    /// libwebp needs far more for this frame than `ulimit` allows, and hardly ever asks whether to go on.
    @Test(arguments: [1, 2]) func aSignalEndsWorkThatCannotBeStopped(jobs: Int) async throws {
      var random = SeededRandom(1)
      let noise = (0..<480 * 270).map { _ in Pixel(bits: UInt32(truncatingIfNeeded: random.next())).withFullAlpha }
      let sandbox = try Sandbox(["p.yaml": preset("{type: image, file: a.png}", size: (7680, 4320))])
      try sandbox.write("a.png", TestPicture(480, 270) { noise[$1 * 480 + $0] }.png())
      let before = sandbox.files
      try await sandbox.run(
        """
        ulimit -t 12
        TMPDIR=. retroreel render p.yaml --jobs \(jobs) -o out/a.webp &
        until [ -d out ]; do kill -0 $!; sleep 0.02; done
        sleep 3; kill -TERM $!; wait $! || status=$?
        test ! -e out; exit $status
        """, status: 143)
      #expect(sandbox.files == before)
    }
  #endif
}
