import ReelDescription
import ReelInputs
import ReelPreview
import ReelSchema
import ReelSystem
import ReelTemplates
import RetroReel

extension Command {
  private static let port: Option = Option(
    "port", value: "N", "The port of 127.0.0.1 to serve on. By default, a free one.")
  private static let openOption: Option = Option("open", "Opens the page in a browser.")

  #if os(macOS)
    private static let opener: String = "open"
  #else
    private static let opener: String = "xdg-open"
  #endif

  static let preview: Command = Command(
    name: "preview", summary: "Serves a page that plays a preset, shows its layers, and follows every save.",
    operands: "[PRESET]", operandCount: 0...1,
    options: [.set] + Option.presetKeys
      + Option.export.filter { (Reel.ExportOptions.paceNames + Reel.ExportOptions.editingNames).contains($0.name) } + [
        port, openOption,
      ],
    examples: ["retroreel preview hero --set vars.footage=demo.mov --open"]
  ) { request in
    let name: String = request.operands.first ?? BuiltIns.defaultName
    guard name != Request.standardInput else { throw ReelError.invalidInput("the preview follows a file, and not '-'") }
    guard let number = UInt16(request.values(of: port.name).last ?? "0") else {
      throw ReelError.invalidInput("--port takes a whole number from 0 to 65535")
    }
    let (overrides, options): ([Override], Reel.ExportOptions) = try ReelError.checking { log in
      (
        request.overrides(log: log),
        try Reel.ExportOptions(decoding: request.map(for: Reel.ExportOptions.fields, log: log), log: log)
      )
    }.value
    let words: [String] = request.settings.filter { ![port.name, openOption.name].contains($0.option.name) }
      .flatMap { setting in ["--" + setting.option.spelling] + (setting.value.map { [$0] } ?? []) }
    Signals.expect()
    try await Preview.serve(
      name, overrides: overrides, options: options, command: ["retroreel", "render", name] + words, port: number
    ) {
      address in
      try Console.print(address)
      do {
        if request.has(openOption.name) { try launch([opener, address]) }
      } catch {
        Console.report(Diagnostic("\(error); open the address yourself", severity: .warning))
      }
    }
    return .done
  }
}
