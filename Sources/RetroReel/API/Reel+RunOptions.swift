import ReelPresets
import ReelSchema
import ReelSystem

extension Reel {
  /// The choices that apply to a whole run of exports.
  public struct RunOptions: Configurable, Traceable {
    /// How many cores to use; nil for all. The bytes do not depend on it.
    public var workerCount: Int?
    /// Whether outputs that would not change are written too.
    public var rewritesUnchanged: Bool = false
    /// Whether it writes nothing, and only reports each output that is missing or differs.
    public var onlyChecks: Bool = false
    /// Takes only one of `count` even shares of the jobs. They are numbered from 1.
    public var shard: (number: Int, count: Int)?
    /// Where to write Make rules that name every file that was read.
    public var depfile: String?
    /// Where to write one HTML page that shows every output.
    public var gallery: String?
    /// A folder in which a manifest's outputs are remembered, so that those whose inputs have not changed are not drawn.
    ///
    /// Nil for the manifest's own `cache`, if it has one. A reel that is loaded already is always drawn.
    public var cache: String?
    /// Makes every warning of every job an error.
    public var isStrict: Bool = false

    package var origin: Origin = Origin()

    /// Creates the options of a plain run.
    public init() {}
  }
}

/// The options of a run, lowered.
package struct RunSettings: Sendable {
  var workerCount: Int = Workers.coreCount
  var policy: StagedOutput.Policy = .replaceIfChanged
  var shard: (number: Int, count: Int) = (1, 1)
  var depfile: String?
  var gallery: String?
  var cache: OutputCache?
  var isStrict: Bool = false

  func includes(job index: Int) -> Bool { index % shard.count == shard.number - 1 }
}

extension Reel.RunOptions {
  package static let fields: FieldTable<Self, RunSettings> = FieldTable(
    "the options",
    [
      Field(
        "jobs", \.workerCount, .integer(1...1024), into: \.workerCount,
        "How many cores to use; by default, all. The bytes do not depend on it."),
      Field("force", \.rewritesUnchanged, .boolean, "Writes unchanged outputs too.") { if $1 { $0.policy = .replace } },
      Field(
        "check", \.onlyChecks, .boolean,
        "Writes nothing. Names each output that is missing or differs, and then exits with 3."
      ) {
        if $1 { $0.policy = .compare }
      },
      Field("shard", \.shard, .shard, into: \.shard, "Takes the I-th of N even shares of the jobs, with I from 1."),
      Field(
        "depfile", \.depfile, .reportPath, into: \.depfile, "Writes Make rules that name every file that was read."),
      Field("gallery", \.gallery, .reportPath, into: \.gallery, "Writes one HTML page that shows every output."),
      Field(
        "cache", \.cache, .folder,
        "Remembers outputs in this folder, and does not draw those whose inputs have not changed. Also `RETROREEL_CACHE`."
      ) { $0.cache = OutputCache(folder: $1) },
      Field("strict", \.isStrict, .boolean, into: \.isStrict, "Makes every warning an error."),
    ])

  /// From a map of its keys. Those with a problem are reported.
  package init(decoding map: Node, log: ProblemLog) throws {
    self = try Self.fields.decodeLeniently(map, onto: Self(), Decoding(log: log))
  }

  /// Options with a problem give the defaults, so that the jobs can be checked too.
  func lowered(log: ProblemLog) -> RunSettings {
    let context = Lowering(origin: origin, files: InputFiles(), log: log)
    return log.attempt { try Self.fields.lower(self, onto: RunSettings(), origin: origin, context) } ?? RunSettings()
  }
}

extension ValueType<(number: Int, count: Int), (number: Int, count: Int)> {
  private static let expected: String = "a shard such as 2/4, whose first number is from 1 to the second"

  fileprivate static let shard: Self = Self(.named("shard")) { node, _ in
    let numbers: [Int?] = (node.text ?? "").split(separator: "/", omittingEmptySubsequences: false).map { Int($0) }
    guard numbers.count == 2, let number = numbers[0], let count = numbers[1] else {
      throw node.mismatch(expecting: expected)
    }
    return (number, count)
  } lower: { shard, context in
    guard shard.number >= 1, shard.number <= shard.count else {
      throw context.problem("expected \(expected), but found '\(shard.number)/\(shard.count)'")
    }
    return shard
  }
}

extension ValueType<String, String> {
  fileprivate static let reportPath: Self = path(of: "file")
  fileprivate static let folder: Self = path(of: "folder")

  private static func path(of noun: String) -> Self {
    Self(.named(noun)) { node, _ in
      node.text ?? ""
    } lower: { path, context in
      guard !path.isEmpty, path != StagedOutput.standardOutput else {
        throw context.problem("this needs a \(noun)'s name")
      }
      return path
    }
  }
}
