import ReelAssets
import ReelSchema
import ReelSystem

/// Finds and reads the files that a preset names, and remembers which they were.
package final class InputFiles {
  /// Every path that was asked for, once each, even if it could not be read.
  package private(set) var paths: [String] = []

  /// Where a file would have taken the place of a built-in preset that was read.
  package private(set) var builtInPaths: [String] = []
  package private(set) var stamps: FileStamps = FileStamps()
  package let library: AssetLibrary

  /// Whether the installed fonts, or ffmpeg, may have a part in what was read.
  package var usesFonts: Bool = false
  package internal(set) var usesFFmpeg: Bool = false
  private let parent: InputFiles?

  /// If set, no other path is so much as looked at.
  package let allowedPaths: Set<String>?

  package init(library: AssetLibrary = AssetLibrary(), allowing allowedPaths: Set<String>? = nil) {
    self.library = library
    self.allowedPaths = allowedPaths
    parent = nil
  }

  /// `parent` remembers these files too, and shares its library.
  package init(reportingTo parent: InputFiles) {
    library = parent.library
    allowedPaths = parent.allowedPaths
    self.parent = parent
  }

  package var typesetter: Typesetter {
    usesFonts = true
    return library.typesetter
  }

  package func text(at path: String) throws -> Source {
    try text(read(path, limit: Source.maxBytes + 1, namedAt: nil), at: path, namedAt: nil)
  }

  package func text(_ bytes: [UInt8], at path: String, namedAt location: Location?) throws -> Source {
    do {
      return try Source(name: path, origin: .file(path), bytes: bytes)
    } catch var problem as Diagnostic {
      problem.location = problem.location ?? location
      throw problem
    }
  }

  /// The bytes of a file that a description names. `limit` is in MiB.
  package func bytes(of file: FileReference, limit: Int) throws -> [UInt8] {
    guard let path = Self.path(of: file.name, at: file.location) else {
      guard let bytes = BuiltIns.files[file.name] else {
        throw Diagnostic("there is no built-in file \(file.name.quoted)", at: file.location)
      }
      return bytes
    }
    try admit(path, namedAt: file.location)
    let isTooLarge: Bool = FileSystem.size(of: path) > limit << 20
    let bytes: [UInt8] = try read(path, limit: isTooLarge ? 0 : limit << 20 + 1, namedAt: file.location)
    guard !isTooLarge, bytes.count <= limit << 20 else {
      throw Diagnostic("\(path.quoted) is larger than the limit of \(limit) MiB", at: file.location)
    }
    return bytes
  }

  /// What `open` makes of a file's bytes, once for all that share the library. `limit` is in MiB.
  package func asset<Value: Sendable>(
    _ file: FileReference, limit: Int, mayKeep: Bool = true, open: ([UInt8], FileContents) throws -> Value
  ) throws -> Value {
    guard let path = Self.path(of: file.name, at: file.location) else {
      let bytes: [UInt8] = try bytes(of: file, limit: limit)
      return try open(bytes, FileContents(bytes, name: file.name, isKept: true))
    }
    try admit(path, namedAt: file.location)
    remember(path)
    return try library.asset(at: path) {
      let bytes: [UInt8] = try bytes(of: file, limit: limit)
      return try open(bytes, library.contents(bytes, at: path, mayKeep: mayKeep))
    }
  }

  /// Nil in a built-in preset, which sees only other built-in files.
  package static func path(of name: String, at location: Location?) -> String? {
    switch location?.source.origin {
    case .file(let base): FilePath.resolving(name, beside: base)
    case .builtIn: nil
    case .workingFolder, nil: name
    }
  }

  package func read(_ path: String, limit: Int, namedAt location: Location?) throws -> [UInt8] {
    guard !path.utf8.contains(0) else { throw Diagnostic("\(path.quoted) is not a file's name", at: location) }
    try admit(path, namedAt: location)
    remember(path)
    do {
      return try Descriptor(reading: path).read(upTo: limit)
    } catch let error as SystemError {
      throw Diagnostic("cannot read \(path.quoted): \(error.cause)", at: location)
    }
  }

  /// Throws for a path that is not allowed.
  package func admit(_ path: String, namedAt location: Location?) throws {
    guard let allowedPaths, !allowedPaths.contains(path) else { return }
    // A pattern is remembered by its folder. Each file that it finds is asked about in turn.
    if NumberPattern(path) != nil, allowedPaths.contains(FilePath.folder(of: path) + "."),
      FileSystem.kind(of: path) == .missing
    {
      return
    }
    throw Diagnostic(
      "\(path.quoted) is none of the preset's files; to show another, start the preview again with it", at: location)
  }

  package func rememberBuiltIn(at path: String) { builtInPaths.append(path) }

  package func remember(_ path: String) {
    if stamps.add(path) { paths.append(path) }
    parent?.remember(path)
  }
}
