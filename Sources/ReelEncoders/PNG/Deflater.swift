import CDeflate
import ReelGraphics

/// libdeflate's zlib compressor.
final class Deflater {
  private let compressor: OpaquePointer

  init(level: Int32) throws {
    guard let compressor = libdeflate_alloc_compressor(level) else { throw EncoderError("out of memory") }
    self.compressor = compressor
  }

  deinit { libdeflate_free_compressor(compressor) }

  func compress(_ bytes: Row<UInt8>) -> [UInt8] {
    let room: Int = libdeflate_zlib_compress_bound(compressor, bytes.count)
    let roomy: [UInt8] = Array(unsafeUninitializedCapacity: room) { output, count in
      count = bytes.withUnsafeMutableBytes {
        libdeflate_zlib_compress(compressor, $0.baseAddress, $0.count, output.baseAddress, room)
      }
    }
    // A copy gives the spare room back.
    return roomy.withUnsafeBufferPointer(Array.init)
  }
}
