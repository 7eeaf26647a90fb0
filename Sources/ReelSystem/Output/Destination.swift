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
