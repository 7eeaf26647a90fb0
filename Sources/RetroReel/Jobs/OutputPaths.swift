import ReelEncoders
import ReelSchema
import ReelSystem

/// The files that a run writes. It finds outputs that would share one or lie inside one another, and an output that is
/// also an input.
struct OutputPaths {
  private struct Owner {
    let path: String
    let location: Location?
  }

  private struct Sequence {
    let names: FrameNames
    /// Canonical.
    let folder: String
    let frames: Range<Int>
    let isWhole: Bool
    let owner: Owner

    /// A whole sequence also owns the later frames, which it may remove.
    func owns(_ name: String) -> Bool { names.frame(named: name).map { isWhole || frames.contains($0) } ?? false }
  }

  /// A frame's canonical path, on either side of its number.
  private struct Pattern: Hashable {
    let before: String
    let after: String
  }

  /// By canonical path.
  private var files: [String: Owner] = [:]
  private var sequences: [Sequence] = []
  private var sequenceIndices: [Pattern: [Int]] = [:]

  /// Where it `onlyCompares`, nothing is at risk.
  mutating func add(_ plan: OutputPlan, onlyCompares: Bool = false, log: DiagnosticLog) {
    if !onlyCompares { log.attempt { try plan.refuseToOverwriteBystanders() } }
    let owner = Owner(path: plan.path, location: plan.location)
    switch plan.files {
    case .listed(let paths):
      for path in paths { add(file: path, for: owner, log: log) }
    case .sequence(let names, let isWhole):
      let folder: String = FilePath.asFolder(FileSystem.canonical(names.pattern.folder))
      sequenceIndices[Pattern(before: folder + names.pattern.prefix, after: names.pattern.suffix), default: []].append(
        sequences.count)
      sequences.append(Sequence(names: names, folder: folder, frames: plan.clip.frames, isWhole: isWhole, owner: owner))
    }
  }

  mutating func add(file path: String, log: DiagnosticLog) {
    add(file: path, for: Owner(path: path, location: nil), log: log)
  }

  /// Once all outputs are known.
  func check(against inputs: [String], log: DiagnosticLog) {
    for (index, sequence) in sequences.enumerated() where !log.isHopeless {
      let ends: [String] = [sequence.frames.lowerBound, sequence.frames.upperBound - 1].map(sequence.names.pattern.name)
      guard let rival = ends.flatMap({ owners(of: sequence.folder + $0) }).first(where: { $0 != index }) else {
        continue
      }
      log.report(Self.clash(of: sequences[max(index, rival)].owner, with: sequences[min(index, rival)].owner))
    }
    for (path, owner) in files.sorted(by: { $0.key < $1.key }) {
      if let rival = owners(of: path).first { log.report(Self.clash(of: owner, with: sequences[rival].owner)) }
      checkFolders(FilePath.folder(of: path), of: owner, log: log)
    }
    for sequence in sequences { checkFolders(sequence.folder, of: sequence.owner, log: log) }
    for input in inputs {
      let path: String = FileSystem.canonical(input)
      guard let owner = writer(of: path) else { continue }
      let cause: String = "the output \(owner.path.quoted) would overwrite the input \(input.quoted)"
      log.report(Diagnostic("\(cause); choose another name", at: owner.location))
    }
  }

  private mutating func add(file path: String, for owner: Owner, log: DiagnosticLog) {
    // Any number of outputs may go to a device such as /dev/null.
    guard path == StagedOutput.standardOutput || FileSystem.kind(of: path) != .characterDevice else { return }
    let key: String = path == StagedOutput.standardOutput ? path : FileSystem.canonical(path)
    if let rival = files.updateValue(owner, forKey: key) { log.report(Self.clash(of: owner, with: rival)) }
  }

  private func writer(of path: String) -> Owner? { files[path] ?? owners(of: path).first.map { sequences[$0].owner } }

  /// No output may be written where another needs a folder.
  private func checkFolders(_ folder: String, of owner: Owner, log: DiagnosticLog) {
    var path: String = ""
    for name in FilePath.components(of: folder) {
      path += "/" + name
      guard let rival = writer(of: path) else { continue }
      let cause: String = "\(owner.path.quoted) needs a folder where the output \(rival.path.quoted) writes a file"
      return log.report(Diagnostic("\(cause); choose another name", at: owner.location))
    }
  }

  /// The sequences that a canonical path belongs to. Any run of digits in its name could be a frame's number.
  private func owners(of path: String) -> [Int] {
    guard !sequences.isEmpty else { return [] }
    let folder: String = FilePath.folder(of: path)
    let name: String = FilePath.name(of: path)
    let candidates: [Int] = name.indices.flatMap { start in
      name[start...].prefix(while: \.isNumber).indices.flatMap { last in
        sequenceIndices[Pattern(before: folder + name[..<start], after: String(name[last...].dropFirst()))] ?? []
      }
    }
    return candidates.filter { sequences[$0].owns(name) }
  }

  private static func clash(of owner: Owner, with rival: Owner) -> Diagnostic {
    let other: String = rival.path == owner.path ? "another output" : "the output \(rival.path.quoted)"
    let place: String = rival.location.flatMap { $0.line == owner.location?.line ? nil : " on line \($0.line)" } ?? ""
    return Diagnostic(
      "\(owner.path.quoted) is also written by \(other)\(place); give each its own name", at: owner.location)
  }
}
