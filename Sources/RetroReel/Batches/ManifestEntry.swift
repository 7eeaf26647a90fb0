import ReelDescription
import ReelInputs
import ReelKeys
import ReelSchema
import ReelTemplates

/// One item of a manifest's `jobs`, as it is written.
struct ManifestEntry: Sendable {
  let node: Node
  private(set) var matrix: Matrix = Matrix()
  private var preset: Node?
  private var overrides: [Override] = []
  private var outputs: [Node] = []
  private var templates: [OutputTemplate] = []

  private static let ownFields: [Field<ManifestEntry, Void>] = [
    Field(
      "preset", \.preset, .node(.text),
      help: "A file, relative to the manifest, or a built-in name. By default, `\(BuiltIns.defaultName)`."),
    Field(
      "output", \.outputs, outputs, isRequired: true,
      help:
        "One output or a list. `{name}` is the preset's name, `{axis}` a matrix value, and `{for}`, `{device}` and `{locale}` its destination's."
    ),
    Field("set", \.overrides, .overrides, help: "Overrides, as in a preset."),
    Field("matrix", \.matrix, Matrix.type, help: "Each combination of these values is a job. They win over `set`."),
  ]

  static let fields: FieldTable<ManifestEntry, Void> = FieldTable(
    "a job", blank: ManifestEntry(node: Node("")),
    Field.repeating + ownFields
      + (Reel.Description.optionKeys + Reel.ExportOptions.fields.keys).map(Field.init(decodedElsewhere:)))

  private static let outputs: ValueType<[Node], [Node]> = ValueType(.oneOf([.text, .list(.text, count: 1...Int.max)])) {
    node, context in
    try node.items == nil ? [node] : ValueType.node(.text).list(count: 1...Int.max).decode(node, context)
  }

  private init(node: Node) {
    self.node = node
  }

  /// An unknown key is reported and does not throw, so that the entry's preset and outputs are checked too.
  init(_ job: ManifestTemplate.Job, of manifest: ManifestTemplate, _ context: Decoding) throws {
    node = job.node
    guard try Self.fields.decode(node, into: &self, context).failedKeys.isEmpty
    else {
      throw AlreadyReported()
    }
    templates = outputs.compactMap { output in
      context.log.attempt {
        _ = try ValueType.text.decode(output, context)
        return try OutputTemplate(manifest.pieces(of: output, in: job), axes: matrix.names, at: output)
      }
    }
  }

  /// A job for each combination of the matrix. `last` are overrides that win over all of the entry's.
  func jobs(
    overrides last: [Override], documents: DocumentCache, files: InputFiles, inputs: [String], _ context: Decoding
  ) throws -> [Job] {
    let text: ValueType<String, String> = .text
    let name: String = try preset.map { try text.decode($0, context) } ?? BuiltIns.defaultName

    let place: Location = (preset ?? node).location
    let presetKeys: Set<String> = Set(Reel.Description.optionKeys.map { Spelling.key($0.name) })
    let ownOverrides: [Override] =
      overrides + (node.filteringKeys(presetKeys.contains).entries ?? []).filter { !$0.value.isNull }
    let isOption: (String) -> Bool = Reel.ExportOptions.fields.contains
    let ownOptions: Node = node.filteringKeys(isOption)
    let matrix: Matrix = try matrix.withLanguages { word in
      let description: Reel.Description = try documents.document(named: name, at: place, files: files, log: context.log)
        .description(
          with: ownOverrides + last, files: files, log: context.log)
      guard let strings = description.strings else { throw word.problem("'all' needs 'strings' in the preset") }
      let inner: Lowering = Lowering(origin: description.origin, files: files, log: context.log)["strings"]
      return try inner.place.locating {
        try Translations(inner.file(named: strings), files: files).languageNames
      }
    }
    return (0..<matrix.combinationCount).compactMap { index in
      let choices: [Matrix.Choice] = matrix.combination(index)
      let chosen: [Override] = choices.flatMap(\.overrides)
      let options: Node = chosen.filter { isOption($0.name) }.reduce(ownOptions) { $0.setting($1) }
      return context.log.attempt {
        Job(
          preset: name, at: place, in: documents, overrides: ownOverrides + chosen.filter { !isOption($0.name) } + last,
          options: try Reel.ExportOptions(decoding: options, log: context.log),
          outputs: try templates.map { try $0.output(preset: name, choices: choices) }, inputs: inputs,
          location: node.location)
      }
    }
  }
}
