/// Passes bytes on, and finds out on the way whether they are those of an old file.
final class ComparingSink: ByteSink {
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
