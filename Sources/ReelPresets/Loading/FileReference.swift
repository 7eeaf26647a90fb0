import ReelSchema

/// A file as some text names it.
struct FileReference: Hashable {
  let name: String
  private let origin: Source.Origin

  init(_ node: Node) throws {
    name = try node.text(expecting: "a file's name")
    origin = node.location.source.origin
  }
}
