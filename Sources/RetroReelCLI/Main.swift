import CMachine
import ReelSystem
import RetroReel

@main
enum Main {

  /// The library's fix-its name flags and commands by this.
  private static let terminology: Terminology = Terminology(
    presetExport: "'retroreel render'", batchExport: "'retroreel batch'"
  ) {
    "--" + Option.spelling(of: $0)
  }

  static func main() {
    reel_keep_freed_memory()
    BundledData.adopt()
    Signals.runUntilInterrupted { await Terminology.$current.withValue(terminology) { await run().rawValue } }
  }

  private static func run() async -> ExitStatus {
    do {
      let words: [String] = try Arguments.words()
      switch words.first {
      case "--version", "-V":
        try Console.print("retroreel \(Reel.version)")
      case "--help", "-h", "help":
        try Console.print(try words.dropFirst().first.map(Command.named)?.help ?? Command.overview)
      case let name?:
        let command: Command = try Command.named(name)
        let request: Request = try Arguments.parse(Array(words.dropFirst()), for: command)
        guard request.has(Option.help.name) else { return try await command.run(request) }
        try Console.print(command.help)
      case nil:
        Console.log(Command.overview)
        return .badInput
      }
      return .done
    } catch let error as ReelError {
      if error.kind != .cancelled { error.diagnostics.forEach(Console.report) }
      return error.kind == .invalidInput ? .badInput : .exportFailed
    } catch {
      Console.report(error as? Diagnostic ?? Diagnostic("\(error)"))
      return error is Diagnostic ? .badInput : .exportFailed
    }
  }
}
