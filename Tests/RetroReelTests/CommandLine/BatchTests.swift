import Foundation
import Testing

@Suite(.timeLimit(.minutes(10))) struct BatchTests {
  @Test func aFailureIsReportedAtItsOwnOutput() async throws {
    let manifest =
      "jobs:\n  - preset: spinner\n    output:\n      - a.gif\n      - b.gif\n      - file/c.gif\n      - d.gif"
    let log = try await Sandbox(["m.yaml": manifest, "file": ""]).run("retroreel batch m.yaml", status: 1).log
    #expect(log.hasPrefix("m.yaml:6:9: error: "))
  }

  /// A long batch does not keep its scenes, so a file can go between the check and the export.
  @Test func aFileThatGoesIsReportedWhereItIsNamed() async throws {
    let manifest = "jobs:\n  - {preset: spinner, output: pipe.gif}\n  - {preset: p.yaml, output: b.gif}"
    let sandbox = try Sandbox([
      "m.yaml": manifest, "p.yaml": "size: [9, 9]\nlayers: [{type: preset, name: q.yaml}]", "q.yaml": "size: [9, 9]",
    ])
    let script = "mkfifo pipe.gif; { rm q.yaml; cat >/dev/null; } <pipe.gif & retroreel batch m.yaml --jobs 1"
    #expect(try await sandbox.run(script, status: 1).log.contains("p.yaml:2:31: error: "))
  }

  private struct Report: Decodable {
    struct Output: Decodable {
      let path: String
      let status: String
      let bytes: Int
      let frames: Int
    }

    let outputs: [Output]
  }

  private static let matrix = """
    - preset: dot.yaml
      set: {scale: 3}
      fps: 5
      matrix:
        scale: [1, 2]
        look: {ink: {dot.backgroundColor: black}, poor: {dot.backgroundColor: red, quality: 9}}
      output: "out/{name}-{look}@{scale}x.gif"
    """

  private func project(_ jobs: String = matrix) throws -> Sandbox {
    try Sandbox([
      "art/base.yaml": slidingDot(), "art/dot.yaml": "extends: base.yaml", "art/jobs.yaml": "jobs:\n\(jobs)\n",
    ])
  }

  private func report(_ sandbox: Sandbox, _ options: String = "", status: Int32 = 0) async throws -> [Report.Output] {
    let result = try await sandbox.run("retroreel batch art/jobs.yaml --json \(options)", status: status)
    return try JSONDecoder().decode(Report.self, from: Data(result.output)).outputs
  }

  @Test func aMatrixIsEveryCombinationAndEqualsRender() async throws {
    let sandbox = try project()
    let outputs = try await report(sandbox)
    #expect(outputs.map(\.path) == ["ink@1", "poor@1", "ink@2", "poor@2"].map { "art/out/dot-\($0)x.gif" })
    let alone = try await export(slidingDot(), as: "gif", "--fps 5 --scale 2 --quality 9 --set dot.backgroundColor=red")
    #expect(try sandbox.read(outputs[3].path) == alone)
    #expect((outputs[3].bytes, outputs[3].frames) == (alone.count, 10))
  }

  @Test func checkFindsWhatChangedAndARunTouchesNothingElse() async throws {
    let sandbox = try project()
    #expect(try await Set(report(sandbox, "--check", status: 3).map(\.status)) == ["missing"])
    try await sandbox.run(
      "test ! -e art/out; retroreel batch art/jobs.yaml; cd art/out; rm *ink@1*; echo >>dot-ink@2x.gif; touch -t 200101010000 *"
    )
    #expect(
      try await report(sandbox, "--check", status: 3).map(\.status) == ["missing", "unchanged", "stale", "unchanged"])
    #expect(try await report(sandbox).map(\.status) == ["written", "unchanged", "written", "unchanged"])
    #expect(try await sandbox.run("find art/out -type f -mtime +9 | wc -l").text.contains("2"))
    #expect(try await Set(report(sandbox, "--force").map(\.status)) == ["written"])
  }

  @Test func shardsAreADisjointAndEvenCover() async throws {
    let sandbox = try project()
    var shares: [[String]] = []
    for index in 1...3 { shares.append(try await report(sandbox, "--shard \(index)/3").map(\.path)) }
    #expect(shares.map(\.count) == [2, 1, 1])
    #expect(Set(shares.joined()).count == 4)
  }

  @Test func aFailingJobStopsNoOther() async throws {
    let sandbox = try project("- {preset: dot.yaml, output: a.gif, maxBytes: 9}\n- {preset: dot.yaml, output: b.gif}")
    #expect(try await report(sandbox, status: 1).map(\.status) == ["failed", "written"])
  }

  @Test(arguments: [
    ("output: ./x/../a.gif", "also written"), ("output: b.gif, maxByts: 9", "'maxBytes'"),
    ("output: '{scael}.gif', matrix: {scale: [1]}", "'{scale}'"),
    ("output: '{fps}.gif', matrix: {fps: [30000/1001]}", "file's name"),
    ("output: '{description}/b.gif', matrix: {description: ['..']}", "change the folder"),
    ("output: '{background}.gif', matrix: {background: [red, blak]}", "'black'"),
    ("output: b.gif, preset: gone.yaml", "gone.yaml"), ("output: '-'", "standard output"),
  ])
  func aBadManifestIsRefusedWholeAtItsLine(job: String, words: String) async throws {
    let sandbox = try project("- {output: a.gif}\n- {\(job)}")
    let before = sandbox.files
    let log = try await sandbox.run("retroreel batch art/jobs.yaml --shard 1/2", status: 2).log
    #expect(log.contains(/jobs.yaml:3:\d+: error/), "\(log)")
    #expect(log.contains(words), "\(log)")
    #expect(sandbox.files == before)
  }

  @Test func namesStayTextInTheGalleryTheDepfileAndAnnotations() async throws {
    let sandbox = try project("- {preset: dot.yaml, output: '<b> \"$x\" #1.gif'}")
    try await sandbox.run("retroreel batch art/jobs.yaml --gallery site/a.html --depfile a.d")
    #expect(try sandbox.text("site/a.html").contains(#"src="../art/%3Cb%3E%20%22%24x%22%20%231.gif""#))
    #expect(try !sandbox.text("site/a.html").contains("<b>"))
    #expect(
      try sandbox.text("a.d").hasPrefix(
        ##"art/<b>\ "$$x"\ \#1.gif: art/jobs.yaml art/dot.yaml art/base.yaml"## + "\nart/jobs.yaml:\n"))
    try sandbox.write("::a,b.yaml", Array("size: 5%".utf8))
    let log = try await sandbox.run("GITHUB_ACTIONS=true retroreel validate ::a,b.yaml", status: 2).log
    #expect(
      log.split(separator: "\n").filter { $0.hasPrefix("::") } == [
        "::error file=%3A%3Aa%2Cb.yaml,line=1,col=7::expected a list of 2, but found '5%25'"
      ])
  }

  /// With the very recipes of the manual.
  @Test(arguments: [("make", "Makefile", "make -q"), ("ninja", "build.ninja", "ninja -n | grep -q 'no work'")])
  func aBuildToolRebuildsOnlyAfterAChange(tool: String, file: String, isUpToDate: String) async throws {
    let page = try String(contentsOf: projectFolder.appending(path: "docs/batches.md"), encoding: .utf8)
    let sandbox = try Sandbox()
    for block in page.matches(of: /```\w+\n(# ([\w.]+)\n(?s).*?)```/) {
      try sandbox.write(String(block.output.2), Array(block.output.1.utf8))
    }
    try await sandbox.run(
      """
      test -f \(file); \(tool); \(isUpToDate)
      sleep 0.05; touch badge.yaml; if \(isUpToDate); then exit 1; fi
      \(tool); \(isUpToDate)
      """)
  }

  @Test func aFailureIsShownAtTheOutputThatFailed() async throws {
    let sandbox = try Sandbox(["m.yaml": "jobs:\n- scale: 0.1\n  output:\n  - a.gif\n  - m.yaml/b.gif"])
    #expect(try await sandbox.run("retroreel batch m.yaml", status: 1).log.contains("m.yaml:5:5: error: "))
  }

  @Test func aCheckNamesTheFileThatIsMissing() async throws {
    let sandbox = try Sandbox(["m.yaml": "jobs: [{scale: 0.1, fps: 1, format: sheet, output: s.png}]"])
    let log = try await sandbox.run("retroreel batch m.yaml; rm s.json; retroreel batch m.yaml --check", status: 3).log
    #expect(log.contains("'s.png' is missing its file 's.json'"))
  }

  @Test func aPresetIsNoManifest() async throws {
    let log = try await Sandbox(["p.yaml": slidingDot()]).run("retroreel batch p.yaml", status: 2).log
    #expect(log.contains("retroreel render"))
  }

  @Test func theManualsMakefileNoticesAnEditADeletionAndAFailure() async throws {
    let page = try String(contentsOf: projectFolder.appending(path: "docs/batches.md"), encoding: .utf8)
    let recipe = try #require(page.firstMatch(of: /```make\n((?s).*?)```/)).output.1
    let outputs = recipe.matches(of: /out\/[\w@.]+/).map { String($0.output) }
    let last = try #require(outputs.last)
    let jobs = outputs.map { "- {preset: \($0 == last ? "b" : "a").yaml, output: \($0), maxBytes: 2000}" }
    try await Sandbox([
      "Makefile": String(recipe), "assets.yaml": (["jobs:"] + jobs).joined(separator: "\n"), "a.yaml": "size: [8, 8]",
      "b.yaml": "size: [8, 8]", "large.yaml": swirl(size: (200, 200)),
    ]).run(
      """
      stale() { if make -q; then exit 1; fi; }
      make; make -q
      sleep 0.05; touch b.yaml; stale; make; make -q
      rm \(last); stale; make; test -f \(last)
      sleep 0.05; cp large.yaml b.yaml; if make; then exit 1; fi; stale
      """)
  }

  @Test(arguments: ["a%20b.yaml", "a[1].yaml", "a #1: $b (c).yaml"]) func makeAndNinjaSettleOnAnOddName(name: String)
    async throws
  {
    let command = "retroreel render p.yaml -o a.gif --depfile a.d"
    try await Sandbox([
      name: "size: [8, 8]", "p.yaml": "extends: '\(name)'", "Makefile": "a.gif:\n\t\(command)\n-include a.d\n",
      "build.ninja": "rule r\n  command = \(command)\n  depfile = a.d\nbuild a.gif: r\n",
    ]).run(
      """
      ninja; ninja -n | grep -q 'no work'; make -q
      sleep 0.05; touch '\(name)'; ninja -n | grep -q retroreel; if make -q; then exit 1; fi
      """)
  }

  @Test func aNameThatADepfileCannotHoldIsFoundBeforeTheExport() async throws {
    let sandbox = try Sandbox(["a=b.yaml": "size: [8, 8]", "a&b.yaml": "size: [8, 8]"])
    try await sandbox.run("retroreel render a=b.yaml -o a.gif --depfile a.d", status: 2)
    #expect(sandbox.files.count == 2)
    #expect(try await sandbox.run("retroreel render 'a&b.yaml' -o a.gif --depfile a.d").log.contains(/note: .*Ninja/))
  }
}
