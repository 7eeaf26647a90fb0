import ReelGraphics

/// GIF's LZW. It keeps the dictionary and writes the codes; `LZWParser` chooses them.
final class LZWCompressor {
  private typealias Entry = LZWParser.Entry

  /// A code has at most 12 bits.
  static let maxCodes: Int = 1 << 12

  /// The entry after the last stands in for the unfinished one while there is none.
  private static let spareEntry: Int = maxCodes

  private let entries: Plane<Entry> = Plane(count: maxCodes + 1, filledWith: Entry())
  private let branches: Plane<LZWParser.Match> = Plane(unfilled: PixelRect(width: maxCodes + 2, height: 1))

  /// Compresses a run of pixels with a fresh dictionary, and writes the indices that it settled on.
  ///
  /// The result ends with a clear code, so that another run can follow, or else with the end code.
  func compress(_ window: inout CostWindow, isLast: Bool, indices: Row<UInt8>) -> BitString {
    let model: CostModel = window.model
    let entries: Row<Entry> = entries.elements
    let branches: Row<LZWParser.Match> = branches.elements
    let colors: Row<Pixel> = model.palette.table.elements
    let transparent: Int = model.palette.transparentIndex
    let clearCode: Int = 1 << model.palette.depth
    let searches: Bool = model.effort == .thorough
    var bits = BitString()
    var position: Int = 0
    repeat {
      for code in 0..<clearCode { entries[code] = Entry(index: UInt16(code)) }
      var nextCode: Int = clearCode + 2
      var width: Int = model.palette.depth + 1
      var unfinished: Int = Self.spareEntry
      var deferredClear = DeferredClear(start: position)
      while position < indices.count, nextCode < Self.maxCodes || deferredClear.isStillUseful(at: position) {
        let parser = LZWParser(
          entries: entries, unfinished: unfinished, costs: window.costs(from: position),
          indices: indices.part(position..<indices.count), colors: colors, transparent: transparent,
          budget: model.budget)
        let match: LZWParser.Match = searches ? parser.bestMatch(branches: branches) : parser.greedyMatch()
        bits.append(match.code, width: width)
        let parent = Int(entries[unfinished].parent)
        if unfinished != Self.spareEntry, entries[parent].index == entries[unfinished].index {
          entries[parent].repetition = UInt16(unfinished)
        }
        position += match.length
        unfinished = nextCode
        guard nextCode < Self.maxCodes else { continue }
        entries[nextCode] = Entry(nextSibling: entries[match.code].firstChild, parent: UInt16(match.code))
        entries[match.code].firstChild = UInt16(nextCode)
        if searches { Self.extendReach(to: match.length + 1, from: nextCode, in: entries) }
        nextCode += 1
        if nextCode > 1 << width { width += 1 }
      }
      bits.append(position == indices.count && isLast ? clearCode + 1 : clearCode, width: width)
    } while position < indices.count
    return bits
  }

  /// Tells a new string, and those that it extends, of its length.
  @inline(__always) private static func extendReach(to length: Int, from code: Int, in entries: Row<Entry>) {
    var code: Int = code
    for _ in 0..<length {
      guard entries[code].reach < length else { return }
      entries[code].reach = UInt16(truncatingIfNeeded: length)
      code = Int(entries[code].parent)
    }
  }
}

/// GIF's deferred clear code: a full dictionary is kept while it does better than a new one has done on average.
struct DeferredClear {
  /// The dictionary is judged by the pixels that this many codes have covered.
  private static let codesPerLook: Int = 64

  /// Filling a dictionary takes about 3,840 codes of 9 to 12 bits: as many bits as this many codes of a full one.
  private static let codesToFill: Int = 3600

  private let start: Int

  private var codeCount: Int = codesToFill
  private var lastLook: Int?
  private var codesSinceLook: Int = 0

  init(start: Int) {
    self.start = start
  }

  /// Is asked before each code, once the dictionary is full.
  mutating func isStillUseful(at position: Int) -> Bool {
    let since: Int = lastLook ?? position
    lastLook = since
    codesSinceLook += 1
    guard codesSinceLook > Self.codesPerLook else { return true }
    codeCount = codeCount + Self.codesPerLook
    codesSinceLook = 1
    lastLook = position
    return (position - since) * codeCount > (position - start) * Self.codesPerLook
  }
}
