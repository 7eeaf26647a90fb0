@preconcurrency import CArguments
import ReelLibc
import ReelSchema

/// Splits a command's words into options and operands, by `getopt_long`. It may be used once in a process.
enum Arguments {
  /// Long options are told apart by codes that no letter has.
  private static let firstCode: Int32 = 256

  /// What follows the program's name.
  static func words() throws -> [String] {
    try (1...).lazy.map(reel_argument).prefix { $0 != nil }.compactMap { $0 }.reduce(into: []) { words, argument in
      // A repaired name would be another file's.
      guard let word = String(validatingCString: argument) else {
        throw Diagnostic("the argument '\(String(cString: argument))' is not UTF-8; rename the file")
      }
      words.append(word)
    }
  }

  static func parse(_ words: [String], for command: Command) throws -> Request {
    let options: [Option] = command.allOptions
    let names: [UnsafeMutablePointer<CChar>?] = options.map { strdup($0.spelling) }
    let vector: [UnsafeMutablePointer<CChar>?] = ([command.name] + words).map { strdup($0) } + [nil]
    defer { for string in names + vector { free(string) } }
    let table: [option] = options.indices.map {
      option(
        name: names[$0], has_arg: options[$0].valueName == nil ? no_argument : required_argument, flag: nil,
        val: firstCode + Int32($0))
    }
    // The dash keeps the words in order and returns each operand as code 1; the colon silences getopt's own messages.
    let letters: String =
      "-:"
      + options.compactMap { option in option.letter.map { "\($0)\(option.valueName == nil ? "" : ":")" } }.joined()

    var request = Request()
    while true {
      let word: String = words.dropFirst(Int(optind) - 1).first ?? ""
      let code: Int32 = getopt_long(Int32(words.count + 1), vector, letters, table + [option()], nil)
      let value: String? = optarg.map { String(cString: $0) }
      guard code != -1 else { break }
      if code == 1 {
        request.operands.append(value ?? "")
        continue
      }
      let isFaulty: Bool = code == UInt8(ascii: ":") || code == UInt8(ascii: "?")
      let letter = Character(Unicode.Scalar(UInt8(truncatingIfNeeded: isFaulty ? optopt : code)))
      // An abbreviation, which getopt takes, would stop working when a new option begins the same way.
      let typed: String = word.hasPrefix("--") ? String(word.prefix { $0 != "=" }) : "-\(letter)"
      guard let option = options.first(where: { typed == "--\($0.spelling)" || typed == $0.letter.map { "-\($0)" } })
      else {
        let shown: String = word.hasPrefix("--") ? typed : word
        throw Diagnostic(Spelling.unknown("option", shown, among: options.map { "--\($0.spelling)" }))
      }
      guard !isFaulty else {
        throw Diagnostic(option.valueName.map { "\(typed) needs a value: \($0)" } ?? "\(typed) takes no value")
      }
      request.settings.append((option, option.valueName == nil ? nil : value))
    }
    request.operands += words.dropFirst(Int(optind) - 1)
    guard request.has(Option.help.name) || command.operandCount.contains(request.operands.count) else {
      throw Diagnostic("\(request.operands.isEmpty ? "too few" : "too many") arguments; the usage is: \(command.usage)")
    }
    return request
  }
}
