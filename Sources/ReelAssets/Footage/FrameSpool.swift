import ReelGraphics
import ReelSystem

/// Decoded frames of one size in a scratch file, so that a second pass costs no decoding and no memory.
///
/// Once it is full, the oldest make room. A frame that equals the one before it takes none.
final class FrameSpool {
  /// A minute of a phone's screen, 320 pixels wide at 25 fps.
  static let standardBudget: Int = 1 << 30

  /// More than the frames by which workers can be out of order at any size that fills the budget with so few.
  private static let minSlots: Int = 16

  private(set) var capacity: Int
  private let bounds: PixelRect
  private var file: ScratchFile?
  private var slots: [Int: Int] = [:]
  private var framesBySlot: [[Int]] = []

  /// It is written only when another follows, so that a still needs no file.
  private var newest: (bitmap: Bitmap, slot: Int)?

  init(bounds: PixelRect, budget: Int) {
    self.bounds = bounds
    capacity = max(Self.minSlots, budget / (bounds.area * MemoryLayout<Pixel>.stride))
  }

  func holds(_ frame: Int) -> Bool { slots[frame] != nil }

  func bitmap(of frame: Int) throws -> Bitmap? {
    guard let slot = slots[frame] else { return nil }
    guard slot != newest?.slot else { return newest?.bitmap }
    let bitmap = Bitmap(unfilled: bounds)
    try bitmap.elements.withUnsafeMutableBytes { try file?.read(into: $0, at: slot * $0.count) }
    return bitmap
  }

  func add(_ bitmap: Bitmap, as frame: Int) throws {
    guard !holds(frame) else { return }
    var slot: Int = newest?.slot ?? 0
    if let last = newest, !last.bitmap.elements.rangeOfDifference(from: bitmap.elements).isEmpty {
      try write(last.bitmap, to: slot)
      slot = (slot + 1) % capacity
      if slot < framesBySlot.count { empty(slot) }
    }
    if slot == framesBySlot.count { framesBySlot.append([]) }
    newest = (bitmap, slot)
    framesBySlot[slot].append(frame)
    slots[frame] = slot
  }

  private func empty(_ slot: Int) {
    for frame in framesBySlot[slot] { slots[frame] = nil }
    framesBySlot[slot] = []
  }

  /// Where the disk fills up, it does with the room that it has had.
  private func write(_ bitmap: Bitmap, to slot: Int) throws {
    let file: ScratchFile = try file ?? ScratchFile()
    self.file = file
    do {
      try bitmap.elements.withUnsafeMutableBytes { try file.write(UnsafeRawBufferPointer($0), at: slot * $0.count) }
    } catch  where slot >= Self.minSlots {
      empty(slot)
      capacity = slot + 1
    }
  }
}
