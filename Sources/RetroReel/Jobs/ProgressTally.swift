import Synchronization

/// Adds up the progress of equal parts that run at once.
final class ProgressTally: Sendable {
  private struct State {
    var running: [Int: Double] = [:]
    var finished: Int = 0
  }

  private let parts: Int
  private let report: @Sendable (Double) -> Void
  private let state: Mutex<State> = Mutex(State())

  init(parts: Int, report: @escaping @Sendable (Double) -> Void) {
    self.parts = parts
    self.report = report
  }

  func set(part: Int, to share: Double) {
    let done: Double = state.withLock { state in
      state.running[part] = share
      return state.running.values.reduce(Double(state.finished), +)
    }
    report(done / Double(parts))
  }

  func finish(part: Int) {
    state.withLock { state in
      state.running[part] = nil
      state.finished += 1
    }
  }
}
