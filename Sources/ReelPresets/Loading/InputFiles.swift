import ReelSchema
import ReelSystem

/// Finds and reads the files that a preset names, and remembers which they were.
package final class InputFiles {
  /// Every path that was asked for, once each, even if it could not be read.
  package private(set) var paths: [String] = []
  private var known: Set<String> = []

  package init() {}

  /// A preset by its path or its built-in name. A name that a file gives is relative to that file.
  package func preset(named name: String, at location: Location?) throws -> Source {
    let path: String? = Self.path(of: name, at: location)
    let kind: FilePath.Kind = path.map(FilePath.kind) ?? .missing
    if kind == .missing || kind == .folder, let builtIn = BuiltIns.source(named: name) { return builtIn }
    guard let path, kind != .missing else {
      if let path { remember(path) }
      let hint: String = Spelling.nearest(to: name, among: BuiltIns.names).map { "; did you mean \($0.quoted)?" } ?? ""
      throw Problem("\((path ?? name).quoted) is neither a file that exists nor a built-in preset\(hint)", at: location)
    }
    return try text(at: path, namedAt: location)
  }

  package func text(at path: String, namedAt location: Location? = nil) throws -> Source {
    let bytes: [UInt8] = try read(path, limit: Source.mostBytes + 1, namedAt: location)
    do {
      return try Source(name: path, origin: .file(path), bytes: bytes)
    } catch var problem as Problem {
      problem.location = problem.location ?? location
      throw problem
    }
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
    if known.insert(path).inserted { paths.append(path) }
  }
}
