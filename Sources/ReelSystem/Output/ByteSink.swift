/// Takes the bytes of one file.
package protocol ByteSink: AnyObject {
  func write(_ bytes: UnsafeRawBufferPointer) throws

  /// Must be called for the file to count.
  func close() throws
}

extension ByteSink {
  package func write(_ bytes: [UInt8]) throws { try bytes.withUnsafeBytes(write) }
}

extension Descriptor: ByteSink {}
