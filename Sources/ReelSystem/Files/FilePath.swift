/// Paths as text. No character but `/` has a meaning.
package enum FilePath {
  private static let separator: UInt8 = UInt8(ascii: "/")

  /// All up to and including the last `/`; empty if there is none.
  package static func folder(of path: String) -> String {
    String(decoding: path.utf8.dropLast(name(of: path).utf8.count), as: UTF8.self)
  }

  package static func name(of path: String) -> String {
    String(decoding: path.utf8.reversed().prefix { $0 != separator }.reversed(), as: UTF8.self)
  }

  /// The name's part before its last dot, and the part after it in lower case.
  package static func stemAndExtension(of path: String) -> (stem: String, extension: String) {
    let name: String = name(of: path)
    guard let dot = name.lastIndex(of: ".") else { return (name, "") }
    return (String(name[..<dot]), name[dot...].dropFirst().lowercased())
  }

  /// The name of a file or a folder, without its extension.
  package static func title(of path: String) -> String { stemAndExtension(of: components(of: path).last ?? "").stem }

  /// With one `/` at its end.
  package static func asFolder(_ path: String) -> String { path.utf8.last == separator ? path : path + "/" }

  static func isAbsolute(_ path: String) -> Bool { path.utf8.first == separator }

  /// `path` as the file `base` means it.
  package static func resolving(_ path: String, beside base: String) -> String {
    isAbsolute(path) ? path : folder(of: base) + path
  }

  package static func components(of path: String) -> [String] {
    path.utf8.split(separator: separator).map { String(decoding: $0, as: UTF8.self) }.filter { $0 != "." }
  }
}

extension FilePath {
  /// The way from a folder to a path. Both are relative to the working folder.
  package static func relative(_ path: String, toFolder folder: String) -> String {
    let start: [String] = components(of: FileSystem.canonical(folder))
    let target: [String] = components(of: FileSystem.canonical(Self.folder(of: path))) + [name(of: path)]
    let shared: Int = zip(start, target.dropLast()).prefix { $0 == $1 }.count
    return (Array(repeating: "..", count: start.count - shared) + target[shared...]).joined(separator: "/")
  }
}
