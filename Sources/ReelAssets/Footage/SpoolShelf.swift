import ReelSystem
import Synchronization

/// Keeps the decoded frames of a scene that is gone, for the next scene that shows the same file at the same size.
package final class SpoolShelf: Sendable {
  package struct Place: Sendable {
    fileprivate let shelf: SpoolShelf
    fileprivate let path: String
    fileprivate let stamp: FileStamp

    func take(in layout: FrameLayout) -> FrameSpool? {
      shelf.entries.withLock { entries in
        entries.firstIndex { $0.path == path && $0.stamp == stamp && $0.layout == layout }.map {
          entries.remove(at: $0)
        }
      }?.spool
    }

    /// The caller must not use the spool again.
    func put(_ spool: FrameSpool, in layout: FrameLayout) {
      let entry = Entry(path: path, stamp: stamp, layout: layout, spool: spool)
      shelf.entries.withLock { $0 = $0.filter { $0.path != path }.suffix(SpoolShelf.maxFiles - 1) + [entry] }
    }
  }

  private struct Entry: @unchecked Sendable {
    // Safe because a spool has one holder at a time.
    let path: String
    let stamp: FileStamp
    let layout: FrameLayout
    let spool: FrameSpool
  }

  private static let maxFiles: Int = 4
  private let entries: Mutex<[Entry]> = Mutex([])

  package init() {}

  func place(for path: String) -> Place { Place(shelf: self, path: path, stamp: FileStamp(of: path)) }
}
