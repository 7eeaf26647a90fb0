/// Results that are cheap enough to make again, so that all are dropped when they have cost more than the budget.
struct BoundedCache<Key: Hashable, Value> {
  private let budget: Int
  private var values: [Key: Value] = [:]
  private var spent: Int = 0

  init(budget: Int) {
    self.budget = budget
  }

  subscript(key: Key) -> Value? { values[key] }

  mutating func insert(_ value: Value, for key: Key, cost: Int) {
    if spent > budget { self = Self(budget: budget) }
    values[key] = value
    spent += cost + 1
  }
}
