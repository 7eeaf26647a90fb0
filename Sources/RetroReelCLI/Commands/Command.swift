import RetroReel

/// One subcommand: how it is called, and what it does.
struct Command: Sendable {
  let name: String
  let summary: String
  var operands: String = ""
  var operandCount: ClosedRange<Int> = 0...0
  var options: [Option] = []
  let examples: [String]
  let run: @Sendable (Request) async throws -> ExitStatus

  var allOptions: [Option] { options + [.help] }

  static var all: [Command] {
    [.render, .batch, .diff, .preview, .validate, .list, .initialize, .inspect, .schema, .completions]
  }

  static func named(_ name: String) throws -> Command {
    guard let command = all.first(where: { $0.name == name }) else {
      throw Diagnostic(Spelling.unknown("command", name, among: all.map(\.name)))
    }
    return command
  }
}
