import Testing

@Suite(.timeLimit(.minutes(10))) struct BudgetTests {
  @Test(arguments: ["gif", "apng", "mp4"]) func aBudgetIsMetByQualityFirst(format: String) async throws {
    let sandbox = try Sandbox(["p.yaml": swirl("duration: 1\nfps: 20")])
    let command = "retroreel render p.yaml -o - --format \(format)"
    let (plain, poor) = try await (sandbox.run(command).output, sandbox.run("\(command) --quality 1").output)
    let budget = (plain.count + poor.count) / 2
    let fitted = try await sandbox.run("\(command) --max-bytes \(budget)")
    #expect((budget * 85 / 100...budget).contains(fitted.output.count))
    #expect(fitted.log.contains("it has quality"))
    #expect(!fitted.log.contains("fps"))
    #expect(try await sandbox.run("\(command) --max-bytes 1MiB").output == plain)
  }

  @Test func thenTheRateFallsButNotTheLength() async throws {
    let sandbox = try Sandbox(["p.yaml": swirl("duration: 1.3\nfps: 50")])
    let poor = try await sandbox.run("retroreel render p.yaml -o - --format gif --quality 1").output
    let fitted = try await sandbox.run("retroreel render p.yaml -o - --format gif --max-bytes \(poor.count * 2 / 3)")
    #expect(try DecodedGIF(fitted.output).delays.reduce(0, +) == 130)
    #expect(fitted.log.contains("fps"))
    #expect(
      try await sandbox.run("retroreel render p.yaml -o a.gif --max-bytes 300", status: 1).log.contains(
        "smallest size reached"))
  }

  @Test(arguments: [0.9, 0.6, 0.4]) func theResultDoesNotDependOnTheWorkers(share: Double) async throws {
    let sandbox = try Sandbox(["p.yaml": swirl()])
    let command = "retroreel render p.yaml -o - --format gif"
    let budget = Int(Double(try await sandbox.run(command).output.count) * share)
    let alone = try await sandbox.run("\(command) --max-bytes \(budget) --jobs 1").output
    #expect(try await sandbox.run("\(command) --max-bytes \(budget) --jobs 4").output == alone)
    #expect((budget * 9 / 10...budget).contains(alone.count))
  }
}
