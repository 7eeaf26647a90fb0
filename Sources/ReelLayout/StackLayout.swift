import ReelGraphics

/// Lays layers out in a row or a column. A column is worked out as a row, with widths and heights swapped.
package final class StackLayout: Sizing {
  /// Where the items lie across the stack.
  package enum Alignment: Sendable {
    /// The share of the spare room that lies above or to the leading side of them.
    case share(Double)
    case fill
  }

  package struct Style: Sendable {
    let isVertical: Bool
    package var spacing: Double = 0
    package var alignment: Alignment = .fill

    package var padding: (top: Double, trailing: Double, bottom: Double, leading: Double) = (0, 0, 0, 0)

    package init(isVertical: Bool) {
      self.isVertical = isVertical
    }

    var totalPadding: Size { Size(padding.leading + padding.trailing, padding.top + padding.bottom) }
  }

  /// What each item was last offered and what it took, and what they need together without the padding.
  private struct Arrangement {
    var proposals: [Proposal]
    var sizes: [Size]
    var content: Size = .zero
  }

  private let style: Style
  private let items: [any StackItem]
  private let isRightToLeft: Bool
  private var arrangements: [Proposal: Arrangement] = [:]

  package init(_ items: [any StackItem], style: Style, isRightToLeft: Bool) {
    self.items = items
    self.style = style
    self.isRightToLeft = isRightToLeft
  }

  package private(set) lazy var yields: Bool = items.contains { $0.yields }

  package func size(for proposal: Proposal) throws -> Size {
    let content: Size = turned(try arrangement(for: proposal).content)
    return Size(content.width + style.totalPadding.width, content.height + style.totalPadding.height)
  }

  package func slots(for proposal: Proposal) throws -> [Slot] {
    let arrangement: Arrangement = try arrangement(for: proposal)
    let width: Double = proposal.fixed.filled(from: try size(for: proposal)).width
    let share: Double = if case .share(let share) = style.alignment { share } else { 0 }
    var along: Double = 0
    return try items.indices.map { index in
      let taken: Size = arrangement.sizes[index]
      let offset: Size = turned(Size(along, (arrangement.content.height - taken.height) * share))
      if !items[index].isHidden { along += taken.width + style.spacing }
      return try items[index].slot(for: turned(arrangement.proposals[index])) { size in
        let x: Double = style.padding.leading + offset.width
        return Point(isRightToLeft ? width - x - size.width : x, style.padding.top + offset.height)
      }
    }
  }

  private func arrangement(for proposal: Proposal) throws -> Arrangement {
    if let known = arrangements[proposal] { return known }
    func inside(_ length: Double, _ padding: Double) -> Double { max(0, length - padding) }
    let (across, down): (Double, Double) = (style.totalPadding.width, style.totalPadding.height)
    var inner: Proposal = turned(
      Proposal(
        fixed: Sides(
          width: proposal.fixed.width.map { inside($0, across) }, height: proposal.fixed.height.map { inside($0, down) }
        ),
        room: Size(inside(proposal.room.width, across), inside(proposal.room.height, down))))
    var result: Arrangement = try row(in: inner)
    if inner.fixed.height == nil {
      // Those that fill it, or take a share of it, learn its thickness only now.
      inner.fixed.height = result.content.height
      if zip(offers(in: inner), result.proposals).contains(where: { $0.fixed.height != $1.fixed.height }) {
        result = try row(in: inner)
      }
    }
    arrangements[proposal] = result
    return result
  }

  /// What each item is offered at first: the sides that it states, and all the room.
  private func offers(in inner: Proposal) -> [Proposal] {
    let base: Size = turned(inner.fixed.filled(from: .zero))
    let fills: Bool = if case .fill = style.alignment { true } else { false }
    return items.map { item in
      var sides: Sides = style.isVertical ? item.sides(in: base).transposed : item.sides(in: base)
      if fills || sides.height == nil && !item.hasOwnSize { sides.height = inner.fixed.height ?? sides.height }
      return Proposal(fixed: sides, room: inner.limits)
    }
  }

  private func row(in inner: Proposal) throws -> Arrangement {
    var row = Arrangement(proposals: offers(in: inner), sizes: Array(repeating: .zero, count: items.count))
    func measure(_ index: Int) throws {
      row.sizes[index] = turned(try items[index].size(for: turned(row.proposals[index])))
    }
    let shown: [Int] = items.indices.filter { !items[$0].isHidden }
    let open: [Int] = shown.filter { row.proposals[$0].fixed.width == nil }
    let spacers: [Int] = open.filter { !items[$0].hasOwnSize }
    // An open column grows as tall as it needs, where an open row wraps its text at the edge of its room.
    let isBounded: Bool = !style.isVertical || inner.fixed.width != nil
    let yielding: [Int] = isBounded ? open.filter { items[$0].yields } : []
    for index in Set(items.indices).subtracting(yielding).sorted() { try measure(index) }

    let gaps: Double = style.spacing * Double(max(0, shown.count - 1))
    var used: Double { shown.reduce(gaps) { $0 + row.sizes[$1].width } }
    var left: Double = max(0, inner.limits.width - used)
    for index in yielding {
      row.proposals[index].room.width = left
      try measure(index)
    }
    if yielding.count > 1, used > inner.limits.width {
      // From the smallest up, each is offered an equal share of what is left.
      for (rank, index) in yielding.sorted(by: { row.sizes[$0].width < row.sizes[$1].width }).enumerated() {
        row.proposals[index].room.width = left / Double(yielding.count - rank)
        try measure(index)
        left = max(0, left - row.sizes[index].width)
      }
    }
    let spare: Double = max(0, (inner.fixed.width ?? 0) - used)
    for index in spacers {
      row.proposals[index].fixed.width = spare / Double(spacers.count)
      try measure(index)
    }
    row.content = Size(max(0, used), inner.fixed.height ?? shown.reduce(0) { max($0, row.sizes[$1].height) })
    return row
  }

  private func turned(_ size: Size) -> Size { style.isVertical ? size.transposed : size }

  private func turned(_ proposal: Proposal) -> Proposal {
    style.isVertical ? Proposal(fixed: proposal.fixed.transposed, room: proposal.room.transposed) : proposal
  }
}
