import ReelKeys
import ReelScene
import ReelSchema

/// The tags in one of a morph's two scenes.
struct SceneTags {
  private let name: String
  private let context: Lowering
  private let tags: [String]

  /// `name` is the scene's key, and the context the morph's.
  init(of scene: Layer, named name: String, _ context: Lowering) {
    self.name = name
    self.context = context[name]
    tags = TaggedLayer.all(in: scene).map(\.tag)
  }

  /// The tags that both scenes have. Reports those that one lacks, or has twice.
  func paired(with other: SceneTags) -> [String] {
    check(against: other)
    other.check(against: self)
    return tags.filter(Set(other.tags).contains)
  }

  private func check(against other: SceneTags) {
    let partners: Set<String> = Set(other.tags)
    let written: [String: [Node]] = Dictionary(grouping: context.place.node.map(Self.tagNodes) ?? []) { $0.text ?? "" }
    var nodes: [String: ArraySlice<Node>] = written.mapValues(ArraySlice.init)
    var firstPlaces: [String: Place] = [:]
    for tag in tags {
      let place: Place = context.place.anchored(at: nodes[tag]?.popFirst() ?? context.place.node)
      if let first = firstPlaces[tag] {
        let lines: String = first.node.map { ", here and on line \($0.location.line)" } ?? ""
        context.log.report(place.problem("the tag \(tag.quoted) is used twice in this scene\(lines); keep one"))
        continue
      }
      firstPlaces[tag] = place
      guard !partners.contains(tag), context.log.hasRoom else { continue }
      let cause: String = "the tag \(tag.quoted) has no partner in '\(other.name)', so its layer only fades"
      context.log.report(place.problem(cause + Spelling.suggestion(for: tag, among: other.tags), severity: .warning))
    }
  }

  private static func tagNodes(in node: Node) -> [Node] {
    (node["tag"].map { [$0] } ?? []) + node.content.children.flatMap(tagNodes)
  }
}
