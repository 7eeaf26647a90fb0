import ReelLibc

/// How some files were when they were read, so that a later change is noticed.
///
/// It looks at paths, and not at open files, so an editor's rename and a file that appears count as changes too.
package struct FileStamps: Sendable {
  /// Two of these pass between a save and its export: short for a person, and long for an editor's several writes.
  private static let pollInterval: Duration = .milliseconds(60)

  private var stamps: [String: FileStamp] = [:]

  package init() {}

  /// Call it before reading. Returns whether the path is new.
  package mutating func add(_ path: String) -> Bool {
    guard stamps[path] == nil else { return false }
    stamps[path] = FileStamp(of: path)
    return true
  }

  package var areCurrent: Bool { areCurrent(butForFolders: false) }

  /// A folder's stamp changes when an output is written into it too.
  package func areCurrent(butForFolders: Bool) -> Bool {
    stamps.allSatisfy { FileStamp(of: $0.key) == $0.value || butForFolders && FileSystem.kind(of: $0.key) == .folder }
  }

  /// Returns once a file has changed, and all have then been left alone for a moment.
  package func waitForChange() async throws {
    var last: [String: FileStamp] = stamps
    while true {
      try await Task.sleep(for: Self.pollInterval)
      let now: [String: FileStamp] = Dictionary(uniqueKeysWithValues: stamps.keys.map { ($0, FileStamp(of: $0)) })
      if now != stamps, now == last { return }
      last = now
    }
  }
}

/// What tells one state of a file from another.
package enum FileStamp: Hashable, Sendable {
  case missing

  /// The time is that of the last change of status, which no program can set back.
  case present(inode: UInt64, size: Int, seconds: Int, nanoseconds: Int)

  package init(of path: String) {
    self = FileSystem.status(of: path).map(Self.stamp) ?? .missing
  }

  private static func stamp(of status: stat) -> FileStamp {
    #if os(Linux)
      let changed: timespec = status.st_ctim
    #else
      let changed: timespec = status.st_ctimespec
    #endif
    return .present(
      inode: UInt64(status.st_ino), size: Int(status.st_size), seconds: changed.tv_sec, nanoseconds: changed.tv_nsec)
  }
}
