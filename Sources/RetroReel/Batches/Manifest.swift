import ReelDescription
import ReelInputs
import ReelKeys
import ReelSchema
import ReelSystem
import ReelTemplates

/// A batch manifest: a list of jobs, each of which a matrix may multiply.
package struct Manifest: Sendable {
  private static let maxJobs: Int = 100_000

  private var entries: [Node] = []
  private var cache: String?
  private var lock: String?

  static let fields: FieldTable<Manifest, Void> = FieldTable(
    "a manifest", blank: Manifest(),
    Reel.Description.fields.keys.filter { ["$schema", "version", "description", "vars", "data"].contains($0.name) }
      .map(Field.init(decodedElsewhere:))
      + [
        Field("cache", \.cache, .text, help: "A folder, relative to the manifest, as for `--cache`."),
        Field(
          "lock", \.lock, .text,
          help: "A file, relative to the manifest, that records what each output was made of. Commit it with them."),
        Field(
          "jobs", \.entries, ValueType.node(ManifestEntry.fields.form).list(), isRequired: true, help: "What to export."
        ),
      ])

  /// Every job of a manifest's tree, with the problems of all in the log, and the options with what it adds to them.
  ///
  /// `overrides` apply after each job's own.
  package static func read(
    _ root: Node, options: Reel.RunOptions = Reel.RunOptions(), overrides: [Override] = [], files: InputFiles,
    log: DiagnosticLog
  ) throws -> (jobs: [Job], options: Reel.RunOptions) {
    try PresetDocument.checkVersion(of: root)
    if root["jobs"] == nil, root["layers"] ?? root["extends"] != nil {
      throw root.problem("a manifest has 'jobs'; this is a preset, so give it to \(Terminology.current.presetExport)")
    }
    let context = Decoding(log: log)
    var manifest = Manifest()
    _ = try fields.decode(root, into: &manifest, context)
    let template = try ManifestTemplate(root, files: files, log: log)
    let entries: [ManifestEntry] = try manifest.entries.flatMap(template.jobs).compactMap { job in
      log.attempt { try ManifestEntry(job, of: template, context) }
    }
    var count: Int = 0
    for entry in entries {
      count += entry.matrix.combinationCount
      guard count <= maxJobs else {
        throw (entry.node["matrix"] ?? entry.node).problem(
          "with its matrices, the manifest has more than the limit of \(maxJobs.grouped) jobs")
      }
    }
    let documents = DocumentCache()
    let inputs: [String] = files.paths
    let jobs: [Job] = entries.flatMap { entry in
      log.attempt { try entry.jobs(overrides: overrides, documents: documents, files: files, inputs: inputs, context) }
        ?? []
    }
    func path(_ name: String) -> String { FilePath.resolving(name, beside: root.location.source.origin.path ?? "") }
    return (
      jobs, options.with { ($0.cache, $0.lock) = ($0.cache ?? manifest.cache.map(path), manifest.lock.map(path)) }
    )
  }
}
