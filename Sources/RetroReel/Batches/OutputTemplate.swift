import ReelSchema
import ReelSystem
import ReelTemplates

/// An output's path with variables and `{placeholders}`. What fills one can never change the folder.
struct OutputTemplate {
  private enum Part {
    case text(Substring)
    case value(Node)
    case presetName
    case axis(Int)
  }

  /// The parts of each of the path's components.
  private var components: [[Part]] = [[]]
  private let node: Node

  init(_ pieces: [ManifestTemplate.Piece], axes: [String], at node: Node) throws {
    self.node = node
    for piece in pieces {
      switch piece {
      case .value(let value):
        components[components.count - 1].append(.value(value))
      case .text(let text):
        let parts: [[Part]] = try text.split(separator: "/", omittingEmptySubsequences: false).map {
          try self.parts(of: $0, axes: axes)
        }
        components[components.count - 1] += parts[0]
        components += parts.dropFirst()
      }
    }
  }

  private func parts(of text: Substring, axes: [String]) throws -> [Part] {
    var (rest, parts): (Substring, [Part]) = (text, [])
    while let open = rest.firstIndex(of: "{"), let close = rest[open...].firstIndex(of: "}") {
      let name = String(rest[open..<close].dropFirst())
      let axis: Int? = axes.firstIndex(of: name) ?? axes.firstIndex { Spelling.key($0) == Spelling.key(name) }
      guard axis != nil || ["name", "for", "device", "locale"].contains(name) else {
        throw node.problem(
          Spelling.unknown(
            "placeholder", "{\(name)}", among: (axes + ["name", "for", "device", "locale"]).map { "{\($0)}" }))
      }
      // Those of a destination are filled in once the job has been loaded.
      parts += [
        .text(rest[..<open]), axis.map(Part.axis) ?? (name == "name" ? .presetName : .text(rest[open...close])),
      ]
      rest = rest[close...].dropFirst()
    }
    return parts + [.text(rest)]
  }

  /// Relative to the manifest.
  func output(preset: String, choices: [Matrix.Choice]) throws -> Job.Output {
    let names: [String] = try components.map { parts in
      var (name, isFilled): (String, Bool) = ("", false)
      for part in parts {
        switch part {
        case .text(let text): name += text
        case .value(let value): name += try Self.word(for: value, fixIt: "")
        case .presetName: name += FilePath.title(of: preset)
        case .axis(let index):
          name += try Self.word(
            for: choices[index].label, fixIt: "; give it a name, in an axis that maps names to overrides")
        }
        if case .text = part {} else { isFilled = true }
      }
      guard !isFilled || !["", ".", ".."].contains(name) else {
        throw node.problem("a value makes \(name.quoted) a part of this path, which would change the folder")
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
  private static func word(for label: Node, fixIt: String) throws -> String {
    let words: [String?] = (label.items ?? [label]).map(\.text)
    guard words.allSatisfy({ $0?.utf8.contains(UInt8(ascii: "/")) == false }) else {
      throw label.problem("this value cannot stand in a file's name\(fixIt)")
    }
    return words.compactMap { $0 }.joined(separator: "x")
  }
}
