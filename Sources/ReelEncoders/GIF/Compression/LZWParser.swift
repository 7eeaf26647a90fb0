import ReelGraphics

/// Finds the dictionary's string for the next code. It is free to choose each pixel's index, at that index's cost.
struct LZWParser {
  /// A string of the dictionary. Those that extend it by one index form a list.
  struct Entry: BitwiseCopyable {
    var firstChild: UInt16 = 0
    var nextSibling: UInt16 = 0
    var parent: UInt16 = 0
    var index: UInt16 = 0
    /// The child that has this entry's own index again. Runs are common, and find it without a search.
    var repetition: UInt16 = 0
    /// The length of the longest string that begins with this one. Only a search needs it.
    var reach: UInt16 = 1
  }

  struct Match: BitwiseCopyable {
    var code: Int
    var length: Int
    var cost: Int
  }

  let entries: Row<Entry>
  /// The entry that the last code has made, whose own last index is the first of this match.
  let unfinished: Int
  /// The pixels that are still to be written, and where their indices go.
  let choices: Row<PixelChoice>
  let indices: Row<UInt8>
  let colors: Row<Pixel>
  let transparent: Int
  /// The most cost that the match may take on.
  let budget: Int

  @inline(__always) func cost(of index: Int, for choice: PixelChoice) -> Int {
    // Worked out either way, which is quicker than a branch that cannot be foreseen.
    let colorCost: Int = choice.cost(of: colors[index])
    return index == transparent ? Int(choice.keepingCost) : colorCost
  }
}
