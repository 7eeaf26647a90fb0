import ReelPresets
import ReelSchema

/// A batch manifest: a list of jobs, each of which a matrix may multiply.
struct Manifest: Sendable {
  private static let mostJobs: Int = 100_000

  private var entries: [Node] = []

  static let table: Keys<Manifest> = Keys(
    "a manifest",
    PresetSettings.table.keys.filter { ["$schema", "version", "description"].contains($0.name) }
      .map(Key.init(readElsewhere:))
      + [Key("jobs", \.entries, Kind.unread(ManifestEntry.table.form).list(), isRequired: true, "What to export.")])

  /// Every job of a manifest's tree, with the problems of all in the log.
  static func jobs(in root: Node, shared: SharedSettings, files: InputFiles, log: ProblemLog) throws -> [Job] {
    try PresetDocument.checkVersion(of: root)
    if root["jobs"] == nil, root["layers"] ?? root["extends"] != nil {
      throw root.problem("a manifest has 'jobs'; this is a preset, so give it to 'retroreel render'")
    }
    let context = PresetContext(log: log)
    var manifest = Manifest()
    try table.read(root, into: &manifest, log: log) { _ in context }
    let entries: [ManifestEntry] = manifest.entries.compactMap { node in
      log.attempt { try ManifestEntry(node, context) }
    }
    var count: Int = 0
    for entry in entries {
      count += entry.matrix.combinationCount
      guard count <= mostJobs else {
        throw (entry.node["matrix"] ?? entry.node).problem(
          "with its matrices, the manifest has more than the limit of \(mostJobs.grouped) jobs")
      }
    }
    let documents = DocumentCache(files: files)
    return entries.flatMap { entry in
      log.attempt { try entry.jobs(shared: shared, documents: documents, context) } ?? []
    }
  }
}
