import ReelLibc
import ReelSystem
import RetroReel

extension Command {
  static let render: Command = Command(
    name: "render",
    summary: "Exports presets or recordings: files, folders of frames, built-in names, or - for standard input.",
    operands: "[PRESET...] -o OUT", operandCount: 0...Int.max,
    options: [.output, .set] + Option.presetKeys + Option.export + Option.run("jobs", "check", "cache", "depfile")
      + [.json, .watch, .quiet],
    examples: [
      "retroreel render classic -o bar.gif",
      "retroreel render demo.mov --width 320 --trim 2..8 -o demo.gif",
      "retroreel render classic --set bar.progressColor=systemGreen --scale 3 -o frames/",
      "retroreel render classic --at 5.25 -o still.png",
      "retroreel render ring spinner -o 'out/{name}.gif' -o 'out/{name}.mp4'",
    ]
  ) { try await export($0, reading: $0.renderJobs) }

  static let batch: Command = Command(
    name: "batch", summary: "Exports every job of a manifest, and leaves unchanged outputs untouched.",
    operands: "MANIFEST", operandCount: 1...1,
    options: Option.run("jobs", "force", "check", "cache", "shard", "depfile", "gallery", "report") + [.json]
      + Option.run("strict") + [
        .watch, .quiet,
      ],
    examples: [
      "retroreel batch assets.yaml --gallery out/index.html", "retroreel batch assets.yaml --check --shard 1/2",
    ]
  ) { try await export($0, reading: $0.batchJobs) }

  /// GitHub shows what a step adds to this file on the run's page.
  private static func addToStepSummary(_ path: String) throws {
    guard let target = getenv("GITHUB_STEP_SUMMARY").map({ String(cString: $0) }), !target.isEmpty else { return }
    let number: Int32 = open(target, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0o644)
    guard number >= 0 else { throw SystemError("write", target) }
    try Descriptor(reading: path).read(upTo: FileSystem.size(of: path)).withUnsafeBytes(
      Descriptor(number, name: target, isOwned: true).write)
  }

  private static func export(_ request: Request, reading read: Run.Reader) async throws -> ExitStatus {
    let printer = RunPrinter(isQuiet: request.has(Option.quiet.name))
    func conclude(_ reports: [OutputReport]) throws {
      if let folder = request.values(of: "report").last {
        try addToStepSummary(FilePath.asFolder(folder) + ReviewReport.summaryName)
      }
      if request.has(Option.json.name) { try Console.print(OutputReport.json(of: reports)) }
    }
    guard !request.has(Option.watch.name) else {
      guard !(request.operands + request.values(of: Option.output.name)).contains("-") else {
        throw ReelError.invalidInput("--watch needs files, and not '-'")
      }
      try await Run.watch(read, observer: printer.show, didFinish: conclude)
      return .done
    }
    let reports: [OutputReport] = try await Run.export(read, observer: printer.show)
    try conclude(reports)
    return ExitStatus(reports)
  }
}
