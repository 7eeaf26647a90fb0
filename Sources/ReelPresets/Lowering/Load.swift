import ReelAssets
import ReelSchema

/// What one pass shares among all the values that it lowers.
final class Load {
  static let mostLayers: Int = 100_000
  static let tooManyLayers: String =
    "with replicators and components, this is more than the limit of \(mostLayers.grouped) layers"
  static let mostMeasurements: Int = 2_000_000

  private(set) var log: ProblemLog
  private let mainLog: ProblemLog
  let files: InputFiles

  /// After replicators and components.
  var layerCount: Int = 0
  var measurementCount: Int = 0

  /// One for each video layer.
  var recordings: [any Recording] = []

  /// What has been made of each file, by the type that was made.
  private var known: [ObjectIdentifier: [FileReference: Any]] = [:]

  init(files: InputFiles, log: ProblemLog) {
    self.files = files
    self.log = log
    mainLog = log
  }

  /// The result of `work`, or nil if it fails. What it reports is dropped.
  func silently<Value>(_ work: () throws -> Value) -> Value? { try? reporting(to: ProblemLog(), work) }

  private func reporting<Value>(to other: ProblemLog, _ work: () throws -> Value) rethrows -> Value {
    let current: ProblemLog = log
    log = other
    defer { log = current }
    return try work()
  }

  /// What `read` makes of a file, once for each file. It has only this chance to report, so it is never silent.
  func once<Value>(for file: FileReference, read: () throws -> Value) throws -> Value {
    if let value = known[ObjectIdentifier(Value.self)]?[file] as? Value { return value }
    let value: Value = try reporting(to: mainLog, read)
    known[ObjectIdentifier(Value.self), default: [:]][file] = value
    return value
  }
}
