import ReelDescription
import ReelKeys
import ReelSchema
import ReelTemplates

/// The axes along which one job becomes many.
struct Matrix: Equatable, Sendable {
  /// One value of one axis.
  struct Choice: Equatable, Sendable {
    /// What stands for it in an output's name.
    let label: Node
    let overrides: [Override]
  }

  private struct Axis: Equatable {
    let name: String
    var choices: [Choice]

    /// Whether its one choice stands for every language of the preset.
    var isAllLanguages: Bool = false
  }

  private var axes: [Axis] = []

  /// A list is the values of the key that names the axis. A map names sets of overrides that move together.
  static let type: ValueType<Matrix, Matrix> = ValueType(
    .dictionary(.oneOf([.list(.anything, count: 1...Int.max), .dictionary(.dictionary(.anything)), .choice(["all"])]))
  ) { node, context in
    let entries: [Node.Entry] = try node.entries(expecting: "a map of axes")
    return Matrix(
      axes: try context.log.attemptEach(entries) { axis in
        guard Spelling.key(axis.name) == "language", axis.value.text == "all" else {
          return Axis(name: axis.name, choices: try choices(of: axis, context))
        }
        return Axis(name: axis.name, choices: [Choice(label: axis.value, overrides: [axis])], isAllLanguages: true)
      })
  }

  var names: [String] { axes.map(\.name) }

  /// At most a billion, so that it cannot overflow.
  var combinationCount: Int { axes.reduce(1) { min($0 * $1.choices.count, 1 << 30) } }

  /// With `language: all` spelled out. `tags` is given the place of that word.
  func withLanguages(_ tags: (Node) throws -> [String]) rethrows -> Matrix {
    var matrix: Matrix = self
    for (index, axis) in axes.enumerated() where axis.isAllLanguages {
      let all: Override = axis.choices[0].overrides[0]
      matrix.axes[index].choices = try tags(all.value).map { tag in
        let value = Node(.scalar(tag, isPlain: false), at: all.value.location, isLiteral: true)
        return Choice(label: value, overrides: [Override(key: all.key, value: value)])
      }
    }
    return matrix
  }

  /// One choice for each axis. The last axis changes fastest.
  func combination(_ index: Int) -> [Choice] {
    var rest: Int = index
    let chosen: [Choice] = axes.reversed().map { axis in
      defer { rest /= axis.choices.count }
      return axis.choices[rest % axis.choices.count]
    }
    return chosen.reversed()
  }

  private static func choices(of axis: Node.Entry, _ context: Decoding) throws -> [Choice] {
    if let named = axis.value.entries, !named.isEmpty {
      return try named.map { Choice(label: $0.key, overrides: try ValueType.overrides.decode($0.value, context)) }
    }
    let values: [Node] = try ValueType.node(.anything).list(count: 1...Int.max).decode(axis.value, context)
    return values.map { Choice(label: $0, overrides: [Override(key: axis.key, value: $0)]) }
  }
}
