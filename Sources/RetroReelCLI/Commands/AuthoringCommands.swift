import RetroReel

extension Command {
  static let validate: Command = Command(
    name: "validate", summary: "Reports every problem of some presets, and exports nothing.", operands: "FILE...",
    operandCount: 1...Int.max, options: [.set, .strict, .quiet], examples: ["retroreel validate classic"]
  ) { request in
    let printer = RunPrinter(isQuiet: request.has(Option.quiet.name))
    for diagnostic in try request.validate() { printer.show(.diagnostic(diagnostic)) }
    return .done
  }

  static let list: Command = Command(name: "list", summary: "Lists the built-in presets.", examples: ["retroreel list"])
  { _ in
    try Console.print(columns(Request.builtIns, indent: "", width: .max))
    return .done
  }
}
