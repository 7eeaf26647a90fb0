extension YAMLEvents.Failure {
  /// libyaml's complaint, put as the mistake that usually lies behind it.
  func problem(in source: Source) -> Diagnostic {
    if let byteOffset {
      return Diagnostic("a control character is not allowed here; remove it", at: source.location(ofByte: byteOffset))
    }
    // At the end of the text, the place worth showing is where the unfinished part began.
    let isAtEnd: Bool = source.line(mark.line + 1).trimmed.isEmpty && mark.line + 1 >= source.lineCount
    let place: YAMLEvents.Mark = isAtEnd || cause.contains("expected ':'") ? context?.mark ?? mark : mark
    let line: Substring = source.line(place.line + 1)
    let before: String = context.map { " \($0.words) that starts on line \($0.mark.line + 1)" } ?? ""

    let message: String
    if line.prefix(while: \.isWhitespace).contains("\t"), place.column <= line.prefix(while: \.isWhitespace).count {
      message = "YAML does not allow a tab as indent; use spaces"
    } else if line.hasPrefix("```") {
      message = "this is a Markdown fence; remove the lines of backticks around the preset"
    } else if (line + source.line(place.line)).unicodeScalars.contains("\u{A0}") {
      message = YAMLPitfalls.nonBreakingSpace
    } else if YAMLPitfalls.startsForeignComment(line) {
      message = YAMLPitfalls.foreignComment
    } else if cause.contains("expected ','"),
      line.unicodeScalars.dropFirst(max(0, place.column - 1)).starts(with: "${".unicodeScalars)
    {
      message = "inside brackets or braces, a value with ${...} needs quotes around it"
    } else if cause.contains("expected ':'"), line.contains(":") {
      message = "this line is read as one word; put a space after the colon"
    } else if cause.contains("mapping values are not allowed") {
      message = "a key cannot start here; line it up with its neighbours, or put text that holds ': ' in quotes"
    } else if cause.contains("unknown escape") || cause.contains("hexdecimal") {
      message = "in double quotes a backslash starts an escape; write '\\\\', or use single quotes"
    } else if cause.contains("expected key") || cause.contains("expected '-'") {
      message = "\(cause)\(before); check the indent, and put text that starts with a bracket or a quote in quotes"
    } else {
      message = cause + before
    }
    return Diagnostic(message, at: place.location(in: source))
  }
}
