import ReelAssets
import ReelGraphics
import ReelInputs
import ReelKeys
import ReelLayout
import ReelScene
import ReelSchema

/// Text that is ready to be laid out, in a frame that is still to be found.
struct StyledText: Sizing {
  /// More than fits any canvas, and few enough to shape in a second.
  private static let maxCharacters: Int = 50_000

  /// What a counter shows for a number.
  private let runsForNumber: (@Sendable (Double) throws -> [StyledRun])?

  /// With a counter's longest value, for which it is fitted so that its size holds still while it counts.
  private let longestRuns: [StyledRun]
  private let blank: TextContent
  private let fitting: TextFitting
  private let context: Lowering

  /// `content` has the layer's own keys. The context is the text's.
  init(
    _ runs: [StyledRun], counting runsForNumber: (@Sendable (Double) throws -> [StyledRun])? = nil,
    content: TextContent,
    fitting: TextFitting = TextFitting(), _ context: Lowering
  ) throws {
    longestRuns = runs
    guard longestRuns.reduce(0, { $0 + $1.text.utf8.count }) <= 4 * Self.maxCharacters,
      longestRuns.reduce(0, { $0 + $1.text.count }) <= Self.maxCharacters
    else {
      throw context.problem("this text is longer than the limit of \(Self.maxCharacters.grouped) characters")
    }
    self.runsForNumber = runsForNumber
    self.fitting = fitting
    self.context = context

    blank = content
  }

  var yields: Bool { fitting.yields }

  /// In whole points, unless that is more than there is room for.
  func size(for proposal: Proposal) throws -> Size {
    let layout: TextLayout = try layout(in: fitting.box(of: proposal.limits, fontSize: blank.fontSize))
    func side(_ ems: Double, room: Double) -> Double {
      let points: Double = max(0, ems * blank.fontSize * layout.scale)
      return points <= room + 1e-6 ? min(points.rounded(.up), room) : points.rounded(.up)
    }
    return Size(
      side(layout.size.width, room: proposal.limits.width), side(layout.size.height, room: proposal.limits.height))
  }

  func content(in size: Size) throws -> TextContent {
    var box: TextBox = fitting.box(of: size, fontSize: blank.fontSize)
    let layout: TextLayout = try layout(in: box)
    fitting.report(layout, fontSize: blank.fontSize, in: size, context)
    var content: TextContent = blank
    content.layoutForNumber = { _ in layout }
    if let runsForNumber {
      box.scales = box.scales.lowerBound...layout.scale
      // The fonts have been opened and ICU has been loaded, which is all that can fail.
      content.layoutForNumber = { [box, typesetter] number in
        (try? typesetter.layout(runsForNumber(number), in: box)) ?? layout
      }
    }
    content.alignBaseline(inHeight: size.height, below: context.layout.drop)
    return content
  }

  private var typesetter: Typesetter { context.load.files.typesetter }

  private func layout(in box: TextBox) throws -> TextLayout {
    try context.reading("the font") { try typesetter.layout(longestRuns, in: box) }
  }
}
