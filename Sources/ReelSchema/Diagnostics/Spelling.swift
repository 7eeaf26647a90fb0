/// Matches words as people type them.
package enum Spelling {
  /// How many candidates a message names where there are too many to list.
  private static let shortListLength: Int = 5

  /// What `progressColor`, `progress_color`, `Progress-Color` and `.progressColor` have in common.
  package static func key(_ word: String) -> String {
    String(unsafeUninitializedCapacity: word.utf8.count) { key in
      var (count, isAtStart): (Int, Bool) = (0, true)
      for byte in word.utf8 where !isAtStart || byte != UInt8(ascii: ".") {
        isAtStart = false
        guard byte != UInt8(ascii: "_"), byte != UInt8(ascii: "-"), byte != UInt8(ascii: " ") else { continue }
        key[count] = (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(byte) ? byte + 32 : byte
        count += 1
      }
      return count
    }
  }

  package static func key(_ word: Substring) -> String { key(String(word)) }

  /// The candidate that `word` is most likely a typo for.
  package static func nearest(to word: String, among candidates: some Sequence<String>) -> String? {
    let typed: [UInt8] = letters(of: word)
    let scored: [(word: String, distance: Int)] = distances(of: candidates, from: word)
    guard let best = scored.min(by: { $0.distance < $1.distance }) else { return nil }
    if best.distance <= max(1, (typed.count + 1) / 3) { return best.word }
    guard typed.count >= 4 else { return nil }
    return scored.filter { key($0.word).contains(key(word)) }.min { $0.distance < $1.distance }?.word
  }

  /// "; did you mean 'black'?", or nothing where no candidate is near.
  package static func suggestion(for word: String, among candidates: [String]) -> String {
    nearest(to: word, among: candidates).map { "; did you mean \($0.quoted)?" } ?? ""
  }

  /// "unknown color 'blak'; did you mean 'black'?". Where none is near it lists the choices, or the nearest of them if
  /// there are more than `maxListed`; of those, the `favoured` come first.
  package static func unknown(
    _ noun: String, _ word: String, among candidates: [String], favouring favoured: [String] = [], maxListed: Int = 24
  ) -> String {
    var hint: String = suggestion(for: word, among: candidates)
    if hint.isEmpty, candidates.count > maxListed {
      let first: ArraySlice<String> = byDistance(favoured, from: word).prefix(shortListLength - 1)
      let others: [String] = byDistance(candidates.filter { !first.contains($0) }, from: word)
      hint = "; the nearest are " + (first + others).prefix(shortListLength).joined(separator: ", ")
    } else if hint.isEmpty, !candidates.isEmpty {
      hint = "; the choices are " + candidates.joined(separator: ", ")
    }
    return "unknown \(noun) \(word.quoted)\(hint)"
  }

  private static func byDistance(_ candidates: [String], from word: String) -> [String] {
    distances(of: candidates, from: word).sorted { $0.distance < $1.distance }.map(\.word)
  }

  private static func distances(of candidates: some Sequence<String>, from word: String) -> [(
    word: String, distance: Int
  )] {
    let typed: [UInt8] = letters(of: word)
    return candidates.map { ($0, distance(typed, letters(of: $0))) }
  }

  /// Only the start of a long word, since the cost of a distance is the product of two lengths.
  private static func letters(of word: String) -> [UInt8] { Array(key(word.prefix(64)).utf8) }

  /// Edits between two words, where swapping neighbours counts as one.
  private static func distance(_ a: [UInt8], _ b: [UInt8]) -> Int {
    var rows: [[Int]] = [Array(0...b.count)]
    for i in a.indices {
      var row: [Int] = [i + 1]
      for j in b.indices {
        var best: Int = min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (a[i] == b[j] ? 0 : 1))
        if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] { best = min(best, rows[i - 1][j - 1] + 1) }
        row.append(best)
      }
      rows.append(row)
    }
    return rows[a.count][b.count]
  }
}

/// Named values that are found by any spelling of their names.
package struct Vocabulary<Value: Sendable>: Sendable {
  package let names: [String]
  private let values: [Value]

  /// By key, and by each name as it is declared, which is how most are typed.
  private let indices: [String: Int]

  /// Where a name comes twice, the later value stands.
  package init(_ entries: [(name: String, value: Value)]) {
    var seen: Set<String> = []
    names = entries.map(\.name).filter { seen.insert($0).inserted }
    values = entries.map(\.value)
    var indices: [String: Int] = Dictionary(zip(entries.map { Spelling.key($0.name) }, 0...)) { $1 }
    for name in names { indices[name] = indices[Spelling.key(name)] }
    self.indices = indices
  }

  package subscript(word: String) -> Value? {
    guard let index = indices[word] ?? indices[Spelling.key(word)] else { return nil }
    return values[index]
  }

  package subscript(word: Substring) -> Value? { self[String(word)] }

  /// The value that a node names, or a problem with the nearest name.
  package func value(named node: Node, noun: String) throws -> Value {
    let word: String = try node.text(expecting: "a \(noun)")
    guard let value = self[word] else { throw node.problem(Spelling.unknown(noun, word, among: names)) }
    return value
  }
}
