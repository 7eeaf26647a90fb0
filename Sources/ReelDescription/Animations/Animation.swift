import ReelKeys

extension Reel {
  /// A change to one of a layer's properties over time, or a group of such changes.
  ///
  /// ```swift
  /// Reel.Animation(\.opacity, from: 0, to: 1, duration: 0.3)
  /// Reel.Animation(\Reel.Shape.strokeEnd, to: 1, duration: 2, timing: .easeOut)
  /// Reel.Animation(.positionX, values: [0, .percent(100), 0], duration: 1).with { $0.repeats = .forever }
  /// ```
  public struct Animation: Configurable, Traceable {
    /// How keyframes are joined.
    public enum CalculationMode: String, CaseIterable, Sendable {
      case linear, discrete, paced, cubic, cubicPaced
    }

    /// What an animation shows before it begins and after it ends.
    public enum FillMode: String, CaseIterable, Sendable {
      case forwards, backwards, both, removed
    }

    /// Whether a layer faces along its path or against it.
    public enum RotationMode: String, CaseIterable, Sendable {
      case auto, autoReverse
    }

    var keyPath: Target?
    /// Adds the values to what the property would otherwise show.
    public var isAdditive: Bool = false
    /// The first value. By default, the one shown at `at`.
    public var from: Value?
    /// The last value.
    public var to: Value?
    /// The difference between the last value and the first.
    public var by: Value?
    /// Keyframes, in place of `from` and `to`.
    public var values: [Value]?
    /// For `position`: a path in the parent to move along, in place of `values`.
    public var path: Path?
    /// Turns the layer to face along its `path`, or against it.
    public var rotationMode: RotationMode?
    /// When each keyframe is reached, from 0 to 1. By default, at even steps.
    public var keyTimes: [Double] = []
    /// A timing for each stretch between two keyframes.
    public var timings: [Timing] = []
    /// How keyframes are joined.
    public var calculationMode: CalculationMode = .linear
    /// When it begins.
    public var at: Time = 0
    /// The length of one pass. By default, its group's, or else 0.25 s.
    public var duration: Time?
    /// The pace within a pass.
    public var timing: Timing = .linear
    /// How many cycles it runs, which may be a fraction or `forever`. By default, one.
    public var repeats: ExactNumber?
    /// How long it repeats, in place of `repeatCount`.
    public var repeatDuration: Time?
    /// Runs each pass forwards and then backwards.
    public var autoreverses: Bool = false
    /// How fast its time runs.
    public var speed: ExactNumber = 1
    /// How far into its cycle it begins.
    public var timeOffset: Time = 0
    /// Whether it shows before it begins and after it ends.
    public var fillMode: FillMode = .forwards
    /// Animations that run together in this one's time, in place of `keyPath`.
    public var group: [Animation]?

    package var origin: Origin = Origin()

    init(of target: Target? = nil, duration: Time? = nil, timing: Timing = .linear) {
      keyPath = target
      self.duration = duration
      self.timing = timing
    }
  }
}

extension Reel.Animation {
  /// Animates a layer's property between two values, any two of which tell the third.
  public init<Written: Reel.Animatable>(
    _ keyPath: KeyPath<Reel.Layer, Written> & Sendable, from: Written? = nil, to: Written? = nil, by: Written? = nil,
    duration: Reel.Time? = nil, timing: Reel.Timing = .linear
  ) {
    self.init(Property(keyPath), from: from, to: to, by: by, duration: duration, timing: timing)
  }

  /// Animates a property of a layer's content between two values.
  public init<Written: Reel.Animatable>(
    _ keyPath: KeyPath<some Reel.LayerContent, Written> & Sendable, from: Written? = nil, to: Written? = nil,
    by: Written? = nil, duration: Reel.Time? = nil, timing: Reel.Timing = .linear
  ) {
    self.init(Property(keyPath), from: from, to: to, by: by, duration: duration, timing: timing)
  }

  /// Animates a part of a layer's geometry between two values.
  public init<Written: Reel.Animatable>(
    _ property: Property<Written>, from: Written? = nil, to: Written? = nil, by: Written? = nil,
    duration: Reel.Time? = nil, timing: Reel.Timing = .linear
  ) {
    self.init(of: property.target, duration: duration, timing: timing)
    self.from = from.map(Value.init)
    self.to = to.map(Value.init)
    self.by = by.map(Value.init)
  }

  /// Animates a layer's property through keyframes.
  public init<Written: Reel.Animatable>(
    _ keyPath: KeyPath<Reel.Layer, Written> & Sendable, values: [Written], duration: Reel.Time? = nil,
    timing: Reel.Timing = .linear
  ) {
    self.init(Property(keyPath), values: values, duration: duration, timing: timing)
  }

  /// Animates a property of a layer's content through keyframes.
  public init<Written: Reel.Animatable>(
    _ keyPath: KeyPath<some Reel.LayerContent, Written> & Sendable, values: [Written], duration: Reel.Time? = nil,
    timing: Reel.Timing = .linear
  ) {
    self.init(Property(keyPath), values: values, duration: duration, timing: timing)
  }

  /// Animates a part of a layer's geometry through keyframes.
  public init<Written: Reel.Animatable>(
    _ property: Property<Written>, values: [Written], duration: Reel.Time? = nil, timing: Reel.Timing = .linear
  ) {
    self.init(of: property.target, duration: duration, timing: timing)
    self.values = values.map(Value.init)
  }

  /// Moves a layer along a path in its parent.
  public init(along path: Reel.Path, duration: Reel.Time? = nil, timing: Reel.Timing = .linear) {
    self.init(of: Property.position.target, duration: duration, timing: timing)
    self.path = path
  }

  /// Runs animations together. Without a duration, it lasts until the last of them ends.
  public init(group: [Self], duration: Reel.Time? = nil, timing: Reel.Timing = .linear) {
    self.init(of: nil, duration: duration, timing: timing)
    self.group = group
  }

}
