import ReelGraphics
import ReelSystem

/// Decoded frames of one size in a scratch file, so that a second pass costs no decoding and no memory.
///
/// The file holds tiles, and a frame shares those that it has in common with the one before it. Once the spool is full,
/// the oldest frames make room.
final class FrameSpool {
  /// A distinct picture.
  private final class Entry {
    /// The place in the file of each tile.
    let places: [Int32]
    let isOpaque: Bool
    var frames: [Int] = []

    init(places: [Int32], isOpaque: Bool) {
      self.isOpaque = isOpaque
      self.places = places
    }
  }

  /// A minute of a phone's screen, 320 pixels wide at 25 fps, if all of every frame changes.
  static let standardBudget: Int = 1 << 30

  /// More than the frames by which workers can be out of order at any size that fills the budget with so few.
  private static let minCapacity: Int = 16

  /// A tile is a page of memory. Of screen recordings, tiles of twice the side took half as much room again.
  private static let tileSide: Int = 32

  /// The tiles that one call reads or writes stay in a core's cache.
  private static let longestRun: Int = 64

  /// How many distinct pictures it holds.
  private(set) var capacity: Int
  private let tiles: [PixelRect]
  private let tileArea: Int
  private var file: ScratchFile?
  private var entries: [Int: Entry] = [:]

  /// The oldest first.
  private var queue: ArraySlice<Entry> = []
  private var placeCount: Int32 = 0
  private var freePlaces: [Int32] = []

  /// It is written only when another follows, so that a still needs no file. `unwritten` are indices of its tiles.
  private var newest: (entry: Entry, bitmap: Bitmap, unwritten: [Int])?

  /// The next frame that is read mostly differs little from it.
  private var lastRead: (entry: Entry, bitmap: Bitmap)?
  private let buffer: Bitmap = Bitmap(unfilled: .empty)

  init(bounds: PixelRect, budget: Int) {
    let side: Int = Self.tileSide
    tiles = bounds.bands(ofHeight: side).flatMap { band in
      stride(from: 0, to: band.maxX, by: side).map {
        PixelRect(columns: $0..<min($0 + side, band.maxX), rows: band.rows)
      }
    }
    tileArea = tiles[0].area
    capacity = max(Self.minCapacity, budget / (tiles.count * tileArea * MemoryLayout<Pixel>.stride))
  }

  func holds(_ frame: Int) -> Bool { entries[frame] != nil }

  /// A rectangle around all that differs between two frames; nil unless it holds both.
  func changes(from old: Int, to new: Int) -> PixelRect? {
    guard let old = entries[old], let new = entries[new] else { return nil }
    return tiles.indices.reduce(.empty) { old.places[$1] == new.places[$1] ? $0 : $0.union(tiles[$1]) }
  }

  func bitmap(of frame: Int) throws -> Bitmap? {
    guard let entry = entries[frame], let newest else { return nil }
    guard entry !== newest.entry else { return newest.bitmap }
    let known: (entry: Entry, bitmap: Bitmap) = lastRead ?? (newest.entry, newest.bitmap)
    guard entry !== known.entry else { return known.bitmap }
    let bitmap: Bitmap = known.bitmap.cropped(to: known.bitmap.bounds)
    bitmap.isKnownOpaque = entry.isOpaque
    let wanted: [Int] = tiles.indices.filter { entry.places[$0] != known.entry.places[$0] }
    try forEachRun(of: wanted, in: entry) { run, offset in
      try buffer.elements.withUnsafeMutableBytes { try file?.read(into: $0, at: offset) }
      forEachRow(of: run, in: bitmap) { pixels, stored in pixels.copy(from: stored) }
    }
    lastRead = (entry, bitmap)
    return bitmap
  }

  func add(_ bitmap: Bitmap, as frame: Int) throws {
    guard !holds(frame) else { return }
    var changed: [Int] = newest.map { changedTiles(from: $0.bitmap, to: bitmap) } ?? Array(tiles.indices)
    if !changed.isEmpty {
      try writeNewest()
      if newest == nil { changed = Array(tiles.indices) }
      while queue.count >= capacity { dropOldest() }
      var places: [Int32] = newest?.entry.places ?? Array(repeating: 0, count: tiles.count)
      for index in changed {
        places[index] = freePlaces.popLast() ?? placeCount
        placeCount = max(placeCount, places[index] + 1)
      }
      let entry = Entry(places: places, isOpaque: bitmap.isKnownOpaque)
      queue.append(entry)
      newest = (entry, bitmap, changed)
    }
    newest?.entry.frames.append(frame)
    entries[frame] = newest?.entry
  }

  private func changedTiles(from old: Bitmap, to new: Bitmap) -> [Int] {
    let side: Int = Self.tileSide
    let across: Int = (new.bounds.width + side - 1) / side
    return old.cells(ofSide: side, changedBy: new).map { $0.minY / side * across + $0.minX / side }
  }

  /// A tile that the next picture does not share, no later one does.
  private func dropOldest() {
    let oldest: Entry = queue.removeFirst()
    for frame in oldest.frames { entries[frame] = nil }
    freePlaces += zip(oldest.places, queue[queue.startIndex].places).compactMap { $0 == $1 ? nil : $0 }.reversed()
    if lastRead?.entry === oldest { lastRead = nil }
  }

  private func writeNewest() throws {
    guard let newest else { return }
    let file: ScratchFile = try file ?? ScratchFile()
    self.file = file
    do {
      try forEachRun(of: newest.unwritten, in: newest.entry) { run, offset in
        forEachRow(of: run, in: newest.bitmap) { pixels, stored in stored.copy(from: pixels) }
        try buffer.elements.withUnsafeMutableBytes { try file.write(UnsafeRawBufferPointer($0), at: offset) }
      }
    } catch  where queue.count > Self.minCapacity {
      // Where the disk fills up, it starts again, and does with the room that it has had.
      capacity = max(Self.minCapacity, Int(placeCount) / tiles.count - 1)
      (entries, queue, placeCount, freePlaces, self.newest, lastRead) = ([:], [], 0, [], nil, nil)
    }
  }

  /// Visits tiles that lie one after another in the file, with `buffer` as large as they are.
  private func forEachRun(of indices: [Int], in entry: Entry, _ visit: (ArraySlice<Int>, _ offset: Int) throws -> Void)
    rethrows
  {
    var rest: ArraySlice<Int> = indices[...]
    while let first = rest.first {
      let place = Int(entry.places[first])
      let count: Int = zip(rest.prefix(Self.longestRun), place...).prefix { entry.places[$0] == $1 }.count
      buffer.reuse(for: PixelRect(width: tileArea, height: count))
      try visit(rest.prefix(count), place * tileArea * MemoryLayout<Pixel>.stride)
      rest = rest.dropFirst(count)
    }
  }

  private func forEachRow(
    of run: ArraySlice<Int>, in bitmap: Bitmap, _ visit: (Row<Pixel>, _ stored: Row<Pixel>) -> Void
  ) {
    for (slot, index) in run.enumerated() {
      let tile: PixelRect = tiles[index]
      for (line, y) in tile.rows.enumerated() {
        visit(bitmap.row(y, tile.columns), buffer.row(slot, line * tile.width..<(line + 1) * tile.width))
      }
    }
  }
}
