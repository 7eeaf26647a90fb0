/// Paths as text, and what they lead to. No character but `/` has a meaning.
package enum FilePath {
  package enum Kind {
    case missing
    case regular
    case folder

    /// A pipe, a socket or a device.
    case stream
  }

  private static let separator: UInt8 = UInt8(ascii: "/")

  /// What is at `path`, after links.
  package static func kind(of path: String) -> Kind {
    guard let mode = status(of: path)?.st_mode else { return .missing }
    return mode & S_IFMT == S_IFREG ? .regular : mode & S_IFMT == S_IFDIR ? .folder : .stream
  }

  package static func status(of path: String) -> stat? {
    var status = stat()
    return stat(path, &status) == 0 ? status : nil
  }

  /// All up to and including the last `/`; empty if there is none.
  package static func folder(of path: String) -> String {
    String(decoding: path.utf8.dropLast(name(of: path).utf8.count), as: UTF8.self)
  }

  package static func name(of path: String) -> String {
    String(decoding: path.utf8.reversed().prefix { $0 != separator }.reversed(), as: UTF8.self)
  }

  /// The name's part before its last dot, and the part after it in lower case.
  package static func stemAndExtension(of path: String) -> (stem: String, extension: String) {
    let name: String = name(of: path)
    guard let dot = name.lastIndex(of: ".") else { return (name, "") }
    return (String(name[..<dot]), name[dot...].dropFirst().lowercased())
  }

  /// `path` as the file `base` means it.
  package static func resolving(_ path: String, beside base: String) -> String {
    path.utf8.first == separator ? path : folder(of: base) + path
  }

  /// Where a chain of links at `path` ends, even if nothing is there yet.
  package static func followingLinks(_ path: String) -> String {
    var current: String = path
    for _ in 0..<40 {
      guard let target = linkTarget(of: current) else { break }
      current = resolving(target, beside: current)
    }
    return current
  }

  /// One spelling for each place, whether or not it exists: absolute, and without links, `.` or `..`.
  package static func canonical(_ path: String) -> String {
    if let real = realpath(path.isEmpty ? "." : path, nil) {
      defer { free(real) }
      return String(cString: real)
    }
    var parts: [String] = path.isEmpty || path.utf8.first == separator ? [] : components(of: canonical(""))
    var pending: [String] = components(of: path).reversed()
    var linksLeft: Int = 40
    while let part = pending.popLast() {
      if part == ".." {
        _ = parts.popLast()
      } else if linksLeft > 0, let target = linkTarget(of: "/" + (parts + [part]).joined(separator: "/")) {
        if target.utf8.first == separator { parts = [] }
        pending += components(of: target).reversed()
        linksLeft -= 1
      } else {
        parts.append(part)
      }
    }
    return "/" + parts.joined(separator: "/")
  }

  package static func components(of path: String) -> [String] {
    path.utf8.split(separator: separator).map { String(decoding: $0, as: UTF8.self) }.filter { $0 != "." }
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

  private static func linkTarget(of path: String) -> String? {
    withUnsafeTemporaryAllocation(of: CChar.self, capacity: Int(PATH_MAX)) { buffer in
      guard let start = buffer.baseAddress else { return nil }
      let count: Int = readlink(path, start, buffer.count)
      return count > 0 ? String(decoding: UnsafeRawBufferPointer(start: start, count: count), as: UTF8.self) : nil
    }
  }
}
