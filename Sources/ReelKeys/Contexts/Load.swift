import ReelAssets
import ReelInputs
import ReelSchema
import ReelSystem
import ReelTemplates

/// What one pass shares among all the values that it lowers.
package final class Load {
  package static let maxLayers: Int = ReelTemplates.maxLayers
  package static let tooManyLayers: String =
    "with replicators and components, this is more than the limit of \(maxLayers.grouped) layers"
  package static let maxMeasurements: Int = 2_000_000

  package private(set) var log: DiagnosticLog
  private let mainLog: DiagnosticLog
  package let files: InputFiles

  /// After replicators and components.
  package var layerCount: Int = 0
  package var measurementCount: Int = 0

  /// One for each video layer.
  package var footage: [ShownFootage] = []

  /// The whole sound of each video layer that is heard, by its source. One that was not asked for gives way to `audio`.
  package var sounds: [ObjectIdentifier: (track: Soundtrack, isAskedFor: Bool)] = [:]

  /// What has been made of each file, by the type that was made and its variant.
  private var known: [[AnyHashable]: Any] = [:]

  package init(files: InputFiles, log: DiagnosticLog) {
    self.files = files
    self.log = log
    mainLog = log
  }

  /// The result of `work`, or nil if it fails. What it reports is dropped.
  package func silently<Value>(_ work: () throws -> Value) -> Value? { try? reporting(to: DiagnosticLog(), work) }

  private func reporting<Value>(to other: DiagnosticLog, _ work: () throws -> Value) rethrows -> Value {
    let current: DiagnosticLog = log
    log = other
    defer { log = current }
    return try work()
  }

  /// What `read` makes of a file, once for each file. It has only this chance to report, so it is never silent.
  package func once<Value>(for file: FileReference, variant: [String?] = [], read: () throws -> Value) throws -> Value {
    let key: [AnyHashable] = [ObjectIdentifier(Value.self), file, variant]
    if let value = known[key] as? Value { return value }
    let value: Value = try reporting(to: mainLog, read)
    known[key] = value
    return value
  }
}
