import ReelPresets
import ReelSchema

/// One item of a manifest's `jobs`, as it is written.
struct ManifestEntry: Sendable {
  let node: Node
  private(set) var matrix: Matrix = Matrix()
  private var preset: Node?
  private var overrides: [Override] = []
  private var outputs: [Node] = []

  static let table: Keys<ManifestEntry> = Keys(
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
    ] + (Option.presetKeyDescriptions + ExportSettings.table.keys).map(Key.init(readElsewhere:)))

  private static let outputs: Kind<[Node]> = Kind(.oneOf([.text, .list(.text, count: 1...Int.max)])) { node, context in
    try node.items == nil ? [node] : Kind.unread(.text).list(count: 1...Int.max).read(node, context)
  }

  /// An unknown key is reported and does not throw, so that the entry's preset and outputs are checked too.
  init(_ node: Node, _ context: PresetContext) throws {
    self.node = node
    let failed: [String] = try Self.table.read(node, into: &self, log: context.log) { _ in context }
    guard failed.isEmpty else { throw AlreadyReported() }
  }

  /// A job for each combination of the matrix.
  func jobs(shared: SharedSettings, documents: DocumentCache, _ context: PresetContext) throws -> [Job] {
    let name: String = try preset.map { try Kind.text.read($0, context) } ?? Request.defaultPreset
    let templates: [OutputTemplate] = outputs.compactMap { output in
      context.log.attempt { try OutputTemplate(Kind.text.read(output, context), axes: matrix.names, at: output) }
    }
    let read: DocumentCache.Entry = try documents.document(named: name, at: (preset ?? node).location, log: context.log)
    let inputs: [String] = (node.location.source.origin.path.map { [$0] } ?? []) + read.inputs
    let presetKeys: Set<String> = Set(Option.presetKeys.map { Spelling.key($0.name) })
    let ownOverrides: [Override] =
      overrides + (node.filteringKeys(presetKeys.contains).entries ?? []).filter { !$0.value.isNull }
    let ownOptions: Node = node.filteringKeys(ExportSettings.table.contains)
    return (0..<matrix.combinationCount).compactMap { index in
      let choices: [Matrix.Choice] = matrix.combination(index)
      let chosen: [Override] = choices.flatMap(\.overrides)
      let options: [Node.Entry] = chosen.filter { ExportSettings.table.contains($0.name) }
      return context.log.attempt {
        Job(
          document: read.document,
          overrides: ownOverrides + chosen.filter { !ExportSettings.table.contains($0.name) } + shared.overrides,
          options: (options + (shared.options.entries ?? [])).reduce(ownOptions) { $0.setting($1) },
          outputs: try templates.map { try $0.output(preset: name, choices: choices) }, inputs: inputs)
      }
    }
  }
}
