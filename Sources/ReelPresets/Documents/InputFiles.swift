import ReelAssets
import ReelSchema
import ReelSystem

/// A file as a description names it. Two are equal if they have one name, relative to one place.
struct FileReference: Hashable {
  let name: String

  /// Nil for a name from Swift code, which is relative to the working folder.
  let location: Location?

  /// Nil in a built-in preset.
  var path: String? { InputFiles.path(of: name, at: location) }

  static func == (a: Self, b: Self) -> Bool {
    a.name == b.name && a.location?.source.origin == b.location?.source.origin
  }

  func hash(into hasher: inout Hasher) { hasher.combine(name) }
}

/// Finds and reads the files that a preset names, and remembers which they were.
package final class InputFiles {
  /// Every path that was asked for, once each, even if it could not be read.
  package private(set) var paths: [String] = []
  package private(set) var stamps: FileStamps = FileStamps()
  package let library: AssetLibrary

  /// Whether the installed fonts, or ffmpeg, may have a part in what was read.
  package internal(set) var usesFonts: Bool = false
  package internal(set) var usesFFmpeg: Bool = false
  private let parent: InputFiles?

  /// If set, no other path is so much as looked at.
  private let allowedPaths: Set<String>?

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

  var typesetter: Typesetter {
    usesFonts = true
    return library.typesetter
  }

  /// A preset by its path or its built-in name. A name that a file gives is relative to that file.
  ///
  /// As a layer, a still image can stand for one too.
  package func preset(named name: String, at location: Location?, isLayer: Bool = false) throws -> Source {
    let path: String? = Self.path(of: name, at: location)
    if let path, allowedPaths?.contains(path) == false, let builtIn = BuiltIns.source(named: name) { return builtIn }
    if let path { try admit(path, namedAt: location) }
    let kind: FileSystem.Kind = path.map(FileSystem.kind) ?? .missing
    if kind == .missing || kind == .folder, let builtIn = BuiltIns.source(named: name) { return builtIn }
    guard let path, kind != .missing || NumberPattern(path) != nil else {
      if let path { remember(path) }
      let hint: String = Spelling.suggestion(for: name, among: BuiltIns.names)
      throw Problem("\((path ?? name).quoted) is neither a file that exists nor a built-in preset\(hint)", at: location)
    }
    return try presetFile(at: path, namedAt: location, isLayer: isLayer)
  }

  /// A preset's text, or what a recording or a Lottie file stands for.
  func presetFile(at path: String, namedAt location: Location? = nil, isLayer: Bool = false) throws -> Source {
    if let standIn = try standIn(forRecordingAt: path, namedAt: location, allowsStill: isLayer) { return standIn }
    let bytes: [UInt8] = try read(path, limit: Source.mostBytes + 1, namedAt: location)
    return try standIn(forLottie: bytes, at: path, namedAt: location) ?? text(bytes, at: path, namedAt: location)
  }

  package func text(at path: String) throws -> Source {
    try text(read(path, limit: Source.mostBytes + 1, namedAt: nil), at: path, namedAt: nil)
  }

  private func text(_ bytes: [UInt8], at path: String, namedAt location: Location?) throws -> Source {
    do {
      return try Source(name: path, origin: .file(path), bytes: bytes)
    } catch var problem as Problem {
      problem.location = problem.location ?? location
      throw problem
    }
  }

  /// The bytes of a file that a description names. `limit` is in MiB.
  func bytes(of file: FileReference, limit: Int) throws -> [UInt8] {
    guard let path = Self.path(of: file.name, at: file.location) else {
      guard let bytes = BuiltIns.files[file.name] else {
        throw Problem("there is no built-in file \(file.name.quoted)", at: file.location)
      }
      return bytes
    }
    try admit(path, namedAt: file.location)
    let isTooLarge: Bool = FileSystem.size(of: path) > limit << 20
    let bytes: [UInt8] = try read(path, limit: isTooLarge ? 0 : limit << 20 + 1, namedAt: file.location)
    guard !isTooLarge, bytes.count <= limit << 20 else {
      throw Problem("\(path.quoted) is larger than the limit of \(limit) MiB", at: file.location)
    }
    return bytes
  }

  /// What `open` makes of a file's bytes, once for all that share the library. `limit` is in MiB.
  func asset<Value: Sendable>(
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
  static func path(of name: String, at location: Location?) -> String? {
    switch location?.source.origin {
    case .file(let base): FilePath.resolving(name, beside: base)
    case .builtIn: nil
    case .workingFolder, nil: name
    }
  }

  func read(_ path: String, limit: Int, namedAt location: Location?) throws -> [UInt8] {
    guard !path.utf8.contains(0) else { throw Problem("\(path.quoted) is not a file's name", at: location) }
    try admit(path, namedAt: location)
    remember(path)
    do {
      return try Descriptor(reading: path).read(upTo: limit)
    } catch let error as SystemError {
      throw Problem("cannot read \(path.quoted): \(error.cause)", at: location)
    }
  }

  /// Throws for a path that is not allowed.
  func admit(_ path: String, namedAt location: Location?) throws {
    guard let allowedPaths, !allowedPaths.contains(path) else { return }
    // A pattern is remembered by its folder. Each file that it finds is asked about in turn.
    if NumberPattern(path) != nil, allowedPaths.contains(FilePath.folder(of: path) + "."),
      FileSystem.kind(of: path) == .missing
    {
      return
    }
    throw Problem(
      "\(path.quoted) is none of the preset's files; to show another, start the preview again with it", at: location)
  }

  func remember(_ path: String) {
    if stamps.add(path) { paths.append(path) }
    parent?.remember(path)
  }
}
