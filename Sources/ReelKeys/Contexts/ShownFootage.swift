import ReelAssets
import ReelGraphics
import ReelScene

/// The recording of one video layer, and what was done to it.
package struct ShownFootage: Sendable {
  package let recording: any Recording

  /// By which its layer is found.
  package let source: any ImageSource
  package let crop: Rect
  package let edits: [(name: String, range: Range<Time>)]
  private let activities: ActivityCache

  package init(
    _ recording: any Recording, source: any ImageSource, crop: Rect, edits: [(name: String, range: Range<Time>)],
    activities: ActivityCache
  ) {
    (self.recording, self.source, self.crop, self.edits, self.activities) = (recording, source, crop, edits, activities)
  }

  /// The same for as long as the file is.
  package var version: String { "\(UInt(bitPattern: ObjectIdentifier(activities)))" }

  /// The first call reads the whole recording.
  package func activity() throws -> ScreenActivity {
    try activities.activity(of: recording, redactions: (source as? RetouchedSource)?.retouching.redactions ?? [])
  }
}
