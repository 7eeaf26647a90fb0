import ReelLibc

/// How some files were when they were read, so that a later change is noticed.
///
/// It looks at paths, and not at open files, so an editor's rename and a file that appears count as changes too.
package struct FileStamps: Sendable {
  private static let interval: Duration = .milliseconds(60)

  private var stamps: [String: [Int]] = [:]

  package init() {}

  /// Call it before reading. Returns whether the path is new.
  package mutating func add(_ path: String) -> Bool {
    guard stamps[path] == nil else { return false }
    stamps[path] = Self.stamp(of: path)
    return true
  }

  /// Returns once a file has changed, and all have then been left alone for a moment.
  package func waitForChange() async throws {
    var last: [String: [Int]] = stamps
    while true {
      try await Task.sleep(for: Self.interval)
      let now: [String: [Int]] = Dictionary(uniqueKeysWithValues: stamps.keys.map { ($0, Self.stamp(of: $0)) })
      if now != stamps, now == last { return }
      last = now
    }
  }

  private static func stamp(of path: String) -> [Int] {
    guard let status = FileSystem.status(of: path) else { return [] }
    #if os(Linux)
      let changed: timespec = status.st_ctim
    #else
      let changed: timespec = status.st_ctimespec
    #endif
    return [Int(truncatingIfNeeded: status.st_ino), Int(status.st_size), changed.tv_sec, changed.tv_nsec]
  }
}
