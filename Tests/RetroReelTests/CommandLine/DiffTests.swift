import RetroReel
import Testing

@Suite(.timeLimit(.minutes(10))) struct DiffTests {
  private func card(_ more: String = "", text: String = "Total 128", _ keys: String = "background: white\nduration: 1")
    -> String
  {
    let dot = "{frame: [0, 40, 20, 20], backgroundColor: red, animations: [{keyPath: position.x, by: 80, duration: 1}]}"
    return preset("{type: text, text: \(text)}, \(dot), \(more)", size: (101, 60), keys + "\nfps: 30")
  }

  @Test(arguments: ["gif", "apng", "webp", "mp4", "webm"]) func noiseIsNoChangeAndASmallChangeIsOne(format: String)
    async throws
  {
    let others = [
      card(text: "Total 129"), card("", "background: '#F9F9F9'\nduration: 1"),
      card("", "background: white\nduration: 1.1"),
    ]
    let sandbox = try Sandbox(
      Dictionary(uniqueKeysWithValues: zip(["p.yaml", "1.yaml", "2.yaml", "3.yaml"], [card()] + others)))
    try await sandbox.run("retroreel render p.yaml -o a.\(format); retroreel diff a.\(format) p.yaml >&2")
    for number in 1...3 { try await sandbox.run("retroreel diff a.\(format) \(number).yaml", status: 3) }
  }

  @Test func itSaysWhenAndWhere() async throws {
    let sandbox = try Sandbox([
      "a.yaml": card(), "b.yaml": card("{frame: [80, 8, 12, 10], backgroundColor: blue, appear: 0.2, disappear: 0.5}"),
    ])
    let comparison = try await Reel.compare(sandbox.path("a.yaml"), with: sandbox.path("b.yaml"))
    #expect(comparison.changes.map(\.during) == [[0.2, 0.5]])
    #expect(comparison.changes.map(\.rect) == [[80, 8, 12, 10]])
    #expect(try Reel(comparison.sideBySide).width > 303)
  }

  @Test func aReportKeepsNamesAsTextAndReplacesOnlyAReport() async throws {
    let sandbox = try Sandbox([
      "p.yaml": card(), "m.yaml": "jobs: [{preset: p.yaml, output: ['<b>|.gif', new.apng]}]", "mine/index.html": "mine",
    ])
    let check = "GITHUB_STEP_SUMMARY=step.md retroreel batch m.yaml --check --report"
    try await sandbox.run("retroreel batch m.yaml; rm new.apng; edit s/128/129/ p.yaml; \(check) r", status: 3)
    #expect(try sandbox.text("r/index.html").contains("<h2>&#60;b&#62;|.gif</h2>"))
    #expect(try sandbox.text("step.md").contains(#"| \<b\>\|.gif |"#))
    #expect(
      sandbox.files.keys.filter { $0.hasSuffix(".png") }.sorted() == [
        "r/1-after.png", "r/1-before.png", "r/1-difference.png", "r/2-after.png",
      ])
    try await sandbox.run("\(check) mine", status: 2)
    #expect(try await sandbox.run("retroreel batch m.yaml; \(check) r; ls r").text == "index.html\nsummary.md\n")
  }

  @Test func otherBytesThatLookTheSameSuggestALock() async throws {
    let sandbox = try Sandbox(["p.yaml": card(), "m.yaml": "jobs: [{preset: p.yaml, output: a.gif}]"])
    #expect(
      try await sandbox.run(
        "retroreel render p.yaml --quality 100 -o a.gif; echo >>a.gif; retroreel batch m.yaml --check", status: 3
      ).log.contains("'lock'"))
  }
}
