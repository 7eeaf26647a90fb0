import ReelScene
import ReelSchema

/// The tags in one of a morph's two scenes.
struct SceneTags {
  private let name: String
  private let node: Node
  private let tags: [String]

  /// `name` is the scene's key in the map `morph`.
  init(of scene: Layer, named name: String, in morph: Node) {
    self.name = name
    node = morph[name] ?? morph
    tags = TaggedLayer.all(in: scene).map(\.tag)
  }

  /// The tags that both scenes have. Reports those that one lacks, or has twice.
  func paired(with other: SceneTags, log: ProblemLog) -> [String] {
    check(against: other, log: log)
    other.check(against: self, log: log)
    return tags.filter(Set(other.tags).contains)
  }

  private func check(against other: SceneTags, log: ProblemLog) {
    let partners: Set<String> = Set(other.tags)
    let written: [String: [Node]] = Dictionary(grouping: Self.tagNodes(in: node)) { $0.text ?? "" }
    var places: [String: ArraySlice<Node>] = written.mapValues(ArraySlice.init)
    var firstLines: [String: Int] = [:]
    for tag in tags {
      let place: Node = places[tag]?.popFirst() ?? node
      if let line = firstLines[tag] {
        log.report(
          place.problem("the tag \(tag.quoted) is used twice in this scene, here and on line \(line); keep one"))
        continue
      }
      firstLines[tag] = place.location.line
      guard !partners.contains(tag), log.hasRoom else { continue }
      let cause: String = "the tag \(tag.quoted) has no partner in '\(other.name)', so its layer only fades"
      log.report(place.problem(cause + Spelling.suggestion(for: tag, among: other.tags), severity: .warning))
    }
  }

  private static func tagNodes(in node: Node) -> [Node] {
    (node["tag"].map { [$0] } ?? []) + node.content.children.flatMap(tagNodes)
  }
}
