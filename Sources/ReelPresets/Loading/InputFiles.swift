import ReelSchema
import ReelSystem

/// Finds and reads the files that a preset names, and remembers which they were.
package final class InputFiles {
  /// Every path that was asked for, once each, even if it could not be read.
  package private(set) var paths: [String] = []
  package private(set) var stamps: FileStamps = FileStamps()
  private let parent: InputFiles?

  /// `parent` remembers these files too.
  package init(reportingTo parent: InputFiles? = nil) {
    self.parent = parent
  }

  /// A preset as a command names it.
  package func operand(_ name: String) throws -> Source {
    try name == "-" ? text(at: name) : preset(named: name, at: nil)
  }

  /// A preset by its path or its built-in name. A name that a file gives is relative to that file.
  package func preset(named name: String, at location: Location?) throws -> Source {
    let path: String? = Self.path(of: name, at: location)
    let kind: FileSystem.Kind = path.map(FileSystem.kind) ?? .missing
    if kind == .missing || kind == .folder, let builtIn = BuiltIns.source(named: name) { return builtIn }
    guard let path, kind != .missing else {
      if let path { remember(path) }
      let hint: String = Spelling.suggestion(for: name, among: BuiltIns.names)
      throw Problem("\((path ?? name).quoted) is neither a file that exists nor a built-in preset\(hint)", at: location)
    }
    return try text(at: path, namedAt: location)
  }

  /// On the command line, `-` is standard input.
  package func text(at path: String, namedAt location: Location? = nil) throws -> Source {
    guard path != "-" || location != nil else {
      return try Source(
        name: "<stdin>", origin: .workingFolder, bytes: Descriptor.standardInput.read(upTo: Source.mostBytes + 1))
    }
    let bytes: [UInt8] = try read(path, limit: Source.mostBytes + 1, namedAt: location)
    do {
      return try Source(name: path, origin: .file(path), bytes: bytes)
    } catch var problem as Problem {
      problem.location = problem.location ?? location
      throw problem
    }
  }

  /// The bytes of the file that a node names. `limit` is in MiB.
  func bytes(namedBy node: Node, limit: Int) throws -> [UInt8] {
    let name: String = try FileReference(node).name
    guard let path = Self.path(of: name, at: node.location) else {
      guard let bytes = BuiltIns.files[name] else { throw node.problem("there is no built-in file \(name.quoted)") }
      return bytes
    }
    let isTooLarge: Bool = FileSystem.size(of: path) > limit << 20
    let bytes: [UInt8] = try read(path, limit: isTooLarge ? 0 : limit << 20 + 1, namedAt: node.location)
    guard !isTooLarge, bytes.count <= limit << 20 else {
      throw node.problem("\(path.quoted) is larger than the limit of \(limit) MiB")
    }
    return bytes
  }

  /// Nil in a built-in preset, which sees only other built-in files.
  private static func path(of name: String, at location: Location?) -> String? {
    switch location?.source.origin {
    case .file(let base): FilePath.resolving(name, beside: base)
    case .builtIn: nil
    case .workingFolder, nil: name
    }
  }

  private func read(_ path: String, limit: Int, namedAt location: Location?) throws -> [UInt8] {
    guard !path.utf8.contains(0) else { throw Problem("\(path.quoted) is not a file's name", at: location) }
    remember(path)
    do {
      return try Descriptor(reading: path).read(upTo: limit)
    } catch let error as SystemError {
      throw Problem("cannot read \(path.quoted): \(error.cause)", at: location)
    }
  }

  private func remember(_ path: String) {
    if stamps.add(path) { paths.append(path) }
    parent?.remember(path)
  }
}
