import ReelSchema

/// What a value is for, as far as that decides whether format 1 leaves `${…}` and `$a.b` in it as they are written.
enum Role: Hashable {
  case value
  case text

  /// `$logo.png` was a file's name.
  case fileName

  /// The `vars` of an included preset, any of which may be text.
  case variables

  private static let textKeys: Set<String> = ["text", "id", "tag", "title", "label", "description", "$schema"]
  private static let fileKeys: Set<String> = ["file", "name", "font", "extends"]

  /// That of the value of a key of a map with this role. The key may be an override's, with dots in it.
  func role(ofKey key: String) -> Role {
    let steps: [String] = key.split(separator: ".").map(Spelling.key)
    guard let last = steps.last(where: { Int($0) == nil }) else { return .value }
    if self == .variables || steps[0] == "vars" { return .variables }
    return Self.textKeys.contains(last) ? .text : Self.fileKeys.contains(last) ? .fileName : .value
  }

  var isText: Bool { self == .text || self == .variables }
}
