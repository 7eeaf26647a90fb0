import Synchronization

/// Undoes something that must not outlive the process, if that has to end before its tasks have noticed.
///
/// It counts for as long as this object lives.
package final class EmergencyCleanup: Sendable {
  private static let actions: Mutex<[ObjectIdentifier: @Sendable () -> Void]> = Mutex([:])

  /// `action` may run on any thread.
  init(_ action: @escaping @Sendable () -> Void) {
    Self.actions.withLock { $0[ObjectIdentifier(self)] = action }
  }

  deinit { Self.actions.withLock { $0[ObjectIdentifier(self)] = nil } }

  /// Runs every action, and then `end`. Meanwhile, whatever would add another waits.
  package static func runAll(then end: () -> Never) -> Never {
    actions.withLock { actions in
      for action in actions.values { action() }
      end()
    }
  }
}
