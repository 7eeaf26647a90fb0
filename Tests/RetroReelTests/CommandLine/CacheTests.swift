import Testing

@Suite(.timeLimit(.minutes(10))) struct CacheTests {
  private let sandbox: Sandbox

  /// The ffmpeg on its PATH counts its exports, and so tells whether anything was drawn.
  init() async throws {
    sandbox = try Sandbox([
      "m.yaml": "cache: c\njobs: [{preset: p.yaml, output: [a.mp4, f/], quality: 80}]",
      "p.yaml": "extends: base.yaml\nvars: {tint: red}",
      "base.yaml": preset(
        "{backgroundColor: $tint}, {type: image, file: i.png}, {type: preset, name: part.yaml}, {type: text, text: $words.0, font: f.ttf}",
        size: (16, 16), "duration: 0.2\nfps: 10\ndata: {words: words.json}\nvars: {tint: blue}"),
      "part.yaml": preset("{}"), "words.json": #"["a"]"#, "version": "1",
      "bin/ffmpeg":
        "#!/bin/sh\n[ $1 = -version ] && exec cat version\necho >>draws\nPATH=${PATH#*:} exec ffmpeg \"$@\"",
      "fonts.conf":
        "<fontconfig><dir prefix='relative'>fonts</dir><cachedir prefix='relative'>fc</cachedir></fontconfig>",
    ])
    try await sandbox.run(
      """
      executable bin/ffmpeg; mkdir fonts
      cp "$(fc-match -f %{file} 'DejaVu Sans')" f.ttf; cp f.ttf fonts/
      retroreel render spinner --at 0 -o i.png
      """)
    #expect(try await draws())
  }

  private func draws(after change: String = "", _ options: String = "", status: Int32 = 0) async throws -> Bool {
    try await sandbox.run(
      "rm -f draws\n\(change)\nFONTCONFIG_FILE=$PWD/fonts.conf PATH=$PWD/bin:$PATH retroreel batch m.yaml \(options)",
      status: status)
    return (try? sandbox.read("draws")) != nil
  }

  @Test func eachKindOfChangeIsNoticedOnce() async throws {
    let changes = [
      "edit s/red/lime/ p.yaml", "edit s/0.2/0.3/ base.yaml", "edit s/80/70/ m.yaml",
      "edit s/white/gray/ part.yaml",
      "edit s/a/b/ words.json", "retroreel render spinner --at 0.3 -o i.png", "echo >>f.ttf", "echo >>fonts/f.ttf",
      "echo >>fonts.conf", "echo 2 >version", "echo >>a.mp4", "rm f/frame_0001.png", "cp f/frame_000{0,3}.png",
      "rm -r c",
      "edit 's/Count\" : /&1/' c/*", "edit '2,$d' c/*",
    ]
    for change in changes {
      #expect(try await draws(after: change), "\(change)")
      #expect(try await !draws(after: "", "--check"), "\(change)")
    }
  }

  @Test func commentsAndTimesChangeNothing() async throws {
    #expect(try await !draws(after: "edit '1s/$/ # A note/' p.yaml m.yaml; touch i.png f.ttf a.mp4"))
  }

  @Test func aStaleOutputStaysStale() async throws {
    #expect(
      try await draws(
        after: "edit s/white/gray/ part.yaml", "--check", status: 3))
    _ = try await draws(after: "", "--check", status: 3)
  }

  @Test func theReportIsThatOfARunWithNoCache() async throws {
    try await sandbox.run(
      """
      export RETROREEL_CACHE=d
      retroreel render spinner -o s.gif --background none --json >one 2>&1
      touch -t 200101010000 s.gif
      retroreel render spinner -o s.gif --background none --json >two 2>&1
      cmp one two; test s.gif -nt m.yaml; ls d/*.json
      """)
  }

  @Test func aCacheThatCannotBeWrittenCostsANote() async throws {
    #expect(try await sandbox.run("retroreel render spinner -o s.gif --cache m.yaml").log.contains("not in the cache"))
  }
}
