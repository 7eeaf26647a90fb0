/// Where a value of a description stands: at a node of a text, or on a path of properties that Swift code has set.
///
/// It costs nothing until a problem is reported, when the path is followed through the text's tree.
package final class Place {
  private enum Step {
    case key(String)
    case index(Int)
    case stay
  }

  private let parent: Place?
  private let step: Step
  /// Nil to follow the parent's; a nil inside says that nothing here was written.
  private let ownNode: Node??
  private let title: (() -> String)?

  /// How many keys and indices lead here.
  package let depth: Int

  /// The top of a description, which was decoded from `node` if there is one.
  package convenience init(of node: Node? = nil) { self.init(below: nil, step: .stay, node: node) }

  package convenience init(at location: Location) { self.init(of: Node(.discarded, at: location)) }

  private init(below parent: Place?, step: Step, node: Node?? = nil, title: (() -> String)? = nil) {
    self.parent = parent
    self.step = step
    self.title = title
    ownNode = node
    depth = (parent?.depth ?? 0) + { if case .stay = step { 0 } else { 1 } }()
  }

  package subscript(key: String) -> Place { Place(below: self, step: .key(key)) }

  package subscript(index: Int) -> Place { Place(below: self, step: .index(index)) }

  /// The same place, for a value that knows its own node, or that it has none. `title` names it where there is no text to point at.
  package func anchored(at node: Node?, title: (() -> String)? = nil) -> Place {
    Place(below: self, step: .stay, node: node, title: title)
  }

  /// The node here, or else the nearest one above that was written. Nil for what Swift code has built.
  package var node: Node? {
    if let ownNode { return ownNode }
    guard let above = parent?.node else { return nil }
    switch step {
    case .key(let key): return above[key] ?? above
    case .index(let index): return above.items?.dropFirst(index).first ?? above
    case .stay: return above
    }
  }

  package func problem(_ message: String, severity: Diagnostic.Severity = .error) -> Diagnostic {
    if let node { return node.problem(message, severity: severity) }
    let subject: [String] = [nearestTitle, path.isEmpty ? nil : String(path.drop { $0 == "." })].compactMap { $0 }
    return Diagnostic(
      subject.isEmpty ? message : "\(subject.joined(separator: " at ")): \(message)", severity: severity)
  }

  /// Runs `work`, and gives this place to a problem that has none.
  package func locating<Value>(_ work: () throws -> Value) throws -> Value {
    do {
      return try work()
    } catch let stray as Diagnostic where stray.location == nil {
      throw problem(stray.message)
    }
  }

  /// Throws at the first of `keys` that is given, since none of them goes with the key `other`.
  package func refuse(_ keys: KeyValuePairs<String, Bool>, beside other: String) throws {
    guard let key = keys.first(where: \.value)?.key else { return }
    throw self[key].problem("\(key.quoted) does not go with \(other.quoted); remove one of them")
  }

  private var nearestTitle: String? { title?() ?? parent?.nearestTitle }

  private var path: String {
    let above: String = parent?.path ?? ""
    switch step {
    case .key(let key): return "\(above).\(key.printable)"
    case .index(let index): return "\(above)[\(index)]"
    case .stay: return above
    }
  }
}
