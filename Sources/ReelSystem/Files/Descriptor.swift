import CMachine
import ReelLibc

/// An open file, pipe or device.
///
/// Waiting for a slow one blocks, so it belongs on a `BlockingThread`. It gives way to cancellation.
package final class Descriptor {
  /// How long a wait goes without looking for cancellation: too short for a person to notice.
  static let pollMilliseconds: Int32 = 20

  /// The most that one read asks for, which is what a pipe holds on Linux.
  static let chunkBytes: Int = 64 << 10

  /// Nothing announces that a named pipe has gained a reader, or that a lock is free, so they are tried this often.
  private static let reopenMicroseconds: useconds_t = 10_000

  package let number: Int32
  private let name: String
  private var isOwned: Bool

  /// `name` is what errors call it. An owned descriptor is closed with this object.
  package init(_ number: Int32, name: String, isOwned: Bool) {
    self.number = number
    self.name = name
    self.isOwned = isOwned
  }

  package convenience init(reading path: String) throws {
    let number: Int32 = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    guard number >= 0 else { throw SystemError("read", path) }
    self.init(number, name: path, isOwned: true)
  }

  /// Opens a pipe or a device that exists. A named pipe is waited for until it has a reader.
  convenience init(writingStream path: String) throws {
    var number: Int32 = open(path, O_WRONLY | O_CLOEXEC | O_NONBLOCK)
    while number < 0, errno == ENXIO, (FileSystem.status(of: path)?.st_mode ?? 0) & S_IFMT == S_IFIFO {
      try Task.checkCancellation()
      usleep(Self.reopenMicroseconds)
      number = open(path, O_WRONLY | O_CLOEXEC | O_NONBLOCK)
    }
    guard number >= 0 else { throw SystemError("write", path) }
    self.init(number, name: path, isOwned: true)
  }

  /// Holds a folder's advisory lock until it is closed. Nil where that cannot be had, or not in time.
  package convenience init?(lockingFolder path: String, waitingUpTo patience: Duration) throws {
    let folder: Int32 = open(path.isEmpty ? "." : path, O_RDONLY | O_CLOEXEC)
    guard folder >= 0 else { return nil }
    self.init(folder, name: path, isOwned: true)
    let deadline: ContinuousClock.Instant = .now + patience
    while flock(number, LOCK_EX | LOCK_NB) != 0 {
      guard errno == EWOULDBLOCK, .now < deadline else { return nil }
      try Task.checkCancellation()
      usleep(Self.reopenMicroseconds)
    }
  }

  deinit { try? close() }

  package static var standardInput: Descriptor { Descriptor(STDIN_FILENO, name: "standard input", isOwned: false) }
  package static var standardOutput: Descriptor { Descriptor(STDOUT_FILENO, name: "standard output", isOwned: false) }

  package var isTerminal: Bool { isatty(number) != 0 }

  /// The next bytes: fewer than `limit` only at the end.
  package func read(upTo limit: Int) throws -> [UInt8] { try read(upTo: limit) { try wait(forWriting: false) } }

  /// The same, from a place in a regular file.
  package func read(upTo limit: Int, at offset: Int) throws -> [UInt8] {
    lseek(number, off_t(offset), SEEK_SET)
    return try read(upTo: limit)
  }

  /// The same, for a caller that has more to do while it waits.
  func read(upTo limit: Int, waitUntilReadable: () throws -> Void) throws -> [UInt8] {
    var bytes: [UInt8] = []
    while bytes.count < limit {
      try waitUntilReadable()
      let chunk: [UInt8] = try readAvailable(upTo: min(limit - bytes.count, Self.chunkBytes))
      if chunk.isEmpty { break }
      bytes += chunk
    }
    return bytes
  }

  /// One read, of a descriptor that is ready; empty at the end.
  func readAvailable(upTo limit: Int) throws -> [UInt8] {
    try [UInt8](unsafeUninitializedCapacity: limit) { buffer, count in
      count = try readAvailable(
        into: UnsafeMutableRawBufferPointer(rebasing: UnsafeMutableRawBufferPointer(buffer)[..<limit]))
    }
  }

  /// The same, into memory that is there already. Returns how much came.
  func readAvailable(into buffer: UnsafeMutableRawBufferPointer) throws -> Int {
    let count: Int = systemRead(number, buffer.baseAddress, buffer.count)
    guard count >= 0 else { throw SystemError("read", name) }
    return count
  }

  package func write(_ bytes: UnsafeRawBufferPointer) throws {
    // Someone else's pipe may block, and is made not to for no longer than this call.
    let flags: Int32 = isOwned ? O_NONBLOCK : fcntl(number, F_GETFL)
    if flags & O_NONBLOCK == 0 { _ = fcntl(number, F_SETFL, flags | O_NONBLOCK) }
    defer { if flags & O_NONBLOCK == 0 { _ = fcntl(number, F_SETFL, flags) } }
    var done: Int = 0
    while let start = bytes.baseAddress, done < bytes.count {
      let result: Int = reel_write(number, start + done, bytes.count - done)
      guard result >= 0 || errno == EAGAIN || errno == EINTR else { throw SystemError("write", name) }
      if result < 0 { try wait(forWriting: true) } else { done += result }
    }
  }

  /// Some file systems report a failed write only now.
  package func close() throws {
    guard isOwned else { return }
    isOwned = false
    guard systemClose(number) == 0 else { throw SystemError("write", name) }
  }

  func pollRequest(for events: Int32) -> pollfd { pollfd(fd: number, events: Int16(events), revents: 0) }

  private func wait(forWriting: Bool) throws {
    while !reel_wait(number, forWriting, Self.pollMilliseconds) { try Task.checkCancellation() }
  }
}

// Inside the class, its own methods hide these names.
private func systemRead(_ number: Int32, _ start: UnsafeMutableRawPointer?, _ count: Int) -> Int {
  read(number, start, count)
}
private func systemClose(_ number: Int32) -> Int32 { close(number) }

/// Opens a file that did not exist, and never follows a link to do so.
func createFile(_ path: String, permissions: mode_t) -> Int32 {
  open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, permissions)
}
