import ReelPresets
import ReelSchema
import ReelSystem

/// A batch manifest: a list of jobs, each of which a matrix may multiply.
struct Manifest: Sendable {
  /// One entry of `jobs`, as it is written.
  struct Entry: Sendable {
    var preset: Node?
    var overrides: [Override] = []
    var matrix: Matrix = Matrix()
    var outputs: [Node] = []
  }

  static let mostJobs: Int = 100_000

  private var entries: [Node] = []

  static let table: Keys<Manifest> = Keys(
    "a manifest",
    PresetSettings.table.fields.map(\.description).filter { ["$schema", "version", "description"].contains($0.name) }
      .map(Key.init(readElsewhere:))
      + [Key("jobs", \.entries, Kind.unread(entryTable.form).list(), isRequired: true, "What to export.")])

  static let entryTable: Keys<Entry> = Keys(
    "a job",
    [
      Key(
        "preset", \.preset, Kind.unread(.text).optional, default: "classic",
        "A file, relative to the manifest, or a built-in name."),
      Key(
        "output", \.outputs, outputs, isRequired: true,
        "One output or a list. `{name}` is the preset's name, and `{axis}` a matrix value."),
      Key("set", \.overrides, .overrides, "Overrides, as in a preset."),
      Key("matrix", \.matrix, Matrix.kind, "Each combination of these values is a job. They win over `set`."),
    ] + (Option.presetKeyDescriptions + ExportSettings.table.fields.map(\.description)).map(Key.init(readElsewhere:)))

  private static let outputs: Kind<[Node]> = Kind(.oneOf([.text, .list(.text, count: 1...Int.max)])) { node, context in
    try node.items == nil ? [node] : Kind.unread(.text).list(count: 1...Int.max).read(node, context)
  }

  /// Every job, with the problems of all in the log. `shared` overrides and options apply after each job's own.
  static func jobs(
    of source: Source, shared: (overrides: [Override], options: Node), documents: DocumentCache, log: ProblemLog
  ) throws -> [Job] {
    let context = PresetContext(load: Load(files: InputFiles(), log: log))
    let root: Node = try source.document(log: log)
    try PresetDocument.checkVersion(of: root)
    var manifest = Manifest()
    try table.read(root, into: &manifest, log: log) { _ in context }
    let entries: [(node: Node, entry: Entry)] = manifest.entries.compactMap { node in
      var entry = Entry()
      let failed: [String]? = log.attempt { try entryTable.read(node, into: &entry, log: log) { _ in context } }
      return failed == [] ? (node, entry) : nil
    }
    var count: Int = 0
    for (node, entry) in entries {
      count += entry.matrix.combinationCount
      guard count <= mostJobs else {
        throw (node["matrix"] ?? node).problem(
          "with its matrices, the manifest has more than the limit of \(mostJobs.grouped) jobs")
      }
    }
    return entries.flatMap { node, entry in
      log.attempt { try entry.jobs(at: node, in: source, shared: shared, documents: documents, context: context) } ?? []
    }
  }
}

extension Manifest.Entry {
  fileprivate func jobs(
    at node: Node, in source: Source, shared: (overrides: [Override], options: Node), documents: DocumentCache,
    context: PresetContext
  ) throws -> [Job] {
    let name: String = try preset.map { try Kind.text.read($0, context) } ?? Request.defaultPreset
    let templates: [OutputTemplate] = outputs.compactMap { output in
      context.log.attempt { try OutputTemplate(Kind.text.read(output, context), axes: matrix.names, at: output) }
    }
    let (document, inputs): (PresetDocument, [String]) = try documents.document(
      named: name, at: preset?.location ?? node.location, log: context.log)
    let written: [Node.Entry] = (node.entries ?? []).filter { !$0.value.isNull }
    let own: [Override] =
      overrides
      + written.filter { entry in Option.presetKeys.contains { Spelling.key($0.name) == Spelling.key(entry.name) } }
    let options: Node = node.filteringKeys(ExportSettings.table.contains)
    let allInputs: [String] = (source.origin.path.map { [$0] } ?? []) + inputs
    return (0..<matrix.combinationCount).compactMap { index in
      let choices: [Matrix.Choice] = matrix.combination(index)
      let chosen: [Override] = choices.flatMap(\.overrides)
      let paths: [Job.Output]? = context.log.attempt {
        try templates.map { try $0.output(preset: name, choices: choices) }
      }
      return paths.map {
        Job(
          document: document,
          overrides: own + chosen.filter { !ExportSettings.table.contains($0.name) } + shared.overrides,
          options: (chosen.filter { ExportSettings.table.contains($0.name) } + (shared.options.entries ?? [])).reduce(
            options
          ) { $0.setting($1) },
          outputs: $0, inputs: allInputs)
      }
    }
  }
}
