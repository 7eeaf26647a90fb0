import Synchronization

/// Tools that are costly to make and serve one task at a time. There are never more than were in use at once.
package final class Pool<Tool>: Sendable {
  private final class Slot: @unchecked Sendable {
    // Safe because a slot is either in the idle list or lent to one caller.
    let tool: Tool

    init(_ tool: Tool) {
      self.tool = tool
    }
  }

  private let idle: Mutex<[Slot]> = Mutex([])
  private let make: @Sendable () throws -> Tool

  package init(make: @escaping @Sendable () throws -> Tool) {
    self.make = make
  }

  package func withTool<Result>(_ body: (Tool) throws -> Result) throws -> Result {
    let slot: Slot = try idle.withLock { $0.popLast() } ?? Slot(make())
    defer { idle.withLock { $0.append(slot) } }
    return try body(slot.tool)
  }
}
