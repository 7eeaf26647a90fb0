import CDeflate

/// Whole buffers, by libdeflate.
package enum Compression {
  case zlib
  case gzip

  /// The first two bytes of a gzip file.
  package static let gzipSignature: [UInt8] = [0x1F, 0x8B]

  /// `limit` is in MiB.
  package func expanding(_ packed: [UInt8], limit: Int) throws(AssetError) -> [UInt8] {
    let decompressor: OpaquePointer? = libdeflate_alloc_decompressor()
    defer { libdeflate_free_decompressor(decompressor) }
    let expand = self == .zlib ? libdeflate_zlib_decompress : libdeflate_gzip_decompress
    var result: libdeflate_result = LIBDEFLATE_SUCCESS
    // Only the part of this that is written takes memory.
    let bytes: [UInt8] = Array(unsafeUninitializedCapacity: limit << 20) { room, count in
      result = expand(decompressor, packed, packed.count, room.baseAddress, limit << 20, &count)
    }
    guard result != LIBDEFLATE_INSUFFICIENT_SPACE else { throw AssetError(unpacksPast: limit) }
    guard result == LIBDEFLATE_SUCCESS else { throw AssetError("is a damaged \(self) file") }
    return bytes.map { $0 }
  }

  /// As quickly as it can.
  static func zlibStream(of bytes: [UInt8]) -> [UInt8] {
    let compressor: OpaquePointer? = libdeflate_alloc_compressor(1)
    defer { libdeflate_free_compressor(compressor) }
    return Array(unsafeUninitializedCapacity: libdeflate_zlib_compress_bound(compressor, bytes.count)) { room, count in
      count = libdeflate_zlib_compress(compressor, bytes, bytes.count, room.baseAddress, room.count)
    }
  }
}
