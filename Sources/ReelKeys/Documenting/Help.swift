import ReelSystem

/// The doc comments of the public description, which are the help of its keys.
///
/// `scripts/update-reference` copies the first paragraph of each into `help.tsv`, which is embedded.
package enum Help {
  /// By a name such as `Layer` or `Layer.opacity`.
  private static let texts: [Substring: Substring] = String(decoding: EmbeddedFiles.help, as: UTF8.self)
    .split(separator: "\n").reduce(into: [:]) { texts, line in
      let name: Substring = line.prefix { $0 != "\t" }
      texts[name] = line.dropFirst(name.count + 1)
    }

  package static func text(of type: Any.Type) -> String { String(texts[name(of: type)] ?? "") }

  /// A computed property does not tell its name, so it must have its key's.
  static func text(of property: AnyKeyPath, key: String) -> String {
    let owner: Substring = name(of: type(of: property).rootType)
    let member: Substring = String(reflecting: property).drop { $0 != "." }
    return String(texts[owner + member] ?? texts[owner + "." + key] ?? "")
  }

  private static func name(of type: Any.Type) -> Substring {
    String(reflecting: type).split(separator: ".Reel.").last ?? ""
  }
}
