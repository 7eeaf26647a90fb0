import ReelSchema

extension Node {
  /// The page or tab that this names, by its number from 0 or by its name.
  func index(among names: [String?], noun: String, isWhole: Bool = true) throws -> Double {
    let word: String = try text(expecting: "a \(noun)'s number")
    guard let number = Double(typed: word) else {
      guard let index = names.firstIndex(of: word) else {
        throw problem(Spelling.unknown(noun, word, among: names.compactMap { $0 }))
      }
      return Double(index)
    }
    guard (0...Double(names.count - 1)).contains(number), !isWhole || number == number.rounded() else {
      throw problem("there is no \(noun) \(word.printable); the \(noun)s are numbered from 0 to \(names.count - 1)")
    }
    return number
  }
}

extension Form {
  /// A page or tab.
  static let index: Form = .oneOf([.number(0...100_000), .text])
}
