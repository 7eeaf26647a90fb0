import ReelEncoders
import ReelGraphics
import ReelSchema
import ReelSystem

/// What became of one output.
package struct OutputReport: Sendable, Encodable {
  package enum Status: String, Sendable, Encodable {
    case written
    case unchanged
    case stale
    case missing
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

  package let path: String
  package internal(set) var status: Status = .failed
  var byteCount: Int = 0
  var frameCount: Int
  let width: Int
  let height: Int
  let pointSize: (width: Int, height: Int)
  let format: String

  /// The files that it is made from.
  let inputs: [String]

  /// What a build tool watches, and what a page shows.
  let target: String
  let preview: String

  /// The report of an export that has not yet succeeded.
  init(_ plan: OutputPlan, inputs: [String]) {
    path = plan.path
    format = plan.format.name
    self.inputs = inputs
    frameCount = plan.clip.frames.count
    width = plan.clip.canvas.width
    height = plan.clip.canvas.height
    func points(_ pixels: Int) -> Int { Int(saturating: (Double(pixels) / plan.clip.scale).rounded(.up)) }
    pointSize = (points(width), points(height))
    switch plan.files {
    case .listed(let paths):
      target = path
      preview = plan.imageSet == nil ? path : paths[1]
    case .sequence(let names, _):
      preview = names.path(of: plan.clip.frames.lowerBound)
      target = names.folder.hasPrefix(path) ? path : preview
    }
  }

  /// One line for a person.
  package var summary: String {
    let name: String = path == StagedOutput.standardOutput ? "standard output" : path.printable
    return status == .failed ? "failed  \(name)" : "\(status.rawValue)  \(name)  \(details)"
  }

  /// "800 x 96, 450 frames, 231.4 KB".
  var details: String { "\(width) x \(height), \(frameCount.counting("frame")), \(byteCount.byteSize)" }

  package static func json(of reports: [OutputReport]) throws -> String { try ["outputs": reports].jsonText() }
}
