import ReelLibc

/// What paths lead to.
package enum FileSystem {
  package enum Kind {
    case missing
    case regular
    case folder

    /// A pipe, a socket or a disk.
    case stream
    /// A terminal, or a device such as `/dev/null`.
    case characterDevice

    /// Whether it is written through, and never replaced.
    package var isStream: Bool { self == .stream || self == .characterDevice }
  }

  /// How many links Linux follows in one path before it reports a loop (`MAXSYMLINKS`).
  private static let maxLinks: Int = 40

  /// What is at `path`, after links.
  package static func kind(of path: String) -> Kind {
    guard let mode = status(of: path)?.st_mode else { return .missing }
    return switch mode & S_IFMT {
    case S_IFREG: .regular
    case S_IFDIR: .folder
    case S_IFCHR: .characterDevice
    default: .stream
    }
  }

  /// 0 where there is no file.
  package static func size(of path: String) -> Int { Int(status(of: path)?.st_size ?? 0) }

  /// Sets a file's time of change to now, as writing it would. Returns whether it could.
  package static func touch(_ path: String) -> Bool { utimes(path, nil) == 0 }

  static func status(of path: String) -> stat? {
    var status = stat()
    return stat(path, &status) == 0 ? status : nil
  }

  /// False too if either cannot be read.
  static func haveSameBytes(_ path: String, _ other: String) -> Bool {
    guard size(of: path) == size(of: other), let one = try? Descriptor(reading: path),
      let two = try? Descriptor(reading: other)
    else { return false }
    while let chunk = try? one.readAvailable(upTo: Descriptor.chunkBytes), chunk == (try? two.read(upTo: chunk.count)) {
      if chunk.isEmpty { return true }
    }
    return false
  }

  /// The paths that a shell or Make would take a pattern with `*`, `?` or `[` for.
  package static func paths(matching pattern: String) -> [String] {
    var found = glob_t()
    defer { globfree(&found) }
    guard glob(pattern, 0, nil, &found) == 0 else { return [] }
    return (0..<Int(found.gl_pathc)).compactMap { found.gl_pathv[$0].map { String(cString: $0) } }
  }

  /// Where a chain of links at `path` ends, even if nothing is there yet.
  package static func followingLinks(_ path: String) -> String {
    var current: String = path
    for _ in 0..<maxLinks {
      guard let target = linkTarget(of: current) else { break }
      current = FilePath.resolving(target, beside: current)
    }
    return current
  }

  /// One spelling for each place, whether or not it exists: absolute, and without links, `.` or `..`.
  package static func canonical(_ path: String) -> String {
    if let real = realpath(path.isEmpty ? "." : path, nil) {
      defer { free(real) }
      return String(cString: real)
    }
    var parts: [String] = path.isEmpty || FilePath.isAbsolute(path) ? [] : FilePath.components(of: canonical(""))
    var pending: [String] = FilePath.components(of: path).reversed()
    var linksLeft: Int = maxLinks
    while let part = pending.popLast() {
      if part == ".." {
        _ = parts.popLast()
      } else if linksLeft > 0, let target = linkTarget(of: "/" + (parts + [part]).joined(separator: "/")) {
        if FilePath.isAbsolute(target) { parts = [] }
        pending += FilePath.components(of: target).reversed()
        linksLeft -= 1
      } else {
        parts.append(part)
      }
    }
    return "/" + parts.joined(separator: "/")
  }

  /// Whether a path leads to somewhere below a folder, after links.
  package static func isInside(_ folder: String, _ path: String) -> Bool {
    canonical(path).hasPrefix(FilePath.asFolder(canonical(folder)))
  }

  /// Visits the names in a folder, in no fixed order; none if it cannot be read.
  package static func forEachName(in folder: String, _ visit: (String) -> Void) {
    guard let stream = opendir(folder.isEmpty ? "." : folder) else { return }
    defer { closedir(stream) }
    let nameOffset: Int = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
    while let entry = readdir(stream) {
      visit(String(cString: (UnsafeRawPointer(entry) + nameOffset).assumingMemoryBound(to: CChar.self)))
    }
  }

  /// The names in a folder that are not hidden, sorted.
  package static func names(in folder: String) -> [String] {
    var names: [String] = []
    forEachName(in: folder) { if !$0.hasPrefix(".") { names.append($0) } }
    return names.sorted()
  }

  /// A name for a temporary file that no other export has.
  static func uniqueName() -> String { "retroreel-" + String(UInt64.random(in: 0...UInt64.max), radix: 36) }

  private static func linkTarget(of path: String) -> String? {
    withUnsafeTemporaryAllocation(of: CChar.self, capacity: Int(PATH_MAX)) { buffer in
      guard let start = buffer.baseAddress else { return nil }
      let count: Int = readlink(path, start, buffer.count)
      return count > 0 ? String(decoding: UnsafeRawBufferPointer(start: start, count: count), as: UTF8.self) : nil
    }
  }
}
