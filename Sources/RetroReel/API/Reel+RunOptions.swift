import ReelDescription
import ReelInputs
import ReelKeys
import ReelSchema
import ReelSystem

extension Reel {
  /// One of several even shares of a run's jobs.
  public struct Shard: Hashable, Sendable {
    let number: Int
    let count: Int

    /// Creates a share. They are numbered from 1.
    public init(_ number: Int, of count: Int) { (self.number, self.count) = (number, count) }
  }

  /// The choices that apply to a whole run of exports.
  public struct RunOptions: Configurable, Traceable {
    /// How many cores to use; by default, all. The bytes do not depend on it.
    public var workerCount: Int?
    /// Draws every output again, whatever the lock says, and writes unchanged ones too.
    public var rewritesUnchanged: Bool = false
    /// Writes nothing, and names each output that is missing or differs. The exit status is then 3.
    public var onlyChecks: Bool = false
    /// Takes the I-th of N even shares of the jobs, with I from 1.
    public var shard: Shard?
    /// Writes Make rules that name every file that was read.
    public var depfile: String?
    /// Writes one HTML page that shows every output.
    public var gallery: String?
    /// With `--check`, writes a folder that shows each stale or missing output before and after.
    public var report: String?
    /// Remembers outputs in this folder, and does not draw those whose inputs have not changed. Also `RETROREEL_CACHE`.
    ///
    /// It takes the place of a manifest's own `cache`. A reel that is loaded already is always drawn.
    public var cache: String?
    /// Makes every warning an error.
    public var isStrict: Bool = false

    /// A manifest's.
    var lock: String?
    package var origin: Origin = Origin()

    /// Creates the options of a plain run.
    public init() {}
  }
}

/// The options of a run, lowered.
package struct RunSettings: Sendable {
  var workerCount: Int = Workers.coreCount
  var policy: StagedOutput.Policy = .replaceIfChanged
  var shard: Reel.Shard = Reel.Shard(1, of: 1)
  var depfile: String?
  var gallery: String?
  var report: String?
  var cache: OutputCache?
  var isStrict: Bool = false

  func includes(job index: Int) -> Bool { index % shard.count == shard.number - 1 }
}

extension Reel.RunOptions {
  package static let fields: FieldTable<Self, RunSettings> = FieldTable(
    "the options", blank: Self(),
    [
      Field("jobs", \.workerCount, .integer(1...1024), into: \.workerCount),
      Field("force", \.rewritesUnchanged, .boolean) { if $1 { $0.policy = .replace } },
      Field("check", \.onlyChecks, .boolean) {
        if $1 { $0.policy = .compare }
      },
      Field("shard", \.shard, .shard, into: \.shard),
      Field("depfile", \.depfile, .reportPath, into: \.depfile),
      Field("gallery", \.gallery, .reportPath, into: \.gallery),
      Field("report", \.report, .folder, into: \.report),
      Field("cache", \.cache, .folder) { $0.cache = OutputCache(folder: $1) },
      Field("strict", \.isStrict, .boolean, into: \.isStrict),
    ])

  /// From a map of its keys. Those with a problem are reported.
  package init(decoding map: Node, log: DiagnosticLog) throws {
    self = try Self.fields.decodeLeniently(map, Decoding(log: log))
  }

  /// Options with a problem give the defaults, so that the jobs can be checked too.
  func lowered(log: DiagnosticLog) -> RunSettings {
    let context = Lowering(origin: origin, files: InputFiles(), log: log)
    return log.attempt { try Self.fields.lower(self, onto: RunSettings(), origin: origin, context) } ?? RunSettings()
  }
}

extension ValueType<Reel.Shard, Reel.Shard> {
  private static let expected: String = "a shard such as 2/4, whose first number is from 1 to the second"

  fileprivate static let shard: Self = Self(.named("shard")) { node, _ in
    let numbers: [Int?] = (node.text ?? "").split(separator: "/", omittingEmptySubsequences: false).map { Int($0) }
    guard numbers.count == 2, let number = numbers[0], let count = numbers[1] else {
      throw node.mismatch(expecting: expected)
    }
    return Reel.Shard(number, of: count)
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
