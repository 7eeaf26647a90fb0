import ReelGraphics

/// GIF's LZW. It keeps the dictionary and writes the codes; `LZWParser` chooses them.
final class LZWCompressor {
  private typealias Entry = LZWParser.Entry

  private static let mostCodes: Int = 4096

  /// The entry after the last stands in for the unfinished one while there is none.
  private let entries: Plane<Entry> = Plane(count: mostCodes + 1, filledWith: Entry())
  private let branches: Plane<LZWParser.Match> = Plane(unfilled: PixelRect(width: mostCodes + 2, height: 1))

  /// Compresses a run of pixels with a fresh dictionary, and writes the indices that it settled on.
  ///
  /// The result ends with a clear code, so that another run can follow, or else with the end code.
  func compress(_ choices: Row<PixelChoice>, for task: FrameTask, isLast: Bool, indices: Row<UInt8>) -> BitString {
    let entries: Row<Entry> = entries.elements
    let branches: Row<LZWParser.Match> = branches.elements
    let colors: Row<Pixel> = task.palette.table.elements
    let transparent: Int = task.palette.transparentIndex
    let clearCode: Int = 1 << task.palette.depth
    let isThorough: Bool = task.isThorough
    var bits = BitString()
    var position: Int = 0
    repeat {
      for code in 0..<clearCode { entries[code] = Entry(index: UInt16(code)) }
      var nextCode: Int = clearCode + 2
      var width: Int = task.palette.depth + 1
      var unfinished: Int = Self.mostCodes
      var watch = DictionaryWatch(start: position)
      while position < choices.count, nextCode < Self.mostCodes || watch.isStillUseful(at: position) {
        let parser = LZWParser(
          entries: entries, unfinished: unfinished, choices: choices.part(position..<choices.count),
          indices: indices.part(position..<indices.count), colors: colors, transparent: transparent,
          budget: task.budget)
        let match: LZWParser.Match = isThorough ? parser.bestMatch(branches: branches) : parser.cheapestPath()
        bits.append(match.code, width: width)
        let parent = Int(entries[unfinished].parent)
        if unfinished < Self.mostCodes, entries[parent].index == entries[unfinished].index {
          entries[parent].repetition = UInt16(unfinished)
        }
        position += match.length
        unfinished = nextCode
        guard nextCode < Self.mostCodes else { continue }
        entries[nextCode] = Entry(nextSibling: entries[match.code].firstChild, parent: UInt16(match.code))
        entries[match.code].firstChild = UInt16(nextCode)
        if isThorough { Self.extendReach(to: match.length + 1, from: nextCode, in: entries) }
        nextCode += 1
        if nextCode > 1 << width { width += 1 }
      }
      bits.append(position == choices.count && isLast ? clearCode + 1 : clearCode, width: width)
    } while position < choices.count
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

/// Decides how long a full LZW dictionary is kept: while it does better than a new one has done on average.
struct DictionaryWatch {
  private static let codesPerLook: Int = 64

  private let start: Int

  /// Filling a dictionary takes about as many bits as this many codes of a full one.
  private var codeCount: Int = 3600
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
