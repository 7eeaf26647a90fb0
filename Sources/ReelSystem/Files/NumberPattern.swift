/// A path whose file's name has a place for a number, such as `shots/f_%03d.png`.
package struct NumberPattern: Sendable {
  /// Empty, or with a `/` at its end.
  package let folder: String
  package let prefix: String
  package let suffix: String

  /// The fewest that a number is written with.
  package var digits: Int

  package init(folder: String, prefix: String, suffix: String, digits: Int) {
    self.folder = folder
    self.prefix = prefix
    self.suffix = suffix
    self.digits = digits
  }

  /// Nil unless the file's own name holds `%d` or `%0Nd`.
  package init?(_ path: String) {
    let name: String = FilePath.name(of: path)
    for start in name.indices where name[start] == "%" {
      let rest: Substring = name[start...].dropFirst()
      let width: Substring = rest.prefix { ("0"..."9").contains($0) }
      guard rest.dropFirst(width.count).first == "d", width.isEmpty || (width.first == "0" && width.count <= 3) else {
        continue
      }
      self.init(
        folder: FilePath.folder(of: path), prefix: String(name[..<start]),
        suffix: String(rest.dropFirst(width.count + 1)), digits: Int(width) ?? 1)
      return
    }
    return nil
  }

  package func name(of number: Int) -> String {
    prefix + String(repeating: "0", count: max(0, digits - String(number).count)) + String(number) + suffix
  }

  /// The number in a name that has this form, with any count of digits.
  package func number(in name: String) -> (value: Int, digits: Int)? {
    guard name.utf8.starts(with: prefix.utf8), name.utf8.reversed().starts(with: suffix.utf8.reversed()) else {
      return nil
    }
    let number = String(decoding: name.utf8.dropFirst(prefix.utf8.count).dropLast(suffix.utf8.count), as: UTF8.self)
    return number.allSatisfy(\.isNumber) ? Int(number).map { ($0, number.count) } : nil
  }
}
