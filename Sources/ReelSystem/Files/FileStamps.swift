import ReelLibc

/// How some files were when they were read, so that a later change is noticed.
///
/// It looks at paths, and not at open files, so an editor's rename and a file that appears count as changes too.
package struct FileStamps: Sendable {
  private enum Stamp: Equatable {
    case missing

    /// The time is that of the last change of status, which no program can set back.
    case present(inode: ino_t, size: off_t, seconds: Int, nanoseconds: Int)
  }

  /// Two of these pass between a save and its export: short for a person, and long for an editor's several writes.
  private static let pollInterval: Duration = .milliseconds(60)

  private var stamps: [String: Stamp] = [:]

  package init() {}

  /// Call it before reading. Returns whether the path is new.
  package mutating func add(_ path: String) -> Bool {
    guard stamps[path] == nil else { return false }
    stamps[path] = Self.stamp(of: path)
    return true
  }

  /// Returns once a file has changed, and all have then been left alone for a moment.
  package func waitForChange() async throws {
    var last: [String: Stamp] = stamps
    while true {
      try await Task.sleep(for: Self.pollInterval)
      let now: [String: Stamp] = Dictionary(uniqueKeysWithValues: stamps.keys.map { ($0, Self.stamp(of: $0)) })
      if now != stamps, now == last { return }
      last = now
    }
  }

  private static func stamp(of path: String) -> Stamp {
    guard let status = FileSystem.status(of: path) else { return .missing }
    #if os(Linux)
      let changed: timespec = status.st_ctim
    #else
      let changed: timespec = status.st_ctimespec
    #endif
    return .present(inode: status.st_ino, size: status.st_size, seconds: changed.tv_sec, nanoseconds: changed.tv_nsec)
  }
}
