import ReelPresets
import ReelSchema
import ReelSystem

/// The options that apply to a whole run.
struct RunSettings: Sendable {
  var workerCount: Int = Workers.coreCount
  var policy: StagedOutput.Policy

  /// The share of the jobs that this run takes, counted from 0.
  var shard: (index: Int, count: Int) = (0, 1)
  var depfile: String?
  var gallery: String?

  static let table: Keys<RunSettings> = Keys(
    "the options",
    [
      Key(
        "jobs", \.workerCount, .integer(1...1024),
        "How many cores to use; by default, all. The bytes do not depend on it."),
      Key("force", .boolean, "Writes unchanged outputs too.") { if $1 { $0.policy = .replace } },
      Key("check", .boolean, "Writes nothing. Names each output that is missing or differs, and then exits with 3.") {
        if $1 { $0.policy = .compare }
      },
      Key("shard", \.shard, shard, "Takes the I-th of N even shares of the jobs, with I from 1."),
    ])

  private static let shard: Kind<(index: Int, count: Int)> = Kind(.named("shard")) { node, _ in
    let numbers: [Int?] = (node.text ?? "").split(separator: "/", omittingEmptySubsequences: false).map { Int($0) }
    guard numbers.count == 2, let index = numbers[0], let count = numbers[1], index >= 1, index <= count else {
      throw node.mismatch(expecting: "a shard such as 2/4, whose first number is from 1 to the second")
    }
    return (index - 1, count)
  }
}
