import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

extension Reel {
  /// A state of a transition: a morph's progress, a page or a tab by its number from 0, a page's id or a tab's title.
  public struct Destination: Hashable, Sendable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral,
    ExpressibleByStringLiteral
  {
    fileprivate enum Storage: Hashable {
      case number(Double)
      case name(String)
    }

    fileprivate let storage: Storage

    /// Creates a progress or a number.
    public init(_ number: Double) { storage = .number(number) }

    /// Creates an id or a title.
    public init(_ name: String) { storage = .name(name) }

    /// Creates a progress, or a page with a fraction that peeks at the next.
    public init(floatLiteral number: Double) { self.init(number) }

    /// Creates a progress or a number.
    public init(integerLiteral number: Int) { self.init(Double(number)) }

    /// Creates an id or a title.
    public init(stringLiteral name: String) { self.init(name) }
  }

  /// One step of a ``Transition``.
  public struct Move: Configurable, Traceable {
    /// Where it goes. A drag without one goes to the next state, or back.
    public var to: Destination?
    /// In a gallery, the page that it opens from its thumbnail.
    public var present: Destination?
    /// In a gallery, whether it closes the current page into its thumbnail.
    public var dismisses: Bool = false
    /// When it begins. By default, when the step before it ends.
    public var at: Time?
    /// Added to when it begins.
    public var delay: Time = 0
    /// How long it takes; 0 jumps. By default, as the layer says, or for a drag a second.
    public var duration: Time?
    /// Its pace. By default, as the layer says.
    public var timing: Timing?
    /// How far a finger travels in `duration`, as a share of the layer. Negative goes back.
    public var drag: Double?
    /// Makes a drag return, however far it went.
    public var isCancelled: Bool = false
    /// Where the finger comes down. With it, a step that is no drag shows a tap.
    public var touch: Point?
    /// How this drag differs from the transition's others.
    public var gesture: Gesture = Gesture()

    package var origin: Origin = Origin()

    /// Creates a move that is played, or with `drag` one that follows a finger.
    public init(
      to: Destination? = nil, drag: Double? = nil, at: Time? = nil, delay: Time = 0, duration: Time? = nil,
      timing: Timing? = nil
    ) {
      self.to = to
      self.drag = drag
      self.at = at
      self.delay = delay
      self.duration = duration
      self.timing = timing
    }
  }
}

extension Reel.Destination: Spellable {
  package var spelling: String? { if case .number(let number) = storage { number.plain } else { nil } }

  /// The page or tab that this names. The context is this value's.
  func index(among names: [String?], noun: String, isWhole: Bool = true, _ context: Lowering) throws -> Double {
    switch storage {
    case .name(let name):
      guard let index = names.firstIndex(of: name) else {
        throw context.problem(Spelling.unknown(noun, name, among: names.compactMap { $0 }))
      }
      return Double(index)
    case .number(let number):
      guard (0...Double(names.count - 1)).contains(number), !isWhole || number == number.rounded() else {
        throw context.problem(
          "there is no \(noun) \(number.plain); the \(noun)s are numbered from 0 to \(names.count - 1)")
      }
      return number
    }
  }
}

extension ValueType<Reel.Destination, Reel.Destination> {
  /// A page or a tab, which is looked up once all are known.
  static func index(of noun: String) -> Self {
    Self(.oneOf([.number(0...100_000), .text])) { node, _ in
      let word: String = try node.text(expecting: "a \(noun)'s number")
      return Double(typed: word).map(Reel.Destination.init(_:)) ?? Reel.Destination(word)
    }
  }
}

extension ValueType<Reel.Destination, Double> {
  /// A morph's progress.
  static let progress: Self = {
    let share: ValueType<Double, Double> = .progressValue
    return Self(share.form) {
      Reel.Destination(try share.decode($0, $1))
    } lower: { destination, context in
      guard case .number(let number) = destination.storage else {
        throw context.problem("expected a share, such as 0.4")
      }
      return try share.lower(number, context)
    }
  }()
}

/// A move's keys, lowered.
struct MoveDraft {
  var timing: StepTiming = StepTiming()
  var drag: Double?
  var gesture: Script.Gesture
  var touch: Point?

  /// The keys that say where a move goes are each transition's own, and it reads them from the description.
  static func fields(destinations: [Field<Reel.Move, Self>]) -> FieldTable<Reel.Move, Self> {
    let timing: [Field<Reel.Move, Self>] = StepTiming.fields(
      \.at, \.delay, \.duration, \.timing, into: \.timing)
    let finger: [Field<Reel.Move, Self>] = [
      Field("drag", \.drag, .number(-100...100, units: [.percent]), into: \.drag),
      Field("cancel", \.isCancelled, .boolean, into: \.gesture.isCancelled),
      Field("touch", \.touch, .point, into: \.touch),
    ]
    return FieldTable(
      "a transition's step", blank: Reel.Move(),
      destinations + timing + finger + Reel.Gesture.fields.map { $0.inside(\.gesture, into: \.gesture) })
  }
}
