import Foundation

@testable import ReelGraphics

/// Makes rows of given values, and keeps their memory.
protocol RowSupply {
  func row<Element: BitwiseCopyable>(_ values: [Element]) -> Row<Element>
}

/// Rows that start some elements into a plane, and so at every alignment.
final class OffsetRows: RowSupply {
  private let offset: Int
  private var planes: [AnyObject] = []

  init(offset: Int) {
    self.offset = offset
  }

  func row<Element: BitwiseCopyable>(_ values: [Element]) -> Row<Element> {
    let plane = Plane<Element>(unfilled: PixelRect(width: offset + values.count, height: 1))
    planes.append(plane)
    let row = plane.elements.part(offset..<offset + values.count)
    for index in values.indices { row[index] = values[index] }
    return row
  }
}

/// Rows that touch a page that can be neither read nor written, so that any stray access ends the process. Unlike a
/// marker beside the row, this also shows a load, and a store of what was there.
final class FencedRows: RowSupply {
  enum Side: CaseIterable {
    case start
    case end
  }

  private let side: Side
  private var mappings: [UnsafeMutableRawBufferPointer] = []

  init(at side: Side) {
    self.side = side
  }

  deinit {
    for mapping in mappings { munmap(mapping.baseAddress, mapping.count) }
  }

  func row<Element: BitwiseCopyable>(_ values: [Element]) -> Row<Element> {
    let (page, size) = (sysconf(Int32(_SC_PAGESIZE)), values.count * MemoryLayout<Element>.stride)
    let room = (size / page + 1) * page
    guard let memory = mmap(nil, room + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0), memory != MAP_FAILED,
      mprotect(memory + page, room, PROT_READ | PROT_WRITE) == 0
    else { fatalError("no memory for a fenced row") }
    mappings.append(UnsafeMutableRawBufferPointer(start: memory, count: room + 2 * page))
    let start = memory + page + (side == .start ? 0 : room - size)
    return Row(base: start.initializeMemory(as: Element.self, from: values, count: values.count), count: values.count)
  }
}
