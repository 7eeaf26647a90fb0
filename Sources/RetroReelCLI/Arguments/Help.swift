import RetroReel

extension Command {
  static var overview: String {
    """
    retroreel turns a preset, a recording or a Lottie file into an animated GIF or SVG, frames or a video.

    Usage: retroreel COMMAND [OPTIONS]

    Commands:
    \(columns(all.map { ($0.name, $0.summary) }))

    Examples:
    \(all.compactMap(\.examples.first).prefix(4).map { "  " + $0 }.joined(separator: "\n"))

    'retroreel COMMAND --help' lists a command's options; 'retroreel --version' gives the version.
    """
  }

  var usage: String { "retroreel \(name) \(operands)\(operands.isEmpty ? "" : " ")[OPTIONS]" }

  var help: String {
    """
    \(summary)

    Usage: \(usage)

    Options:
    \(Self.columns(allOptions.map { ($0.synopsis, $0.fullHelp) }))

    Examples:
    \(examples.map { "  " + $0 }.joined(separator: "\n"))
    """
  }

  /// Two columns, with the second wrapped to fit a terminal.
  static func columns(_ rows: [(String, String)], indent: String = "  ", width: Int = 100) -> String {
    let margin: Int = indent.count + (rows.map(\.0.count).max() ?? 0) + 2
    let lines: [String] = rows.flatMap { term, text in
      text.split(separator: " ").reduce(into: [indent + term]) { lines, word in
        if lines[lines.count - 1].count + word.count >= width { lines.append("") }
        lines[lines.count - 1] += String(repeating: " ", count: max(1, margin - lines[lines.count - 1].count)) + word
      }
    }
    return lines.joined(separator: "\n")
  }
}

extension Option {
  /// Such as `-o, --output OUT`.
  fileprivate var synopsis: String {
    (letter.map { "-\($0), " } ?? "") + "--\(spelling)" + (valueName.map { " \($0)" } ?? "")
  }

  fileprivate var fullHelp: String {
    choices.isEmpty ? summary : "\(summary) One of \(choices.joined(separator: ", "))."
  }
}
