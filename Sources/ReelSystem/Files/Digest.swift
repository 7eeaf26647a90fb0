import CMachine
import CXXHash

/// A running hash of 128 bits, by xxHash. It tells contents apart, and is no defence against someone who forges them.
package final class Digest {
  private let state: OpaquePointer? = XXH3_createState()

  package init() { XXH3_128bits_reset(state) }

  deinit { XXH3_freeState(state) }

  /// In hexadecimal.
  package var text: String {
    let hash: XXH128_hash_t = XXH3_128bits_digest(state)
    return [hash.high64, hash.low64].map { String($0, radix: 16) }.joined(separator: "-")
  }

  func add(bytes: UnsafeRawBufferPointer) { XXH3_128bits_update(state, bytes.baseAddress, bytes.count) }

  /// Each with its length, so that no two lists of words run together alike.
  package func add(_ words: String...) { add(words) }

  package func add(_ words: [String]) {
    for var word in words {
      withUnsafeBytes(of: word.utf8.count, add(bytes:))
      word.withUTF8 { add(bytes: UnsafeRawBufferPointer($0)) }
    }
  }

  /// Of a file's content, or a word for a folder or for nothing. Nil for what cannot be read, or not twice.
  package static func text(ofFileAt path: String) -> String? {
    let kind: FileSystem.Kind = FileSystem.kind(of: path)
    guard kind != .missing, kind != .folder else { return kind == .missing ? missing : "folder" }
    guard kind == .regular, let file = try? Descriptor(reading: path) else { return nil }
    let digest = Digest()
    while let chunk = try? file.readAvailable(upTo: Descriptor.chunkBytes), !Task.isCancelled {
      guard !chunk.isEmpty else { return digest.text }
      chunk.withUnsafeBytes(digest.add(bytes:))
    }
    return nil
  }

  package static let missing: String = "missing"

  /// Adds the very builds of the program and of each library that it has loaded.
  package func addLoadedCode() {
    reel_visit_loaded_code(
      { path, id, length, context in
        guard let path, let context else { return }
        let digest: Digest = Unmanaged<Digest>.fromOpaque(context).takeUnretainedValue()
        guard length == 0 else { return digest.add(bytes: UnsafeRawBufferPointer(start: id, count: length)) }
        digest.add(Digest.text(ofFileAt: String(cString: path)) ?? "")
      }, Unmanaged.passUnretained(self).toOpaque())
  }
}
