import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

/// One edit, lowered and checked against its recording.
struct CheckedEdit {
  enum Action {
    case cut
    case speed(Rational)
    case hold(Time)
    case zoom(Rect)
    case touch([Point])
    case click(Point)
    case caption(String)
    case arrow(Point)
    case spotlight(Rect)
    case redact(Rect)
  }

  /// A time that was read from a player's clock may be rounded up past the end, and a share past the edge.
  private static let timeTolerance: Time = Time(1, over: 10)
  private static let placeTolerance: Double = 1

  let action: Action

  /// Its key.
  let name: String

  /// In the file's time. That of a moment is empty.
  let range: Range<Time>
  let duration: Time?
  let written: Reel.Video.Edit
  let context: Lowering

  /// The context's size is the recording's.
  init(_ written: Reel.Video.Edit, length: Time, _ context: Lowering) throws {
    let draft: Draft = try Draft.fields.lower(written, onto: Draft(), context)
    guard let (name, action) = draft.actions.first else {
      throw context.problem("an edit needs one of \(Draft.companions.map(\.key).joined(separator: ", "))")
    }
    let allowed: [String] = [name] + (Draft.companions.first { $0.key == name }?.value ?? [])
    let given: KeyValuePairs<String, Bool> = [
      "at": written.at != nil, "during": written.during != nil, "duration": written.duration != nil,
      "text": written.text != nil,
      "localized": written.isLocalized != nil, "arguments": !written.arguments.isEmpty, "place": written.place != nil,
    ]
    if let stray = (draft.actions.map(\.name) + given.filter(\.value).map(\.key)).first(where: { !allowed.contains($0) }
    ) {
      let others: String = allowed.dropFirst().map(\.quoted).joined(separator: ", ")
      throw context[stray].problem(
        "\(stray.quoted) does not go with \(name.quoted), which takes \(others.isEmpty ? "no other key" : others)")
    }
    guard draft.at != nil || !allowed.contains("at") else { throw context.problem("a \(name) needs the key 'at'") }

    let inTime: Lowering = context[draft.at != nil ? "at" : name == "cut" ? name : "during"]
    let (start, end): (Time, Time) = draft.at.map { ($0, $0) } ?? (draft.during.start ?? 0, draft.during.end ?? length)
    guard start >= 0, end <= length + Self.timeTolerance, draft.at != nil || start < min(end, length) else {
      throw inTime.problem("this lies outside the recording, which lasts \(length.value.plain) s")
    }
    (self.action, self.name, self.written, self.context) = (action, name, written, context)
    (range, duration) = (min(start, length)..<min(end, length), draft.duration)
    if let area {
      try Self.check(area, isRect: written.zoom ?? written.spotlight ?? written.redact != nil, context[name])
    }
  }

  /// What it covers of the picture, if it has a place.
  var area: Rect? {
    switch action {
    case .zoom(let rect), .spotlight(let rect), .redact(let rect): rect
    case .click(let point), .arrow(let point): Rect(around: [point])
    case .touch(let points): Rect(around: points)
    case .cut, .speed, .hold, .caption: nil
    }
  }

  /// What it does to the pace of its range, where a speed of nil is a cut; nil if it does nothing to that.
  var paceChange: (range: Range<Time>, speed: Rational?)? {
    switch action {
    case .cut: (range, nil)
    case .speed(let factor): (range, factor)
    default: nil
    }
  }

  /// Throws unless it lies in the recording, whose size is the context's.
  static func check(_ area: Rect, isRect: Bool, _ context: Lowering) throws {
    let picture: Rect = Rect(size: context.size).grown(by: placeTolerance)
    guard picture.union(area) == picture else {
      throw context.problem(
        "this lies outside the recording, which has \(context.size.width.plain) x \(context.size.height.plain) pixels")
    }
    guard !isRect || area.size.shorterSide >= 1 else {
      throw context.problem("this is under a pixel wide or high; for shares, write 50%")
    }
  }
}

private struct Draft {
  /// Each edit, and the keys that go with it.
  static let companions: KeyValuePairs<String, [String]> = [
    "cut": [], "speed": ["during"], "hold": ["at"], "zoom": ["during"], "tap": ["at", "duration"],
    "swipe": ["at", "duration"],
    "click": ["at"], "caption": ["during", "localized", "arguments", "place"],
    "arrow": ["during", "text", "localized", "arguments"], "spotlight": ["during"], "redact": ["during"],
  ]

  var actions: [(name: String, action: CheckedEdit.Action)] = []
  var at: Time?
  var during: Trim = Trim()
  var duration: Time?

  private typealias Key = Field<Reel.Video.Edit, Draft>

  private static func action<Written, Lowered>(
    _ name: String, _ property: Key.Property<Written?>, _ type: ValueType<Written, Lowered>,
    _ make: @escaping @Sendable (Lowered) -> CheckedEdit.Action
  ) -> Key {
    Key(name, property, type) { $0.actions.append((name, make($1))) }
  }

  private static let actions: [Key] = [
    Key("cut", \.cut, .timeRange) { ($0.actions, $0.during) = ([("cut", .cut)], $1) },
    action("speed", \.speed, .pace) { .speed($0) },
    action("hold", \.hold, .duration) { .hold($0) },
    action("zoom", \.zoom, .rect) { .zoom($0) },
    action("tap", \.tap, .point) { .touch([$0]) },
    action("swipe", \.swipe, ValueType.point.list(count: 2...2)) { .touch($0) },
    action("click", \.click, .point) { .click($0) },
    action("caption", \.caption, .text) { .caption($0) },
    action("arrow", \.arrow, .point) { .arrow($0) },
    action("spotlight", \.spotlight, .rect) { .spotlight($0) },
    action("redact", \.redact, .rect) { .redact($0) },
  ]

  private static let details: [Key] = [
    Key("at", \.at, .time, into: \.at),
    Key("during", \.during, .timeRange, into: \.during),
    Key("duration", \.duration, .duration, into: \.duration),
    Key("text", \.text, .text),
    Key("localized", \.isLocalized, .boolean),
    Key("arguments", \.arguments, .arguments),
    Key("place", \.place, ValueType<Reel.Video.Edit.Place, Reel.Video.Edit.Place>.choice("place")),
  ]

  static let fields: FieldTable<Reel.Video.Edit, Draft> = FieldTable(
    "an edit", blank: Reel.Video.Edit(), Key.repeating + actions + details)
}

/// An edit as it was written, and where. It can be checked only once its recording is known.
typealias PendingEdit = (written: Reel.Video.Edit, context: Lowering)

extension ValueType<[Reel.Video.Edit], [PendingEdit]> {
  /// A list, or only `auto`.
  static let edits: Self = {
    let one: ValueType<Reel.Video.Edit, PendingEdit> = ValueType<Reel.Video.Edit, PendingEdit>(
      .oneOf([Draft.fields.form, .choice(["auto"])])
    ) {
      try $0.saysAuto ? .automatic : Draft.fields.decode($0, $1)
    } lower: {
      ($0, $1)
    }
    let list: Self = one.list(count: 0...10_000)
    return Self(.oneOf([list.form, .choice(["auto"])])) {
      try $0.saysAuto ? [.automatic] : list.decode($0, $1)
    } lower: {
      try list.lower($0, $1)
    }
  }()
}
