import ReelGraphics
import ReelSchema
import ReelSystem

/// A failure, with the output that it is about.
struct OutputFailure: Error, CustomStringConvertible {
  /// As the user gave it.
  let path: String
  let location: Location?
  let cause: any Error

  /// It names the output once.
  var description: String {
    guard let cause = cause as? SystemError, cause.path.hasPrefix(path) || path == StagedOutput.standardOutput else {
      return "\(path): \(cause)"
    }
    return cause.description
  }
}

extension OutputPlan {
  /// Turns whatever `work` throws into a failure of this output, unless it is an input's.
  func naming<Value>(_ work: () async throws -> Value) async throws -> Value {
    do {
      return try await work()
    } catch let error where !(error is OutputFailure || error.isAboutInput) {
      throw OutputFailure(path: path, location: location, cause: error)
    }
  }
}
