import ReelLibc

/// A file in the temporary folder, for bytes that must wait for a header or come from another program.
///
/// It is removed with this object.
package final class ScratchFile: ByteSink {
  /// Large enough that the calls cost little, and small enough to stay in a core's cache.
  private static let copyChunkBytes: Int = 256 << 10

  package let path: String
  package private(set) var byteCount: Int = 0
  private let descriptor: Descriptor

  /// Set while it has a name.
  private let cleanup: EmergencyCleanup?

  /// Unless another program must open it by its name, it has none, so that not even a kill leaves it behind.
  package init(isNamed: Bool = false) throws {
    let folder: String = getenv("TMPDIR").map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 } ?? "/tmp"
    path = FileSystem.canonical(folder) + "/\(FileSystem.uniqueName()).tmp"
    cleanup = isNamed ? EmergencyCleanup { [path] in unlink(path) } : nil
    let number: Int32 = createFile(path, permissions: S_IRUSR | S_IWUSR)
    guard number >= 0 else { throw SystemError("create a temporary file in", folder) }
    descriptor = Descriptor(number, name: path, isOwned: true)
    if !isNamed { unlink(path) }
  }

  deinit { if cleanup != nil { unlink(path) } }

  package func write(_ bytes: UnsafeRawBufferPointer) throws {
    try descriptor.write(bytes)
    byteCount += bytes.count
  }

  package func close() {}

  /// For a file that is used as a table, and not as a sink.
  package func write(_ bytes: UnsafeRawBufferPointer, at offset: Int) throws {
    lseek(descriptor.number, off_t(offset), SEEK_SET)
    try descriptor.write(bytes)
  }

  /// What has been written there.
  package func read(into buffer: UnsafeMutableRawBufferPointer, at offset: Int) throws {
    guard pread(descriptor.number, buffer.baseAddress, buffer.count, off_t(offset)) == buffer.count else {
      throw SystemError("read", path)
    }
  }

  /// Everything that is in the file.
  package func copy(to sink: any ByteSink) throws {
    lseek(descriptor.number, 0, SEEK_SET)
    while case let chunk = try descriptor.readAvailable(upTo: Self.copyChunkBytes), !chunk.isEmpty {
      try Task.checkCancellation()
      try sink.write(chunk)
    }
  }
}

extension ScratchFile: Destination {
  package func open(file number: Int) -> any ByteSink { self }
}
