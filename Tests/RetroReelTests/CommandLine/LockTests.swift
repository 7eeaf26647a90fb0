import RetroReel
import Testing

@Suite(.timeLimit(.minutes(10))) struct LockTests {
  /// A job that reads a file of every kind.
  private static let files = [
    "m.yaml": """
    lock: m.lock
    data: {rows: rows.csv}
    jobs: [{forEach: $rows, preset: in/p.yaml, set: {vars.side: $item.side}, at: 0, width: 40, output: out/a.png}]
    """,
    "rows.csv": "side\n10\n",
    "in/p.yaml": """
    extends: parent.yaml
    strings: R
    data: {table: t.csv, list: l.json}
    audio: a.wav
    layers:
      - {size: [$side, $table.0.n], cornerRadius: $list.0}
      - {type: text, text: hi, localized: true, font: f.ttf}
      - {type: preset, name: inner.yaml}
      - {type: preset, name: spinner}
      - {type: image, file: a.svg}
      - {type: image, file: a.png}
      - {type: video, file: frames}
      - {type: video, file: a.mp4}
      - {type: lottie, file: a.json}
    """,
    "in/parent.yaml": "size: [50, 50]\nvars: {side: 1}\n", "in/inner.yaml": "size: [10, 10]\n", "in/t.csv": "n\n10\n",
    "in/l.json": "[10]",
    "in/R/en.lproj/Localizable.strings": "hi = \"10\";", "in/a.css": "rect { opacity: 0.10 }",
    "in/a.svg":
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'><style>@import url(a.css);</style><rect width='5' height='5'/></svg>",
    "in/a.json": LottieSamples.movie(LottieSamples.shapes(LottieSamples.square, LottieSamples.fill)),
  ]

  /// Each is a command, and what the message must name.
  private static func changes(_ random: inout SeededRandom) -> [(command: String, cause: String)] {
    let number = random.integer(11..<40)
    let edited = [
      "in/inner.yaml", "in/t.csv", "in/l.json", "in/R/en.lproj/Localizable.strings", "in/a.css", "in/a.svg",
    ]
    let grown = ["in/a.png", "in/a.mp4", "in/a.wav", "in/f.ttf", "in/a.json", "in/frames/frame_0000.png"]
    return edited.map { ("edit s/10/\(number)/ \($0)", $0) } + grown.map { ("printf '%\(number)s' >>\($0)", $0) } + [
      ("edit s/10/\(number)/ rows.csv", "its job"), ("edit s/40/\(number)/ m.yaml", "its job"),
      ("edit s/50/6\(number)/ in/parent.yaml", "parent.yaml"),
      ("(echo; echo 'background: red') >>in/p.yaml", "p.yaml"), ("cp in/a.png in/frames/z.png", "frames"),
      ("cp in/inner.yaml in/spinner", "spinner"),
      ("echo '<plist><dict/></plist>' >in/R/en.lproj/Localizable.stringsdict", "en.lproj"),
    ]
  }

  private func locked() async throws -> Sandbox {
    let sandbox = try Sandbox(Self.files)
    try await sandbox.run(
      """
      cp "$(fc-match -f '%{file}' 'DejaVu Sans')" in/f.ttf
      retroreel render in/inner.yaml --at 0 -o in/a.png && retroreel render in/inner.yaml -o in/frames/ -o in/a.mp4
      ffmpeg -v error -f lavfi -i sine=d=0.1 in/a.wav
      retroreel batch m.yaml --strict
      """)
    return sandbox
  }

  @Test func everyKindOfInputBreaksTheRecord() async throws {
    var random = SeededRandom(34)
    let sandbox = try await locked()
    try await sandbox.run("mkdir kept && cp -R in out m.* rows.csv kept/")
    for (command, cause) in Self.changes(&random) {
      // Only a record that holds keeps the job from loading, for which ffprobe is needed.
      let log = try await sandbox.run(
        """
        rm -rf copy && cp -R kept copy && cd copy && program=$(command -v retroreel)
        PATH=/nowhere $program batch m.yaml --check
        \(command)
        if PATH=/nowhere $program batch m.yaml --check 2>/dev/null; then exit 9; fi
        echo >>out/a.png && retroreel batch m.yaml --check
        """, status: 3
      ).log
      #expect(log.split(separator: "\n").last { $0.contains("error") }?.contains(cause) == true, "\(command): \(log)")
    }
  }

  @Test func theLockIsTheSameFromAnyFolderAndAfterAComment() async throws {
    let sandbox = try await locked()
    let lock = try sandbox.text("m.lock")
    try await sandbox.run(
      "echo '# why' >>in/p.yaml; echo '<<<<<<<' >m.lock; here=$PWD; cd in; retroreel batch \"$here/m.yaml\"")
    #expect(try sandbox.text("m.lock") == lock)
  }

  @Test func aLockOfVersionOneIsRead() async throws {
    let record = #""digest": "a", "job": "b", "inputs": {}, "warnings": [], "retroreel": "2.0.0", "format": "gif""#
    let sandbox = try Sandbox([
      "m.yaml": "{lock: m.lock, jobs: []}", "old.gif": "",
      "m.lock":
        #"{"version": 1, "outputs": {"old.gif": {\#(record), "width": 1, "height": 1, "scale": 1, "frames": 1, "bytes": 0}}}"#,
    ])
    #expect(try await sandbox.run("retroreel batch m.yaml; test -f old.gif").log.contains("'old.gif' is in the lock"))
    #expect(
      try await sandbox.run("edit '/version/s/1/2/' m.lock; retroreel batch m.yaml", status: 2).log.contains("newer"))
  }

  @Test func warningsAreGivenAgainAndShardsKeepEachOthersRecords() async throws {
    let sandbox = try Sandbox([
      "p.yaml": preset("{type: text, text: Far too long for this frame}"),
      "m.yaml": "{lock: a/m.lock, jobs: [{preset: p.yaml, matrix: {scale: [1, 2]}, output: '{scale}.gif'}]}",
    ])
    try await sandbox.run(
      "retroreel batch m.yaml --shard 1/2 & retroreel batch m.yaml --shard 2/2; wait; grep 1.gif a/m.lock; grep 2.gif a/m.lock"
    )
    #expect(try await sandbox.run("retroreel batch m.yaml --check --strict", status: 2).log.contains("does not fit"))
  }
}
