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

/// What has been blurred for this frame and the last. It is emptied whenever it outgrows its budget.
final class BlurCache<Key: Hashable, Value> {
  private let values: FrameCache<Key, Value> = FrameCache()
  private var byteCount: Int = 0
  private var isMaking: Bool = false

  /// `make` may use the cache too. Nothing is dropped meanwhile, or nested shadows would be made again and again.
  func value(for key: Key, bytes: Int, budget: Int, make: () -> Value) -> Value {
    values.value(for: key) {
      let isNested: Bool = isMaking
      if !isNested, byteCount > budget { beginFrame(keepingLast: false) }
      isMaking = true
      defer { isMaking = isNested }
      byteCount += bytes
      return make()
    }
  }

  func beginFrame(keepingLast: Bool) {
    values.beginFrame(keepingLast: keepingLast)
    byteCount = 0
  }
}
