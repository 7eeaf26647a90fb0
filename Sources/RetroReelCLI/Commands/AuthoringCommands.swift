import ReelDescription
import ReelInputs
import ReelSchema
import ReelSystem
import RetroReel

extension Command {
  static let validate: Command = Command(
    name: "validate", summary: "Reports every problem of some presets or manifests, and exports nothing.",
    operands: "FILE...",
    operandCount: 1...Int.max, options: [.set] + Option.run("strict") + [.quiet],
    examples: ["retroreel validate assets.yaml neon"]
  ) { request in
    let diagnostics: [Diagnostic] = try ReelError.checking { log in
      for operand in request.operands {
        _ = log.separately(isStrict: request.has("strict")) { log in
          let files = InputFiles()
          try Request.source(of: operand, files: files).validate(
            overrides: request.overrides(log: log), files: files, log: log)
        }
      }
    }.diagnostics
    show(diagnostics, for: request)
    return .done
  }

  static let list: Command = Command(
    name: "list", summary: "Lists the built-in presets, or the destinations that `--for` takes.",
    operands: "[destinations]", operandCount: 0...1,
    examples: ["retroreel list", "retroreel list destinations"]
  ) { request in
    let topic: String = request.operands.first ?? "presets"
    guard ["presets", "destinations"].contains(topic) else {
      throw Diagnostic(Spelling.unknown("list", topic, among: ["presets", "destinations"]))
    }
    let rows: [(String, String)] =
      topic == "presets"
      ? BuiltIns.summaries
      : Venue.all.flatMap { venue in venue.summary.enumerated().map { ($0 == 0 ? venue.name : "", $1) } }
    try Console.print(columns(rows, indent: "", width: .max))
    return .done
  }

  static let initialize: Command = Command(
    name: "init",
    summary: "Gives a built-in preset, or a recording's automatic edit, as a commented file to start from.",
    operands: "[PRESET]",
    operandCount: 0...1,
    options: [
      Option("output", letter: "o", value: "FILE", "Where to write it; never over a file. By default, standard output.")
    ],
    examples: ["retroreel init ring -o mine.yaml", "retroreel init demo.mov -o demo.yaml"]
  ) { request in
    let hints: [String] = [
      "retroreel preview THIS.yaml --open      shows it, and follows every save",
      "retroreel render THIS.yaml -o out.gif   exports it",
    ]
    let path: String? = request.values(of: Option.output.name).last.flatMap {
      $0 == StagedOutput.standardOutput ? nil : $0
    }
    let starter: Starter = try ReelError.checking { _ in
      try path.map(Starter.refuseToOverwrite)
      return try Starter(named: request.operands.first ?? BuiltIns.defaultName, savedAs: path, hints: hints)
    }.value
    if let path {
      do { try starter.write(to: path) } catch { throw ReelError.failure(error) }
    } else {
      show(
        starter.assetNames.map { Diagnostic("it needs \($0.quoted), which -o writes too", severity: .note) },
        for: request)
      try Console.print(starter.text)
    }
    return .done
  }

  private static let activity: Option = Option(
    "activity", "Shows what happens when in a recording, in place of the layers.")

  static let inspect: Command = Command(
    name: "inspect", summary: "Shows a preset's size, its length, and its plain layers with their sampled values.",
    operands: "[PRESET]", operandCount: 0...1,
    options: [Option("at", value: "TIME", "The time of the scene to sample. By default, the start."), .set]
      + Option.presetKeys + Option.export.filter { Inspection.optionNames.contains($0.name) } + [activity, .json],
    examples: ["retroreel inspect classic --at 1", "retroreel inspect demo.mov --activity"]
  ) { request in
    let isJSON: Bool = request.has(Option.json.name)
    let (text, diagnostics): (String, [Diagnostic]) = try ReelError.checking { log in
      let files = InputFiles()
      request.noteRepeats(log: log)
      let options = try Reel.ExportOptions(decoding: request.map(for: Reel.ExportOptions.fields, log: log), log: log)
      let source: Source = try Request.source(of: request.operands.first ?? BuiltIns.defaultName, files: files)
      guard !request.has(activity.name) else {
        let report = try ActivityReport(Preset(source, overrides: request.overrides(log: log), files: files, log: log))
        return isJSON ? try report.jsonText() : report.text
      }
      let inspection = try Inspection(
        source, overrides: request.overrides(log: log), options: options, files: files, log: log)
      return isJSON ? try inspection.jsonText() : inspection.text
    }
    show(diagnostics, for: request)
    try Console.print(text)
    return .done
  }

  static let schema: Command = Command(
    name: "schema", summary: "Prints the JSON Schema with which an editor completes presets and manifests.",
    examples: ["retroreel schema > retroreel.schema.json"]
  ) { _ in
    try Console.print(Schema.text())
    return .done
  }

  static let completions: Command = Command(
    name: "completions", summary: "Prints a completion script for bash, zsh or fish.", operands: "SHELL",
    operandCount: 1...1,
    examples: [#"eval "$(retroreel completions bash)""#]
  ) { request in
    guard let shell = Shell(rawValue: request.operands[0]) else {
      throw Diagnostic(Spelling.unknown("shell", request.operands[0], among: Shell.allCases.map(\.rawValue)))
    }
    try Console.print(shell.completionScript)
    return .done
  }

  private static func show(_ diagnostics: [Diagnostic], for request: Request) {
    let printer = RunPrinter(isQuiet: request.has(Option.quiet.name))
    for diagnostic in diagnostics { printer.show(.diagnostic(diagnostic)) }
  }
}
