import RetroReel

extension Command {
  static let render: Command = Command(
    name: "render", summary: "Exports presets: files, built-in names, or - for standard input. The default is classic.",
    operands: "[PRESET...] -o OUT", operandCount: 0...Int.max,
    options: [.output, .set] + Option.presetKeys + Option.export + Option.run + [.quiet],
    examples: [
      "retroreel render classic -o bar.gif",
      "retroreel render classic --set bar.progressColor=systemGreen --scale 3 -o frames/",
      "retroreel render classic --at 5.25 -o still.png",
      "retroreel render classic neon -o 'out/{name}.gif'",
    ]
  ) { request in
    let printer = RunPrinter(isQuiet: request.has(Option.quiet.name))
    let (run, diagnostics): (Run, [Diagnostic]) = try request.renderRun()
    for diagnostic in diagnostics { printer.show(.diagnostic(diagnostic)) }
    let reports: [OutputReport] = try await run.export(observer: printer.show)
    return reports.contains { $0.status == .failed } ? .exportFailed : .done
  }
}
