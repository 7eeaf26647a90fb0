import ReelEncoders
import ReelGraphics
import ReelSchema
import ReelSystem

/// What became of one output.
public struct OutputReport: Sendable, Encodable {
  /// How it went.
  public enum Status: String, Sendable, Encodable {
    /// It is new, or has other bytes than before.
    case written
    /// It had these bytes already.
    case unchanged
    /// A check found other bytes than it should have.
    case stale
    /// A check did not find it.
    case missing
    /// It could not be exported, and is as it was.
    case failed

    /// Of an output that has been committed.
    init(of output: StagedOutput, policy: StagedOutput.Policy) {
      switch policy {
      case _ where !output.hasChangedFile: self = .unchanged
      case .replace, .replaceIfChanged: self = .written
      case .compare: self = output.firstMissingPath == nil ? .stale : .missing
      }
    }
  }

  /// The JSON report's keys, which are promised to stay.
  private enum CodingKeys: String, CodingKey {
    case path, status, width, height
    case byteCount = "bytes"
    case frameCount = "frames"
  }

  /// As it was given.
  public let path: String
  /// How it went.
  public internal(set) var status: Status = .failed
  /// Of all its files.
  public internal(set) var byteCount: Int = 0
  /// How many frames it shows.
  public internal(set) var frameCount: Int
  /// Of a frame, in pixels.
  public let width: Int
  /// Of a frame, in pixels.
  public let height: Int
  /// Whether it failed because a file that it shows is broken, or its format cannot show the scene.
  package internal(set) var hasBadInput: Bool = false
  let scale: Double
  let format: String

  /// The files that it is made from.
  let inputs: [String]

  /// The file that is written beside it, such as a sheet's atlas; and those of an earlier export that went.
  private var companion: String?
  var removedPaths: [String] = []

  /// What a build tool watches, and what a page shows.
  let target: String
  let preview: String

  /// Its record for the lock, once it has been exported, and how it differs, once a check has found that it does.
  var record: LockFile.Record?
  var review: ReviewItem?

  var pointSize: (width: Int, height: Int) {
    (Int(saturating: (Double(width) / scale).rounded(.up)), Int(saturating: (Double(height) / scale).rounded(.up)))
  }

  /// The report of an output whose record holds.
  init(path: String, holding record: LockFile.Record, inputs: [String]) {
    (self.path, self.inputs, status, format) = (path, inputs, .unchanged, record.format)
    (width, height, scale, frameCount, byteCount) = (
      record.width, record.height, record.scale, record.frames, record.bytes
    )
    var frames: [String] = []
    let pattern: NumberPattern? = format == "png" ? NumberPattern(path) : nil
    if let folder = FileSystem.kind(of: path) == .folder ? FilePath.asFolder(path) : pattern?.folder {
      FileSystem.forEachName(in: folder) { name in
        if pattern.map({ $0.number(in: name) != nil }) ?? name.hasSuffix(".png") { frames.append(folder + name) }
      }
    }
    preview = frames.min() ?? path
    target = pattern == nil ? path : preview
  }

  /// The report of an export that has not yet succeeded.
  init(_ plan: OutputPlan, inputs: [String]) {
    path = plan.path
    format = plan.format.name
    self.inputs = inputs
    frameCount = plan.clip.frames.count
    width = plan.clip.canvas.width
    height = plan.clip.canvas.height
    scale = plan.clip.scale
    switch plan.files {
    case .listed(let paths):
      target = path
      (preview, companion) =
        if plan.imageSet != nil { (paths[1], nil) } else { (path, paths.dropFirst().first) }
    case .sequence(let names, _):
      preview = names.path(of: plan.clip.frames.lowerBound)
      target = names.pattern.folder.hasPrefix(path) ? path : preview
    }
  }

  /// One line for a person.
  package var summary: String {
    let name: String = path == StagedOutput.standardOutput ? "standard output" : path.printable
    guard status != .failed else { return "failed  \(name)" }
    let beside: String = companion.map { "; with \($0.printable)" } ?? ""
    let removed: [String] = removedPaths.map(\.printable)
    let gone: String =
      removed.count > 3
      ? "\(removed.count.counting("file")), \(removed[0]) to \(removed[removed.count - 1])"
      : removed.joined(separator: ", ")
    return "\(status.rawValue)  \(name)  \(details)\(beside)\(gone.isEmpty ? "" : "; removed \(gone)")"
  }

  /// "800 x 96, 450 frames, 231.4 KB".
  var details: String { "\(width) x \(height), \(frameCount.counting("frame")), \(byteCount.byteSize)" }

  package static func json(of reports: [OutputReport]) throws -> String { try ["outputs": reports].jsonText() }
}
