import ReelEncoders
import ReelSchema
import ReelSystem

/// The files that a run writes. It finds two outputs that would share one, and an output that is also an input.
struct Claims {
  private struct Owner {
    let path: String
    let location: Location?
  }

  private struct Sequence {
    let names: FrameNames
    let frames: Range<Int>
    let isWhole: Bool
    let owner: Owner

    /// A whole sequence also owns the later frames, which it removes.
    func owns(_ name: String) -> Bool { names.frame(named: name).map { isWhole || frames.contains($0) } ?? false }

    func reaches(_ other: Sequence) -> Bool {
      [frames.lowerBound, frames.upperBound - 1].contains { other.owns(names.name(of: $0)) }
    }
  }

  /// By canonical path.
  private var files: [String: Owner] = [:]

  /// By the canonical path of a frame, less its digits.
  private var sequences: [String: [Sequence]] = [:]

  mutating func add(_ plan: OutputPlan, at location: Location?, log: ProblemLog) {
    let owner = Owner(path: plan.path, location: location)
    switch plan.files {
    case .listed(let paths):
      for path in paths { add(file: path, for: owner, log: log) }
    case .sequence(let names, let isWhole):
      let sequence = Sequence(names: names, frames: plan.clip.frames, isWhole: isWhole, owner: owner)
      let key: String = Self.family(of: FileSystem.canonical(names.folder) + "/" + names.name(of: 0))
      if let rival = sequences[key]?.first(where: { $0.reaches(sequence) || sequence.reaches($0) }) {
        log.report(Self.clash(of: owner, with: rival.owner))
      }
      sequences[key, default: []].append(sequence)
    }
  }

  mutating func add(file path: String, log: ProblemLog) {
    add(file: path, for: Owner(path: path, location: nil), log: log)
  }

  /// Once all outputs are known.
  func check(against inputs: [String], log: ProblemLog) {
    for (path, owner) in files.sorted(by: { $0.key < $1.key }) {
      if let rival = sequence(owning: path) { log.report(Self.clash(of: owner, with: rival)) }
    }
    for input in inputs {
      let path: String = FileSystem.canonical(input)
      guard let owner = files[path] ?? sequence(owning: path) else { continue }
      log.report(
        Problem(
          "the output \(owner.path.quoted) would overwrite the input \(input.quoted); choose another name",
          at: owner.location))
    }
  }

  private mutating func add(file path: String, for owner: Owner, log: ProblemLog) {
    // Any number of outputs may go to a device such as /dev/null.
    guard path == StagedOutput.standardOutput || FileSystem.kind(of: path) != .characterDevice else { return }
    let key: String = path == StagedOutput.standardOutput ? path : FileSystem.canonical(path)
    if let rival = files.updateValue(owner, forKey: key) { log.report(Self.clash(of: owner, with: rival)) }
  }

  private func sequence(owning path: String) -> Owner? {
    sequences[Self.family(of: path)]?.first { $0.owns(FilePath.name(of: path)) }?.owner
  }

  private static func family(of path: String) -> String {
    FilePath.components(of: FilePath.folder(of: path)).joined(separator: "/") + "/"
      + FilePath.name(of: path).filter { !$0.isNumber }
  }

  private static func clash(of owner: Owner, with rival: Owner) -> Problem {
    let other: String = rival.path == owner.path ? "another output" : "the output \(rival.path.quoted)"
    let place: String = rival.location.flatMap { $0.line == owner.location?.line ? nil : " on line \($0.line)" } ?? ""
    return Problem(
      "\(owner.path.quoted) is also written by \(other)\(place); give each its own name", at: owner.location)
  }
}
