import ReelSchema
import ReelSystem

/// An output's path with `{placeholders}`. What fills one can never change the folder.
struct OutputTemplate {
  private enum Part {
    case text(Substring)
    case presetName
    case axis(Int)
  }

  /// The parts of each of the path's components.
  private let components: [[Part]]
  private let node: Node

  init(_ text: String, axes: [String], at node: Node) throws {
    self.node = node
    components = try text.split(separator: "/", omittingEmptySubsequences: false).map { component in
      var rest: Substring = component
      var parts: [Part] = []
      while let open = rest.firstIndex(of: "{"), let close = rest[open...].firstIndex(of: "}") {
        let name = String(rest[open..<close].dropFirst())
        let axis: Int? = axes.firstIndex(of: name) ?? axes.firstIndex { Spelling.key($0) == Spelling.key(name) }
        guard axis != nil || name == "name" else {
          throw node.problem(Spelling.unknown("placeholder", "{\(name)}", among: (axes + ["name"]).map { "{\($0)}" }))
        }
        parts += [.text(rest[..<open]), axis.map(Part.axis) ?? .presetName]
        rest = rest[close...].dropFirst()
      }
      return parts + [.text(rest)]
    }
  }

  /// Relative to the manifest.
  func output(preset: String, choices: [Matrix.Choice]) throws -> Job.Output {
    let names: [String] = try components.map { parts in
      let name: String = try parts.map { part in
        switch part {
        case .text(let text): String(text)
        case .presetName: FilePath.title(of: preset)
        case .axis(let index): try Self.word(for: choices[index].label)
        }
      }.joined()
      guard parts.count == 1 || !["", ".", ".."].contains(name) else {
        throw node.problem("a matrix value makes \(name.quoted) a part of this path, which would change the folder")
      }
      return name
    }
    let path: String = names.joined(separator: "/")
    guard path != StagedOutput.standardOutput else {
      throw node.problem("a batch cannot write to standard output; name a file")
    }
    return Job.Output(
      path: FilePath.resolving(path, beside: node.location.source.origin.path ?? ""), location: node.location)
  }

  /// A list such as a size reads `400x48`.
  private static func word(for label: Node) throws -> String {
    let words: [String?] = (label.items ?? [label]).map(\.text)
    guard words.allSatisfy({ $0?.utf8.contains(UInt8(ascii: "/")) == false }) else {
      throw label.problem(
        "this value cannot stand in a file's name; give it a name, in an axis that maps names to overrides")
    }
    return words.compactMap { $0 }.joined(separator: "x")
  }
}
