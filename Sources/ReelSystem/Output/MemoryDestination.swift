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
