/// Remembers what this frame and the one before it used, so its size follows the scene and not the duration.
final class FrameCache<Key: Hashable, Value> {
  private var current: [Key: Value] = [:]
  private var previous: [Key: Value] = [:]

  /// `make` may use the cache too.
  func value(for key: Key, make: () -> Value) -> Value {
    if let known = current[key] { return known }
    let value: Value = previous[key] ?? make()
    current[key] = value
    return value
  }

  func beginFrame(keepingLast: Bool) {
    swap(&current, &previous)
    current.removeAll(keepingCapacity: true)
    if !keepingLast { previous.removeAll() }
  }
}
