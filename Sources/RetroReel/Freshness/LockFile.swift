import ReelFoundation
import ReelSchema
import ReelSystem

/// A file that is committed with the outputs, and says what each was made of. It holds nothing of the machine that made them.
struct LockFile: Sendable {
  struct Record: Codable, Sendable {
    /// Of the output's files.
    let digest: String

    /// Of the job's settings and of the output's name as the manifest has it.
    let job: String

    /// By their paths from the lock's folder.
    let inputs: [String: String]
    let warnings: [String]
    let retroreel: String

    /// What a report says of it.
    let format: String
    let width: Int
    let height: Int
    let scale: Double
    let frames: Int
    let bytes: Int
  }

  private struct Contents: Codable {
    var version: Int = LockFile.version

    /// By their paths from the lock's folder.
    var outputs: [String: Record] = [:]
  }

  private struct Header: Decodable {
    let version: Int
  }

  /// Later releases read every earlier version.
  private static let version: Int = 1
  private static let maxWait: Duration = .seconds(60)

  let path: String
  private let records: [String: Record]
  private let keysByJob: [String: String]

  /// A damaged one is reported, and counts as empty.
  init(at path: String, log: DiagnosticLog) throws {
    self.path = path
    guard FileSystem.kind(of: path) == .regular || FileSystem.kind(of: path) == .missing else {
      throw Diagnostic("the lock \(path.quoted) is no file")
    }
    if let header = Header.read(path), header.version > Self.version {
      throw Diagnostic("the lock \(path.quoted) is from a newer retroreel; upgrade to read it")
    }
    let contents: Contents? = FileSystem.kind(of: path) == .missing ? Contents() : Contents.read(path)
    if contents == nil {
      log.report(
        Diagnostic(
          "the lock \(path.quoted) is damaged, as after a merge, and counts as empty; a batch writes it anew",
          severity: .warning))
    }
    records = contents?.outputs ?? [:]
    keysByJob = Dictionary(records.map { ($1.job, $0) }, uniquingKeysWith: min)
  }

  var folder: String { FilePath.folder(of: path) }

  func key(for path: String) -> String {
    FilePath.relative(path.hasSuffix("/") ? String(path.dropLast()) : path, toFolder: folder)
      + (path.hasSuffix("/") ? "/" : "")
  }

  func path(for key: String) -> String { FilePath.resolving(key, beside: path) }

  func jobDigest(settings: String, output: Job.Output) -> String {
    let digest = Digest()
    digest.add(settings, key(for: output.path))
    return digest.text
  }

  /// The record of this job's output, if it and all its inputs are as they were.
  func record(holdingFor job: String, digests: Digests) -> (key: String, record: Record)? {
    guard let key = keysByJob[job], let record = records[key],
      let format = Reel.Format.named(record.format),
      changedInputs(of: record, digests: digests).isEmpty,
      Digests.output(at: path(for: key), format: format) == record.digest
    else { return nil }
    return (key, record)
  }

  /// Why the record of an output does not hold, as the rest of a sentence; nil if it has none.
  func cause(ofChangeIn output: String, job: String?, digests: Digests) -> String? {
    guard let record = records[key(for: output)] else { return nil }
    let changed: [String] = changedInputs(of: record, digests: digests).map { path(for: $0).quoted }
    guard changed.isEmpty else {
      return changed.prefix(3).joined(separator: ", ") + (changed.count > 3 ? " and others" : "")
        + (changed.count > 1 ? " have changed" : " has changed")
    }
    guard record.job == job else { return "its job in the manifest has changed" }
    return self.record(holdingFor: record.job, digests: digests) == nil
      ? "it is not the file that was exported" : "it was drawn by another machine or version"
  }

  /// The outputs that it records, that exist, and that are none of these.
  func strays(besides keys: Set<String>) -> [String] {
    records.keys.filter { !keys.contains($0) && exists($0) }.sorted().map(path(for:))
  }

  /// Adds to what the file holds by now, since another run may have written it.
  func save(_ updates: [String: Record]) throws {
    // The folder must be there before runs can take turns at it.
    try? FileManager.default.createDirectory(atPath: FileSystem.canonical(folder), withIntermediateDirectories: true)
    let turn: Descriptor? = try Descriptor(lockingFolder: folder, waitingUpTo: Self.maxWait)
    defer { withExtendedLifetime(turn) {} }
    let current: [String: Record] = Contents.read(path)?.outputs ?? [:]
    let output = StagedOutput(policy: .replaceIfChanged) { [path] _ in path }
    try output.write(
      Contents(outputs: current.filter { exists($0.key) }.merging(updates) { $1 }).jsonBytes(), asFile: 0)
    try output.commit()
  }

  private func changedInputs(of record: Record, digests: Digests) -> [String] {
    record.inputs.filter { !digests.matches($1, at: path(for: $0)) }.keys.sorted()
  }

  private func exists(_ key: String) -> Bool {
    FileSystem.kind(of: NumberPattern(path(for: key)).map { $0.folder + $0.name(of: 0) } ?? path(for: key)) != .missing
      || FileSystem.kind(of: path(for: key)) != .missing
  }
}
