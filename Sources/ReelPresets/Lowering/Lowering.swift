import ReelAssets
import ReelGraphics
import ReelLottie
import ReelScene
import ReelSchema

/// What the meaning of a value of the description depends on, and where its problems are reported.
package struct Lowering {
  let load: Load
  package var place: Place
  var appearance: Reel.Appearance
  var language: NamedLanguage?
  var translations: Translations?

  /// Whether `strings` was given and had a problem, which the texts that need it do not repeat.
  var hasUnreadableStrings: Bool = false

  /// Of the layer whose keys are being lowered, and of its parent. Percentages are shares of the first.
  var size: Size = .zero
  var parentSize: Size = .zero

  /// Where a stack has put the layer about to be lowered, and where the layer being lowered has put its sublayers.
  var slot: Slot?
  var sublayerSlots: [Slot] = []

  /// How far down layout has moved the layer, with those around it. Text makes up for the fraction, to stay crisp.
  var layoutDrop: Double = 0

  /// What the animations being lowered belong to, and what the current one changes.
  var animatedLayer: AnimatedLayer?
  var animatedKey: AnimatedKey?

  /// The preset's `duration`, and whether its emitters close their loops there.
  var loop: (duration: Time?, isSeamless: Bool) = (nil, false)

  /// The duration of the enclosing group of animations.
  var groupDuration: Time?

  /// The presets that hold this one as a layer.
  var enclosingPresets: [Source] = []

  /// The context of a new pass, over a description that was decoded from `origin`.
  package init(origin: Origin, files: InputFiles, log: ProblemLog, appearance: Reel.Appearance = .light) {
    self.appearance = appearance
    load = Load(files: files, log: log)
    place = Place(of: origin.node)
  }

  package var log: ProblemLog { load.log }

  var isRightToLeft: Bool { language?.value.isRightToLeft == true }

  /// The context of the value of a key.
  package subscript(key: String) -> Lowering { with { $0.place = place[key] } }

  /// The context of an item of a list.
  subscript(index: Int) -> Lowering { with { $0.place = place[index] } }

  func with(_ change: (inout Lowering) -> Void) -> Lowering {
    var changed: Lowering = self
    change(&changed)
    return changed
  }

  package func problem(_ message: String) -> Problem { place.problem(message) }

  func report(_ severity: Problem.Severity, _ message: String) {
    log.report(place.problem(message, severity: severity))
  }

  /// The number, if it is inside `range`.
  package func checked(_ number: Double, in range: ClosedRange<Double>) throws -> Double {
    guard range.contains(number) else { throw problem(range.refusal(of: place.node?.text?.quoted ?? number.plain)) }
    return number
  }

  /// The file of this name, which is relative to the text that holds the name.
  func file(named name: String) -> FileReference { FileReference(name: name, location: place.node?.location) }

  /// Runs `work`, and turns an asset's failure into a problem here whose sentence begins with `subject`.
  func reading<Value>(_ subject: String, _ work: () throws -> Value) throws -> Value {
    do {
      return try place.claiming(work)
    } catch let error as AssetError {
      throw problem("\(subject) \(error.cause)")
    }
  }

  /// Each level of stacks may measure what it holds several times, so deep ones could go on for ever.
  func countMeasurement() throws {
    load.measurementCount += 1
    guard load.measurementCount > Load.mostMeasurements else { return }
    let message: String =
      "these stacks need more than the limit of \(Load.mostMeasurements.grouped) measurements; give some a size"
    throw load.measurementCount == Load.mostMeasurements + 1 ? problem(message) : AlreadyReported()
  }

  /// Counts layers towards the limit.
  func count(layers added: Int) throws {
    let wasWithinLimit: Bool = load.layerCount <= Load.mostLayers
    load.layerCount = min(load.layerCount + added, 2 * Load.mostLayers)
    guard load.layerCount > Load.mostLayers else { return }
    throw wasWithinLimit ? problem(Load.tooManyLayers) : AlreadyReported()
  }
}
