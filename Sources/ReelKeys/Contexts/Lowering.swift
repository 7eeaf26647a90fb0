import ReelAssets
import ReelGraphics
import ReelInputs
import ReelLayout
import ReelScene
import ReelSchema

/// What the meaning of a value of the description depends on, and where its problems are reported.
package struct Lowering {
  /// What a preset's top-level keys say to all its layers.
  package struct Environment {
    package var isDark: Bool = false
    package var language: NamedLanguage?
    package var translations: Translations?

    /// Whether a text that says nothing of it is a key of the translations.
    package var localizesAll: Bool = false

    /// Whether `strings` was given and had a problem, which the texts that need it do not repeat.
    package var hasUnreadableStrings: Bool = false

    /// The preset's `duration`, and whether its emitters close their loops there.
    package var loop: (duration: Time?, isSeamless: Bool) = (nil, false)

    /// The `fps` of the outermost preset.
    package var rate: FrameRate?

    /// The presets that hold this one as a layer.
    package var enclosingPresets: [Source] = []

    private var handedDown: [ObjectIdentifier: Any] = [:]

    /// What a layer says to those inside it, by the type of that.
    package subscript<Value>(_: Value.Type) -> Value? {
      get { handedDown[ObjectIdentifier(Value.self)] as? Value }
      set { handedDown[ObjectIdentifier(Value.self)] = newValue }
    }
  }

  /// Where the layer lies among the others.
  package struct Layout {
    package var parentSize: Size = .zero

    /// Where a stack has put the layer about to be lowered, and where the layer being lowered has put its sublayers.
    package var slot: Slot?
    package var sublayerSlots: [Slot] = []

    /// How far down layout has moved the layer, with those around it. Text makes up for the fraction, to stay crisp.
    package var drop: Double = 0

    package init() {}
  }

  /// What the animation being lowered belongs to, and what it changes.
  package struct Animating {
    package var layer: AnimatedLayer?
    package var key: AnimatedKey?

    /// The duration of the enclosing group.
    package var groupDuration: Time?
  }

  package let load: Load
  package var place: Place

  /// Of the layer whose keys are being lowered. Percentages are shares of it.
  package var size: Size = .zero
  package var environment: Environment = Environment()
  package var layout: Layout = Layout()
  package var animating: Animating = Animating()

  /// The context of a new pass, over a description that was decoded from `origin`.
  package init(origin: Origin, files: InputFiles, log: DiagnosticLog) {
    load = Load(files: files, log: log)
    place = Place(of: origin.node)
  }

  package var log: DiagnosticLog { load.log }
  package var language: NamedLanguage? { environment.language }
  package var isRightToLeft: Bool { language?.value.isRightToLeft == true }

  /// The context of the value of a key.
  package subscript(key: String) -> Lowering { with { $0.place = place[key] } }

  /// The context of an item of a list.
  package subscript(index: Int) -> Lowering { with { $0.place = place[index] } }

  package func with(_ change: (inout Lowering) -> Void) -> Lowering {
    var changed: Lowering = self
    change(&changed)
    return changed
  }

  package func problem(_ message: String) -> Diagnostic { place.problem(message) }

  package func report(_ severity: Diagnostic.Severity, _ message: String) {
    log.report(place.problem(message, severity: severity))
  }

  /// The number, if it is inside `range`.
  package func checked(_ number: Double, in range: ClosedRange<Double>) throws -> Double {
    guard range.contains(number) else { throw problem(range.refusal(of: number.plain)) }
    return number
  }

  /// The file of this name. It is relative to the text that holds the name, or if Swift code set it, to the working folder.
  package func file(named name: String) -> FileReference {
    FileReference(name: name, location: place.node.flatMap { $0.written == name ? $0.location : nil })
  }

  /// Runs `work`, and turns an asset's failure into a problem here whose sentence begins with `subject`.
  package func reading<Value>(_ subject: String, _ work: () throws -> Value) throws -> Value {
    do {
      return try place.locating(work)
    } catch let error as AssetError {
      throw problem("\(subject) \(error.cause)")
    }
  }

  /// Each level of stacks may measure what it holds several times, so deep ones could go on for ever.
  package func countMeasurement() throws {
    load.measurementCount += 1
    guard load.measurementCount > Load.maxMeasurements else { return }
    let message: String =
      "these stacks need more than the limit of \(Load.maxMeasurements.grouped) measurements; give some a size"
    throw load.measurementCount == Load.maxMeasurements + 1 ? problem(message) : AlreadyReported()
  }

  /// Counts layers towards the limit.
  package func count(layers added: Int) throws {
    let wasWithinLimit: Bool = load.layerCount <= Load.maxLayers
    load.layerCount = min(load.layerCount + added, 2 * Load.maxLayers)
    guard load.layerCount > Load.maxLayers else { return }
    throw wasWithinLimit ? problem(Load.tooManyLayers) : AlreadyReported()
  }
}
