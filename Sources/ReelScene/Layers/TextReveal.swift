import ReelGraphics

/// How much of a text is shown, and how the rest comes in. The layout is that of the whole, so nothing shifts.
package struct TextReveal: Sendable {
  package enum Unit: String, CaseIterable, Sendable {
    case character
    case word
    case line
  }

  package enum Effect: String, CaseIterable, Sendable {
    case type
    case fade
    case slideUp
  }

  /// A share such as 3/10 must show three units of ten, whichever way it was rounded.
  private static let tolerance: Double = 1e-9

  /// How far below its place a unit starts to slide, in ems.
  private static let slideDistance: Double = 0.5

  package var share: Double = 1
  package var unit: Unit = .character
  package var effect: Effect = .type

  package init() {}

  /// What is shown of each line, from the left end of its baseline.
  func displayNodes(of lines: [TextLine], color: Color) -> [DisplayNode] {
    guard share < 1 else { return lines.map { $0.displayNode(of: $0.clusters[...], color: color) } }
    // Empty lines take no time.
    let lineNumbers: [Int] = lines.reduce(into: []) { $0.append(($0.last ?? -1) + ($1.clusters.isEmpty ? 0 : 1)) }
    func number(of cluster: TextLine.Cluster, inLine index: Int) -> Int {
      switch unit {
      case .character: cluster.character
      case .word: cluster.word
      case .line: lineNumbers[index]
      }
    }
    let lastLine: Int = lines.lastIndex { !$0.clusters.isEmpty } ?? 0
    let count: Int =
      (lines.dropFirst(lastLine).first?.clusters.map { number(of: $0, inLine: lastLine) }.max() ?? -1) + 1
    let shown: Double = max(0, share) * Double(count) + Self.tolerance
    let arriving = Int(saturating: shown)
    return lines.enumerated().map { index, line in
      func node(where isIncluded: (Int) -> Bool) -> DisplayNode {
        let stretches: [ArraySlice<TextLine.Cluster>] = line.clusters.split {
          !isIncluded(number(of: $0, inLine: index))
        }
        return .group(stretches.map { line.displayNode(of: $0, color: color) })
      }
      return .group([node { $0 < arriving }, entrance(of: node { $0 == arriving }, progress: shown - Double(arriving))])
    }
  }

  private func entrance(of node: DisplayNode, progress: Double) -> DisplayNode {
    switch effect {
    case .type: .empty
    case .fade: node.faded(to: progress)
    case .slideUp:
      node.faded(to: progress)
        .transformed(by: Transform(translation: Point(0, Self.slideDistance * (1 - progress) * (1 - progress))))
    }
  }
}
