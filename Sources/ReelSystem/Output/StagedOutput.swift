import ReelLibc

/// The files of one output. They are written beside their places, and take those places only in `commit`.
///
/// An output that is dropped before then leaves no trace. Links are followed, and pipes and devices written through.
package final class StagedOutput: Destination {
  package enum Policy: Sendable {
    case replace

    /// Leaves a file untouched if its bytes would not change.
    case replaceIfChanged

    /// Writes nothing, and only finds out what would change.
    case compare
  }

  /// The path that stands for standard output.
  package static let standardOutput: String = "-"

  /// What `touch` and `mkdir` ask for. The umask takes its part away.
  private static let newFilePermissions: mode_t = 0o666
  private static let newFolderPermissions: mode_t = 0o777

  /// A neighbouring export that fails may take an empty folder away again, so it is made more than once.
  private static let creationAttempts: Int = 4

  package private(set) var byteCount: Int = 0
  package private(set) var firstMissingPath: String?
  package private(set) var hasChangedFile: Bool = false

  private let policy: Policy
  private let path: (Int) -> String
  private let name: String = FileSystem.uniqueName()

  /// As runs of numbers, so that a long sequence costs no memory.
  private var staged: [Range<Int>] = []
  private var obsolete: [String] = []
  private var createdFolders: [String] = []

  package init(policy: Policy, path: @escaping (Int) -> String) {
    self.policy = policy
    self.path = path
  }

  deinit { discard() }

  package func open(file number: Int) throws -> any ByteSink {
    let path: String = path(number)
    let kind: FileSystem.Kind = path == Self.standardOutput ? .stream : FileSystem.kind(of: path)
    guard kind != .folder else { throw SystemError("write", path, code: EISDIR) }
    let old: Descriptor? = kind == .regular && policy != .replace ? try? Descriptor(reading: path) : nil
    var target: Descriptor?
    if policy != .compare, kind.isStream {
      target = path == Self.standardOutput ? .standardOutput : try Descriptor(writingStream: path)
    } else if policy != .compare {
      target = try createTemporaryFile(number, for: path)
    }
    return ComparingSink(target: target, old: old) { [self] count, isSame in
      byteCount += count
      if kind == .missing, firstMissingPath == nil { firstMissingPath = path }
      hasChangedFile = hasChangedFile || !isSame
      if isSame, target != nil { unstageLast(number) }
    }
  }

  /// Marks a file of an earlier export that this one has no place for.
  package func removeOnCommit(_ path: String) {
    hasChangedFile = true
    if policy != .compare { obsolete.append(path) }
  }

  package func commit() throws {
    for number in staged.joined() {
      let place: String = FileSystem.followingLinks(path(number))
      guard rename(temporaryPath(number, beside: place), place) == 0 else { throw SystemError("replace", path(number)) }
    }
    staged = []
    createdFolders = []
    for path in obsolete where unlink(path) != 0 && errno != ENOENT { throw SystemError("remove", path) }
  }

  package func discard() {
    for number in staged.joined() { unlink(temporaryPath(number, beside: FileSystem.followingLinks(path(number)))) }
    for folder in createdFolders.reversed() { rmdir(folder) }
    staged = []
    createdFolders = []
  }

  private func temporaryPath(_ number: Int, beside place: String) -> String {
    "\(FilePath.folder(of: place)).\(name)-\(number).tmp"
  }

  private func createTemporaryFile(_ number: Int, for path: String) throws -> Descriptor {
    let place: String = FileSystem.followingLinks(path)
    let old: stat? = FileSystem.status(of: path)
    guard old == nil ? errno == ENOENT : access(path, W_OK) == 0 else { throw SystemError("write", path) }
    var descriptor: Int32 = -1
    for _ in 0..<Self.creationAttempts where descriptor < 0 {
      descriptor = createFile(temporaryPath(number, beside: place), permissions: Self.newFilePermissions)
      guard descriptor >= 0 || errno == ENOENT else { break }
      if descriptor < 0 { try createFolders(FilePath.folder(of: place), for: path) }
    }
    guard descriptor >= 0 else { throw SystemError("write", path) }
    if let old { fchmod(descriptor, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO)) }
    if let last = staged.last, last.upperBound == number {
      staged[staged.count - 1] = last.lowerBound..<number + 1
    } else {
      staged.append(number..<number + 1)
    }
    return Descriptor(descriptor, name: path, isOwned: true)
  }

  /// Files are closed in the order in which they are opened, one at a time.
  private func unstageLast(_ number: Int) {
    unlink(temporaryPath(number, beside: FileSystem.followingLinks(path(number))))
    if let last = staged.popLast()?.dropLast(), !last.isEmpty { staged.append(last) }
  }

  private func createFolders(_ folder: String, for path: String) throws {
    var current: String = folder.hasPrefix("/") ? "/" : ""
    for part in FilePath.components(of: folder) {
      current += part + "/"
      if mkdir(current, Self.newFolderPermissions) == 0 {
        createdFolders.append(current)
      } else if errno != EEXIST {
        throw SystemError("create the folder of", path)
      }
    }
  }
}

/// Passes bytes on, and finds out on the way whether they are those of an old file.
private final class ComparingSink: ByteSink {
  private let target: Descriptor?
  private let didClose: (_ byteCount: Int, _ isSame: Bool) -> Void
  private var byteCount: Int = 0

  /// Dropped at the first difference.
  private var old: Descriptor?

  init(target: Descriptor?, old: Descriptor?, didClose: @escaping (Int, Bool) -> Void) {
    self.target = target
    self.old = old
    self.didClose = didClose
  }

  func write(_ bytes: UnsafeRawBufferPointer) throws {
    try target?.write(bytes)
    byteCount += bytes.count
    if let known = try old?.read(upTo: bytes.count), !known.elementsEqual(bytes) { old = nil }
  }

  func close() throws {
    try target?.close()
    didClose(byteCount, try old?.read(upTo: 1).isEmpty ?? false)
  }
}
