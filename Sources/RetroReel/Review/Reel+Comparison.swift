import ReelAssets
import ReelDescription
import ReelGraphics
import ReelInputs
import ReelScene
import ReelSchema
import ReelSystem

extension Reel {
  /// When and where two pictures, animations, videos, folders of frames or presets look different.
  public struct Comparison: Encodable, Sendable {
    /// The size and the length of one of the two.
    public struct Extent: Encodable, Equatable, Sendable {
      /// In pixels.
      public let width: Int
      /// In pixels.
      public let height: Int
      /// In seconds; 0 for a still.
      public let duration: Double
    }

    /// A stretch in which they differ.
    public struct Change: Encodable, Equatable, Sendable {
      /// Its start and its end, in seconds.
      public fileprivate(set) var during: [Double]
      /// The x, y, width and height of all that differs then, in pixels.
      public fileprivate(set) var rect: [Int]
    }

    /// The JSON report's keys, which are promised to stay.
    private enum CodingKeys: String, CodingKey {
      case changes, before, after
      case isSame = "same"
    }

    /// Formats round their delays differently, by up to this many seconds.
    private static let rounding: Double = 0.0085

    /// Whether they have one size and one length, and differ only by an encoder's noise.
    public let isSame: Bool
    /// In order.
    public private(set) var changes: [Change] = []
    /// The old one's.
    public let before: Extent
    /// The new one's.
    public let after: Extent

    let old: ComparedFile
    let new: ComparedFile

    /// The second at which the largest area differs.
    private(set) var clearestTime: Double = 0

    /// It keeps one frame of each at a time.
    init(_ old: ComparedFile, _ new: ComparedFile) throws {
      func extent(_ side: ComparedFile) -> Extent {
        Extent(
          width: side.canvas.width, height: side.canvas.height, duration: side.isStill ? 0 : Self.rounded(side.length))
      }
      (self.old, self.new, before, after) = (old, new, extent(old), extent(new))
      let comparison = PictureComparison(allowing: old.loss.union(new.loss))
      let end: Double = old.isStill || new.isStill ? max(old.length, new.length) : min(old.length, new.length)
      let times: [Double] = Set(old.starts + new.starts).filter { $0 < end }.sorted() + [end]
      var shown: [(frame: Int, picture: Bitmap)?] = [nil, nil]
      var (found, largest): ([(during: Range<Double>, area: PixelRect)], Int) = ([], 0)
      for (start, stop) in zip(times, times.dropFirst()) {
        // Between two starts that are nearly one, each shows another moment.
        let frames: [Int] = [old, new].map { side in side.starts.partitionPoint { $0 > start } - 1 }
        let isWholeFrame: Bool = old.starts[frames[0]] == new.starts[frames[1]] || old.isStill || new.isStill
        guard stop - start > Self.rounding || isWholeFrame else { continue }
        try Task.checkCancellation()
        for (index, side) in [old, new].enumerated() where shown[index]?.frame != frames[index] {
          shown[index] = (frames[index], try side.picture(of: frames[index]))
        }
        guard let first = shown[0]?.picture, let second = shown[1]?.picture,
          case let area = comparison.area(differing: first, from: second), !area.isEmpty
        else { continue }
        if area.area > largest { (largest, clearestTime) = (area.area, (start + stop) / 2) }
        let last: (during: Range<Double>, area: PixelRect)? =
          start - (found.last?.during.upperBound ?? -1) <= Self.rounding ? found.popLast() : nil
        found.append(((last?.during.lowerBound ?? start)..<stop, area.union(last?.area ?? area)))
      }
      changes = found.map {
        Change(
          during: [$0.during.lowerBound, $0.during.upperBound].map(Self.rounded),
          rect: [$0.area.minX, $0.area.minY, $0.area.width, $0.area.height])
      }
      isSame = changes.isEmpty && Self.haveOneSize(old, new) && Self.haveOneLength(old, new)
    }

    /// One line for each difference.
    public var summary: String {
      let size: String = "the size was \(before.width) x \(before.height), and is \(after.width) x \(after.height)"
      let length: String = "the length was \(before.duration.plain) s, and is \(after.duration.plain) s"
      let places: [String] = changes.map {
        (old.isStill && new.isStill ? "" : "from \($0.during[0].plain) to \($0.during[1].plain) s, ")
          + "they differ in \($0.rect)"
      }
      let lines: [String] =
        (Self.haveOneSize(old, new) ? [] : [size]) + (Self.haveOneLength(old, new) ? [] : [length]) + places
      return isSame ? "they look the same" : lines.joined(separator: "\n")
    }

    /// A video whose odd sides were padded has the size of what it was made from.
    private static func haveOneSize(_ a: ComparedFile, _ b: ComparedFile) -> Bool {
      func isPadded(_ video: ComparedFile, from other: ComparedFile) -> Bool {
        video.loss.contains(.noise)
          && video.canvas
            == PixelRect(width: (other.canvas.width + 1) / 2 * 2, height: (other.canvas.height + 1) / 2 * 2)
      }
      return a.canvas == b.canvas || isPadded(a, from: b) || isPadded(b, from: a)
    }

    private static func haveOneLength(_ a: ComparedFile, _ b: ComparedFile) -> Bool {
      a.isStill || b.isStill || abs(a.length - b.length) <= rounding
    }

    private static func rounded(_ seconds: Double) -> Double { (seconds * 1000).rounded() / 1000 }
  }

  /// Compares two files, folders of frames or built-in presets, at the times at which a viewer shows them.
  @concurrent
  public static func compare(_ old: String, with new: String) async throws(ReelError) -> Comparison {
    try await ReelError.offActor {
      let sides: [ComparedFile] = try ReelError.checking { log in
        let files = InputFiles()
        return try log.attemptEach([old, new]) { try ComparedFile($0, files: files, log: log) }
      }.value
      return try Comparison(sides[0], sides[1])
    }
  }
}
