import ReelGraphics

/// Sums the areas to the right of a row's edges, and packs the result into spans.
struct CoverageBuilder {
  /// A shorter gap between two clusters is cheaper to blend than to skip: it is under one vector.
  private static let shortestGap: Int = 8

  /// A narrower edge is taken to be upright, and is not divided by its width.
  private static let negligibleWidth: Double = 1e-6

  private let columns: Range<Int>

  /// For each column, how much more is covered than of the one before.
  private var steps: [Float]
  private var bands: [Coverage.Band] = []
  private var spans: [Coverage.Span] = []
  private var levels: [UInt8] = []
  private var firstSpanOfRow: Int = 0

  /// The columns that edges have touched and that are not yet packed, counted from the left of the area.
  private var touched: Range<Int> = 0..<0
  private var packedEnd: Int = 0
  private var isInsideBefore: Bool = false
  private var isInsideAfter: Bool = false

  init(columns: Range<Int>) {
    self.columns = columns
    steps = Array(repeating: 0, count: columns.count + 2)
  }

  /// Announces the next edges from the left. Returns whether they can be seen, and so should be added.
  mutating func beginCluster(from left: Double, to right: Double, isInsideAfter isInside: Bool) -> Bool {
    guard left < Double(columns.upperBound) else { return false }
    guard right > Double(columns.lowerBound) else {
      isInsideBefore = isInside
      isInsideAfter = isInside
      return false
    }
    let first: Int = Int(local(left))
    if touched.isEmpty || first >= touched.upperBound + Self.shortestGap {
      pack()
      touched = first..<first
    }
    touched = touched.lowerBound..<min(columns.count, Int(local(right)) + 1)
    isInsideAfter = isInside
    return true
  }

  /// Covers, or with a negative height uncovers, all to the right of an edge that runs between two x.
  mutating func addArea(rightOf left: Double, _ right: Double, height: Double) {
    let start: Double = local(left)
    let end: Double = local(right)
    var column: Int = Int(start)
    guard right - left > Self.negligibleWidth else { return add(height, to: column, at: start) }
    let heightPerColumn: Double = height / (right - left)
    if left < Double(columns.lowerBound) {
      steps[0] += Float((min(right, Double(columns.lowerBound)) - left) * heightPerColumn)
    }
    var x: Double = start
    while x < end {
      let stop: Double = min(end, Double(column + 1))
      add((stop - x) * heightPerColumn, to: column, at: (x + stop) / 2)
      x = stop
      column += 1
    }
  }

  mutating func endRow(repeatedOver rows: Range<Int>) {
    pack()
    addGap(upTo: columns.count)
    if spans.count > firstSpanOfRow { bands.append(Coverage.Band(rows: rows, spans: firstSpanOfRow..<spans.count)) }
    firstSpanOfRow = spans.count
    packedEnd = 0
    isInsideBefore = false
    isInsideAfter = false
  }

  func finished() -> Coverage { Coverage(bands: bands, spans: spans, levels: levels) }

  private func local(_ x: Double) -> Double { (x - Double(columns.lowerBound)).clamped(to: 0...Double(columns.count)) }

  private mutating func add(_ height: Double, to column: Int, at x: Double) {
    let beyond: Double = height * (x - Double(column))
    steps[column] += Float(height - beyond)
    steps[column + 1] += Float(beyond)
  }

  private mutating func pack() {
    guard !touched.isEmpty else { return }
    let firstLevel: Int = levels.count
    var start: Int = touched.lowerBound
    var sum: Float = isInsideBefore ? 1 : 0
    for column in touched {
      sum += steps[column]
      steps[column] = 0
      let level = UInt8(truncatingIfNeeded: (sum.clamped(to: 0...1) * 255 + .roundingBias).bitPattern)
      if column == start && level == (isInsideBefore ? 255 : 0) { start += 1 } else { levels.append(level) }
    }
    steps[touched.upperBound] = 0
    steps[touched.upperBound + 1] = 0
    while levels.count > firstLevel, levels.last == (isInsideAfter ? 255 : 0) { levels.removeLast() }

    addGap(upTo: start)
    addSpan(upTo: start + levels.count - firstLevel, firstLevel: firstLevel)
    touched = 0..<0
    isInsideBefore = isInsideAfter
  }

  private mutating func addGap(upTo end: Int) {
    if isInsideBefore { addSpan(upTo: end, firstLevel: nil) }
    packedEnd = end
  }

  private mutating func addSpan(upTo end: Int, firstLevel: Int?) {
    guard end > packedEnd else { return }
    let origin: Int = columns.lowerBound
    spans.append(Coverage.Span(columns: origin + packedEnd..<origin + end, firstLevel: firstLevel))
    packedEnd = end
  }
}
