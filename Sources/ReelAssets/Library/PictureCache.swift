import ReelGraphics
import Synchronization

/// Decoded pictures, within a byte budget. Those that were used longest ago go first.
package final class PictureCache: Sendable {
  /// One source's part of the cache.
  struct Shelf: Sendable {
    fileprivate let cache: PictureCache
    fileprivate let number: Int

    /// What is kept under these numbers, or else what `make` gives.
    func pixels(for variant: [Int], make: () throws -> ImagePixels) rethrows -> ImagePixels {
      let key = Key(shelf: number, variant: variant)
      if let known = cache.state.withLock({ $0.use(key) }) { return known }
      let made: ImagePixels = try make()
      cache.state.withLock { $0.add(made, for: key, budget: cache.budget) }
      return made
    }
  }

  private struct Key: Hashable {
    let shelf: Int
    let variant: [Int]
  }

  private struct Entry {
    var pixels: ImagePixels
    var lastUse: Int

    var byteCount: Int { pixels.bitmap.bounds.area * MemoryLayout<Pixel>.stride }
  }

  private struct State {
    var entries: [Key: Entry] = [:]
    var byteCount: Int = 0
    var useCount: Int = 0
    var madeCount: Int = 0
    var shelfCount: Int = 0

    mutating func use(_ key: Key) -> ImagePixels? {
      useCount += 1
      entries[key]?.lastUse = useCount
      return entries[key]?.pixels
    }

    /// A picture that is being drawn stays. Dropping it would free nothing, and the next frame would decode it again.
    mutating func add(_ pixels: ImagePixels, for key: Key, budget: Int) {
      useCount += 1
      madeCount += 1
      let entry = Entry(pixels: pixels, lastUse: useCount)
      byteCount += entry.byteCount - (entries.updateValue(entry, forKey: key)?.byteCount ?? 0)
      guard byteCount > budget else { return }
      for old in entries.map({ ($0.value.lastUse, $0.key) }).sorted(by: { $0.0 < $1.0 }).map(\.1) {
        guard byteCount > budget - budget / PictureCache.spareShare else { return }
        guard entries[old]?.pixels.isHeldElsewhere() == false else { continue }
        byteCount -= entries.removeValue(forKey: old)?.byteCount ?? 0
      }
    }
  }

  /// Room for two photos of 12 million pixels at full size, and a few screenshots.
  package static let standardBudget: Int = 128 << 20

  /// Making room frees this part of the budget more, so that many small pictures do not each cost a sort.
  private static let spareShare: Int = 8

  private let budget: Int
  private let state: Mutex<State> = Mutex(State())

  package init(budget: Int = standardBudget) {
    self.budget = budget
  }

  /// The bytes that it holds, and how many pictures it has had to make.
  package var usage: (byteCount: Int, madeCount: Int) { state.withLock { ($0.byteCount, $0.madeCount) } }

  func makeShelf() -> Shelf {
    state.withLock { state in
      state.shelfCount += 1
      return Shelf(cache: self, number: state.shelfCount)
    }
  }
}
