import ReelFoundation
import ReelSystem

/// A folder of records, each of which says that an output's key gave certain files. It holds no pictures.
///
/// A record is believed only if its seal fits the files on disk, so one that is damaged, stale or another run's is just a miss.
struct OutputCache: Sendable {
  private struct Record: Codable {
    let notes: [String]
    let frameCount: Int
    let byteCount: Int
    var seal: String = ""

    /// Over the key, the rest of the record, and the digest of each file.
    func seal(key: String, files: [String]) -> String {
      let digest = Digest()
      digest.add([key, String(frameCount), String(byteCount), String(notes.count)] + notes + files)
      return digest.text
    }
  }

  private static let longestRecord: Int = 1 << 16

  let folder: String

  /// What an export would say, if the output is on disk as it was recorded.
  func outcome(of plan: OutputPlan, key: String) -> ExportOutcome? {
    guard FileSystem.kind(of: path(of: key)) == .regular,
      let bytes = try? Descriptor(reading: path(of: key)).read(upTo: Self.longestRecord),
      let record = try? JSONDecoder().decode(Record.self, from: Data(bytes))
    else { return nil }
    let digests: [String] = plan.paths.map { Digest.text(ofFileAt: $0) ?? "" }
    guard record.seal == record.seal(key: key, files: digests), plan.leftovers().isEmpty else { return nil }
    let present: [(String, String)] = zip(plan.paths, digests).filter { $1 != Digest.missing }
    return ExportOutcome(
      notes: record.notes, frameCount: record.frameCount, byteCount: record.byteCount, status: .unchanged,
      digests: Dictionary(present) { $1 })
  }

  /// The seal is made of the bytes that the export gave, whatever is on disk now.
  func record(_ outcome: ExportOutcome, of plan: OutputPlan, key: String) throws {
    var record = Record(notes: outcome.notes, frameCount: outcome.frameCount, byteCount: outcome.byteCount)
    record.seal = record.seal(key: key, files: plan.paths.map { outcome.digests[$0] ?? Digest.missing })
    let file: String = path(of: key)
    guard !FileSystem.kind(of: file).isStream else { return }
    // A folder that was there already may hold files that the user wants to commit.
    let isNew: Bool = FileSystem.kind(of: folder) == .missing
    let output = StagedOutput(policy: .replace) { [folder] in $0 == 0 ? file : FilePath.asFolder(folder) + ".gitignore"
    }
    try output.write(record.jsonBytes(), asFile: 0)
    if isNew { try output.write(Array("*\n".utf8), asFile: 1) }
    try output.commit()
  }

  private func path(of key: String) -> String { FilePath.asFolder(folder) + key + ".json" }
}
