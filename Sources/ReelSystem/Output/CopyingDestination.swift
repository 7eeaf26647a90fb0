/// Passes an output on, and keeps a copy of one of its files.
package final class CopyingDestination: Destination {
  private final class Sink: ByteSink {
    let sinks: [any ByteSink]

    init(_ sinks: [any ByteSink]) { self.sinks = sinks }

    func write(_ bytes: UnsafeRawBufferPointer) throws { for sink in sinks { try sink.write(bytes) } }

    func close() throws { for sink in sinks { try sink.close() } }
  }

  package let copy: ScratchFile
  private let destination: any Destination
  private let number: Int

  package init(_ destination: any Destination, copyingFile number: Int) throws {
    self.destination = destination
    self.number = number
    copy = try ScratchFile(isNamed: true)
  }

  package func open(file: Int) throws -> any ByteSink {
    file == number ? Sink([try destination.open(file: file), copy]) : try destination.open(file: file)
  }
}
