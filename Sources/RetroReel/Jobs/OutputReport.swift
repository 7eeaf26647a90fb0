import ReelSchema

/// What became of one output.
package struct OutputReport: Sendable {
  package enum Status: String, Sendable {
    case written
    case failed
  }

  package let path: String
  package let status: Status
  package let byteCount: Int
  package let frameCount: Int
  package let width: Int
  package let height: Int

  /// The plan is missing if the job no longer loads.
  init(_ path: String, plan: OutputPlan?, status: Status, byteCount: Int = 0, frameCount: Int? = nil) {
    (self.path, self.status, self.byteCount) = (path, status, byteCount)
    (self.frameCount, width, height) = (
      frameCount ?? plan?.clip.frames.count ?? 0, plan?.clip.canvas.width ?? 0, plan?.clip.canvas.height ?? 0
    )
  }

  /// One line for a person.
  package var summary: String {
    let name: String = path == "-" ? "standard output" : path.printable
    return status == .failed ? "failed  \(name)" : "\(status.rawValue)  \(name)  \(details)"
  }

  /// "800 x 96, 450 frames, 231.4 KB".
  var details: String { "\(width) x \(height), \(frameCount.counting("frame")), \(byteCount.byteSize)" }
}

extension Int {
  /// In units of 1,000, to a tenth.
  var byteSize: String {
    guard self >= 1000 else { return counting("byte") }
    let (unit, name): (Int, String) =
      self < 999_950 ? (1000, "KB") : self < 999_950_000 ? (1_000_000, "MB") : (1_000_000_000, "GB")
    let tenths: Int = (self + unit / 20) / (unit / 10)
    return "\(tenths / 10).\(tenths % 10) \(name)"
  }
}
