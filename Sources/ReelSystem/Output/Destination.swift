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

/// Takes the numbered files of one output. Most formats write only file 0.
package protocol Destination: AnyObject {
  func open(file number: Int) throws -> any ByteSink
}

extension Destination {
  package func write(_ bytes: [UInt8], asFile number: Int) throws {
    let sink: any ByteSink = try open(file: number)
    try sink.write(bytes)
    try sink.close()
  }
}

/// Keeps the files in memory.
package final class MemoryDestination: Destination {
  private final class File: ByteSink {
    var bytes: [UInt8] = []

    func write(_ more: UnsafeRawBufferPointer) { bytes += more }

    func close() {}
  }

  private var files: [Int: File] = [:]

  package init() {}

  package func open(file number: Int) -> any ByteSink {
    let file = File()
    files[number] = file
    return file
  }

  package subscript(file number: Int) -> [UInt8] { files[number]?.bytes ?? [] }
}
