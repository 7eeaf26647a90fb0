import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

/// What the command line, an included preset's layer, a stage and a device ask of the footage inside them.
struct FootageContext {
  /// These come after a video's own.
  var edits: [PendingEdit] = []
  var trims: [(trim: Trim, context: Lowering)] = []
  var crop: Deferred<Rect>?

  /// Whether a video without edits of its own gets the automatic ones.
  var isAutomatic: Bool = false

  /// The layers around that have `follow`, and the one whose id has been met on the way here.
  var stages: [Stage] = []
  var follower: Stage?

  /// The size of a device's screen, and the height of the status bar that it draws.
  var statusBar: (screen: Size, height: Double)?

  /// In the unit square of a picture that fills such a screen.
  func recordedStatusBar(in picture: Size) -> Rect? {
    guard let (screen, height) = statusBar,
      abs(picture.width / picture.height * screen.height / screen.width - 1) < 0.05
    else { return nil }
    return Rect(size: Size(1, height / screen.height))
  }
}

extension Lowering {
  var footage: FootageContext {
    get { environment[FootageContext.self] ?? FootageContext() }
    set { environment[FootageContext.self] = newValue }
  }

  /// Runs `work`. If a `key` is given, which edits a recording, that must show exactly one.
  func showingOneRecording<Value>(for key: String?, _ work: () throws -> Value) throws -> Value {
    let before: Int = load.footage.count
    let value: Value = try work()
    guard let key, log.errorCount == 0, case let count = load.footage.count - before, count != 1 else {
      return value
    }
    throw self[key].problem("\(key.quoted) is for a preset that shows one recording, and this one shows \(count)")
  }
}

/// The options of an export that edit the recording of a scene.
package struct EditingOptions: Equatable, Sendable {
  package var cuts: [Reel.TimeRange] = []
  package var crop: Reel.Frame?
  package var isAutomatic: Bool = false
  package var origin: Origin = Origin()

  package init() {}

  /// The option that needs the scene to have just one recording.
  var key: String? { !cuts.isEmpty ? "cut" : crop != nil ? "crop" : nil }

  /// `context` is the options'.
  func footage(_ context: Lowering) throws -> FootageContext {
    FootageContext(
      edits: cuts.indices.map { (.cut(cuts[$0]), context["cut"][$0]) },
      crop: try crop.map { try ValueType.rect.deferred.lower($0, context["crop"]) }, isAutomatic: isAutomatic)
  }
}

extension ValueType<[Reel.TimeRange], [Trim]> {
  /// One range, or a list of them.
  package static let cuts: Self = {
    let list: Self = ValueType<Reel.TimeRange, Trim>.timeRange.list(count: 0...2000)
    return Self(.oneOf([ValueType<Reel.TimeRange, Trim>.timeRange.form, list.form])) { node, context in
      let isList: Bool = node.items?.allSatisfy { $0.text?.contains("..") ?? true } ?? false
      return try isList ? list.decode(node, context) : [ValueType<Reel.TimeRange, Trim>.timeRange.decode(node, context)]
    } lower: {
      try list.lower($0, $1)
    }
  }()
}

extension ValueType<Reel.Frame, Reel.Frame> {
  /// A rectangle, which may be written without its brackets.
  package static let crop: Self = Self(.oneOf([ValueType<Reel.Frame, Rect>.rect.form, .text])) { node, context in
    let parts: [Node]? = node.text?.split(separator: ",").map {
      Node(.scalar(String($0.trimmed), isPlain: true), at: node.location)
    }
    return try ValueType<Reel.Frame, Rect>.rect.decode(
      parts.map { Node(.list($0), at: node.location) } ?? node, context)
  }
}
