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

  /// A turn at a folder takes moments. A lock that is held for longer is some other program's.
  private static let maxWaitForFolder: Duration = .seconds(10)

  package private(set) var byteCount: Int = 0
  package private(set) var firstMissingPath: String?

  /// Both are known once it is committed.
  package private(set) var hasChangedFile: Bool = false
  package private(set) var removedPaths: [String] = []

  /// If it is not nil, it gets the digest of each file's new bytes, by its path.
  package var digests: [String: String]?

  private let policy: Policy
  private let path: @Sendable (Int) -> String
  private let files: TemporaryFiles
  private let cleanup: EmergencyCleanup

  package init(policy: Policy, path: @escaping @Sendable (Int) -> String) {
    self.policy = policy
    self.path = path
    files = TemporaryFiles(path: path)
    cleanup = EmergencyCleanup { [files] in files.discard() }
  }

  deinit { discard() }

  package func open(file number: Int) throws -> any ByteSink {
    let path: String = path(number)
    let kind: FileSystem.Kind = path == Self.standardOutput ? .stream : FileSystem.kind(of: path)
    guard kind != .folder else { throw SystemError("write", path, code: EISDIR) }
    let old: Descriptor? = kind == .regular && policy == .compare ? try? Descriptor(reading: path) : nil
    var target: Descriptor?
    if policy != .compare, kind.isStream {
      target = path == Self.standardOutput ? .standardOutput : try Descriptor(writingStream: path)
    } else if policy != .compare {
      target = try files.create(number)
    }
    let digest: Digest? = digests == nil ? nil : Digest()
    return ComparingSink(target: target, old: old, digest: digest) { [self] count, isSame in
      digests?[path] = digest?.text
      byteCount += count
      if kind == .missing, firstMissingPath == nil { firstMissingPath = path }
      if policy == .compare || kind.isStream { hasChangedFile = hasChangedFile || !isSame }
    }
  }

  /// `obsolete` gives the files of an earlier export that this one has no place for.
  ///
  /// Runs that write several files to one folder take turns here, so that it ends up with the files of one of them.
  package func commit(removing obsolete: () -> [String] = { [] }) throws {
    let numbers: FlattenSequence<[Range<Int>]> = files.numbers.joined()
    let turn: Descriptor? = try numbers.dropFirst().first.flatMap {
      try Descriptor(lockingFolder: FilePath.folder(of: path($0)), waitingUpTo: Self.maxWaitForFolder)
    }
    defer { withExtendedLifetime(turn) {} }
    try files.commit { temporary, place in
      let isNew: Bool = policy == .replace || !FileSystem.haveSameBytes(temporary, place)
      hasChangedFile = hasChangedFile || isNew
      return isNew
    } finish: {
      let paths: [String] = obsolete()
      hasChangedFile = hasChangedFile || !paths.isEmpty
      guard policy != .compare else { return }
      for path in paths where unlink(path) != 0 && errno != ENOENT { throw SystemError("remove", path) }
      removedPaths = paths
    }
  }

  package func discard() { files.discard() }
}

/// Passes bytes on, and finds out on the way whether they are those of an old file.
private final class ComparingSink: ByteSink {
  private let target: Descriptor?
  private let digest: Digest?
  private let didClose: (_ byteCount: Int, _ isSame: Bool) -> Void
  private var byteCount: Int = 0

  /// Dropped at the first difference.
  private var old: Descriptor?

  init(target: Descriptor?, old: Descriptor?, digest: Digest?, didClose: @escaping (Int, Bool) -> Void) {
    self.digest = digest
    self.target = target
    self.old = old
    self.didClose = didClose
  }

  func write(_ bytes: UnsafeRawBufferPointer) throws {
    try target?.write(bytes)
    digest?.add(bytes: bytes)
    byteCount += bytes.count
    if let known = try old?.read(upTo: bytes.count), known != Array(bytes) { old = nil }
  }

  func close() throws {
    try target?.close()
    didClose(byteCount, try old?.read(upTo: 1).isEmpty ?? false)
  }
}
