import RetroReel
import Synchronization

/// Shows how a run goes: with a progress bar on a terminal, and as plain lines in a log.
final class RunPrinter: Sendable {
  private static let barWidth: Int = 30

  private let isQuiet: Bool
  private let shownPercent: Atomic<Int> = Atomic(-1)

  /// A quiet printer shows only errors and warnings.
  init(isQuiet: Bool) {
    self.isQuiet = isQuiet
  }

  deinit { Console.status("") }

  func show(_ event: Run.Event) {
    switch event {
    case .diagnostic(let diagnostic):
      if diagnostic.severity != .note || !isQuiet { Console.report(diagnostic) }
    case .progress(let share):
      let percent = Int(share * 100)
      guard !isQuiet, Console.isInteractive, shownPercent.exchange(percent, ordering: .relaxed) != percent else {
        return
      }
      let filled: Int = min(Self.barWidth, percent * Self.barWidth / 100)
      Console.status(
        String(repeating: "█", count: filled) + String(repeating: "░", count: Self.barWidth - filled) + " \(percent)%")
    case .finished(let report):
      if report.status == .failed || (!isQuiet && report.status != .stale && report.status != .missing) {
        Console.log(report.summary)
      }
    }
  }
}
