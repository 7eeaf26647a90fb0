import RetroReel

/// The exit statuses. They are promised to stay.
enum ExitStatus: Int32 {
  case done = 0
  case exportFailed = 1
  case badInput = 2
  case outOfDate = 3

  init(_ reports: [OutputReport]) {
    if reports.contains(where: { $0.status == .failed }) {
      self = reports.contains(where: \.hasBadInput) ? .badInput : .exportFailed
    } else {
      self = reports.contains { $0.status == .stale || $0.status == .missing } ? .outOfDate : .done
    }
  }
}
