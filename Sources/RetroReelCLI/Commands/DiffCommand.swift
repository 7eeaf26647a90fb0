import ReelDescription
import ReelSchema
import ReelSystem
import RetroReel

extension Command {
  static let diff: Command = Command(
    name: "diff",
    summary:
      "Says when and where two pictures, animations, videos or presets look different. The exit status is then 3.",
    operands: "OLD NEW", operandCount: 2...2,
    options: [
      Option("output", letter: "o", value: "OUT", "Exports the old one, the new one and their difference side by side.")
    ]
      + Option.export.filter { ["format", "at", "width", "trim"].contains($0.name) } + [.json],
    examples: ["retroreel diff spinner spinner -o same.gif"]
  ) { request in
    let asked: Reel.ExportOptions = try ReelError.checking { log in
      try Reel.ExportOptions(decoding: request.map(for: Reel.ExportOptions.fields, log: log), log: log)
    }.value
    let paths: [String] = request.values(of: Option.output.name)
    guard !paths.contains(StagedOutput.standardOutput) else {
      throw ReelError.invalidInput("diff prints its findings, so -o needs a file's name")
    }
    let comparison: Reel.Comparison = try await Reel.compare(request.operands[0], with: request.operands[1])
    for path in paths {
      let isStill: Bool =
        asked.format ?? .png == .png && FilePath.stemAndExtension(of: path).extension == "png"
        && NumberPattern(path) == nil
      let options: Reel.ExportOptions = asked.with { if isStill { $0.at = $0.at ?? comparison.stillTime } }
      try await Reel(comparison.sideBySide).export(to: path, options: options).forEach(Console.report)
    }
    try Console.print(request.has(Option.json.name) ? comparison.jsonText() : comparison.summary)
    return comparison.isSame ? .done : .outOfDate
  }
}
