import ReelGraphics

/// Merges equal frames, and queues an item for each distinct picture with the frames that the picture serves.
struct DistinctFrames<Item> {
  struct Run {
    let item: Item

    /// Counted from the clip's first frame.
    var frames: Range<Int>
  }

  /// The runs that have not been taken, the oldest first.
  private(set) var waiting: [Run] = []
  private(set) var frameCount: Int = 0
  private var canvas: Canvas = Canvas()

  /// The latest frame.
  var picture: Bitmap { canvas.picture }

  /// Takes the next frame. If it starts a run, returns the smallest rectangle around what changed, from which `item`
  /// has made the run's item.
  @discardableResult
  mutating func append(_ patch: Bitmap, item: (_ changed: PixelRect) -> Item) -> PixelRect? {
    let changed: PixelRect = canvas.apply(patch)
    frameCount += 1
    guard !changed.isEmpty else {
      let last: Int = waiting.count - 1
      waiting[last].frames = waiting[last].frames.lowerBound..<frameCount
      return nil
    }
    waiting.append(Run(item: item(changed), frames: frameCount - 1..<frameCount))
    return changed
  }

  /// The oldest run, if more than `count` wait. The last one may still grow, so leave it until all frames are in.
  mutating func takeOldest(leaving count: Int) -> Run? { waiting.count > count ? waiting.removeFirst() : nil }
}

extension DistinctFrames.Run: Sendable where Item: Sendable {}

/// The picture that a run of patches adds up to.
struct Canvas {
  private(set) var picture: Bitmap = Bitmap(unfilled: .empty)

  /// Takes a patch, and returns the smallest rectangle around what it changed.
  ///
  /// Whoever still holds the last picture keeps it as it was.
  @discardableResult
  mutating func apply(_ patch: Bitmap) -> PixelRect {
    let changed: PixelRect = picture.bounds.isEmpty ? patch.bounds : picture.areaOfDifference(from: patch)
    if !changed.isEmpty { take(patch, in: changed) }
    return changed
  }

  /// The same, for a caller that need not know what changed.
  mutating func take(_ patch: Bitmap, in area: PixelRect? = nil) {
    if patch.bounds.area >= picture.bounds.area {
      picture = patch
    } else {
      if !isKnownUniquelyReferenced(&picture) { picture = picture.cropped(to: picture.bounds) }
      picture.copy(from: patch, in: area)
    }
  }
}
