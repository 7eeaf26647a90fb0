import ReelSchema

extension Node {
  /// The name, as a `Spelling.key`, and the arguments of text such as `rgb(1, 2, 3)`.
  var call: (name: String, arguments: [Node])? {
    guard let text = text?.trimmed, text.hasSuffix(")"), let open = text.firstIndex(of: "(") else { return nil }
    let words: [Substring] = text[open...].dropFirst().dropLast().split { $0 == "," || $0 == "/" || $0.isWhitespace }
    return (Spelling.key(text[..<open]), words.map { Node(.scalar(String($0), isPlain: true), at: location) })
  }
}
