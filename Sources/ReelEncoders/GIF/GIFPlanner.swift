import ReelGraphics
import ReelSystem

/// Follows what a viewer shows, and decides each image's area, palette and disposal.
final class GIFPlanner {
  /// A distinct picture, as its patch, and the frames of the clock for which it lasts.
  typealias Run = DistinctFrames<Bitmap>.Run

  /// The memory for the pictures that are looked ahead to. A large canvas gets fewer, but always one.
  private static let lookAheadBytes: Int = 16 << 20

  private let palettes: PaletteChooser
  private let compressor: ImageCompressor
  private let quality: GIFQuality
  private let dithers: Bool

  /// The picture as it was drawn, and the viewer's.
  private var drawn: Canvas = Canvas()
  let shown: Bitmap

  /// What the viewer clears before the next image. `shown` keeps those colours, so that still pixels come back alike.
  private var erased: PixelRect = .empty
  private var isFirst: Bool = true
  private var isShownExactly: Bool = true

  init(canvas: PixelRect, palettes: PaletteChooser, quality: GIFQuality, dithers: Bool, workers: Workers) {
    self.palettes = palettes
    self.quality = quality
    self.dithers = dithers
    compressor = ImageCompressor(workers: workers)
    drawn.take(Bitmap(canvas, filledWith: .clear))
    shown = Bitmap(canvas, filledWith: .clear)
  }

  /// How many later pictures it wants to be given.
  var lookAheadDepth: Int {
    (Self.lookAheadBytes / (shown.bounds.area * MemoryLayout<Pixel>.stride)).clamped(to: 1...quality.lookAheadDepth)
  }

  private var reference: Bitmap { drawn.picture }

  /// The image that takes the viewer to the next picture; nil if what it shows will do.
  ///
  /// `next` is what is shown after this picture, if anything is that could have holes.
  func image(for run: Run, later: [Run], next: Bitmap?) async throws -> GIFImage? {
    let patch: Bitmap = run.item
    let duration: Int = run.frames.count
    let replaced: Bitmap = patch.bounds == reference.bounds ? reference : reference.cropped(to: patch.bounds)
    drawn.take(patch)
    let fewColors: [Pixel]? = quality.isExactWherePossible ? reference.fewColors(busiest: patch.bounds) : nil
    let changed: PixelRect =
      fewColors == nil || isShownExactly ? patch.bounds : shown.areaOfDifference(from: reference).union(patch.bounds)
    let opened: PixelRect = next.map(holesOpened) ?? .empty
    let area: PixelRect = changed.union(erased).union(opened)
    isShownExactly = fewColors != nil

    let current: Bitmap = area == patch.bounds ? patch : reference.cropped(to: area)
    let model: CostModel =
      if let fewColors {
        exactModel(for: current, colors: fewColors, duration: duration, later: later)
      } else {
        lossyModel(
          for: current, after: current.overlaid(with: replaced), duration: duration, later: later,
          willBeErased: !opened.isEmpty)
      }
    let written: PixelRect = isFirst ? area : try compressor.areaWorthWriting(of: model, in: area).union(opened)
    let mustErase: Bool = !erased.isEmpty
    let data: [UInt8]? = written.isEmpty ? nil : try await compressor.compress(model, in: written)
    forgetColors(inHolesOf: erased)
    erased = opened.isEmpty ? .empty : written
    isFirst = false

    // Even with nothing to draw, an image must follow for the viewer to clear the last one.
    guard let data else { return mustErase ? try await blankImage(erasing: nil) : nil }
    return GIFImage(area: written, palette: model.palette, data: data, isErasedAfterwards: !opened.isEmpty)
  }

  /// For a picture whose colours fit a palette: whatever the viewer shows wrongly is written again.
  private func exactModel(for current: Bitmap, colors: [Pixel], duration: Int, later: [Run]) -> CostModel {
    CostModel(
      previous: shown.cropped(to: current.bounds), current: current,
      lookAhead: LookAhead(patches: later, tolerance: 0), shown: shown, erased: erased,
      palette: palettes.palette(holding: colors), duration: duration, budget: .exact, dithers: dithers)
  }

  private func lossyModel(
    for current: Bitmap, after previous: Bitmap, duration: Int, later: [Run], willBeErased: Bool
  ) -> CostModel {
    let restored: [Pixel]? = restoredColors(in: current, after: previous)
    let palette: Palette = palettes.palette(
      for: current, changedFrom: restored == nil ? nil : previous, holding: restored ?? [], leavesRoom: willBeErased)
    return CostModel(
      previous: previous, current: current,
      lookAhead: LookAhead(patches: later, tolerance: quality.budget.lookAheadTolerance), shown: shown,
      erased: erased, palette: palette, duration: duration, budget: dithers ? quality.budget.dithered : quality.budget,
      dithers: dithers)
  }

  /// What the still pixels showed that the viewer has cleared, and must get back; nil if no palette can hold it.
  private func restoredColors(in current: Bitmap, after previous: Bitmap) -> [Pixel]? {
    var counts = ColorCounts()
    for y in erased.rows {
      let now: Row<Pixel> = current.row(y, erased.columns)
      let before: Row<Pixel> = previous.row(y, erased.columns)
      shown.row(y, erased.columns).forEachRun { color, run in
        if run.contains(where: { now[$0] == before[$0] && now[$0] != .clear }) { counts.add(color, count: 1) }
      }
      if counts.entries.count > Palette.maxColors { return nil }
    }
    return counts.entries.map(\.color)
  }

  func blankImage(erasing area: PixelRect?) async throws -> GIFImage {
    let covered: PixelRect = area ?? PixelRect(width: 1, height: 1)
    let data: [UInt8] = try await compressor.blank(covered, palette: palettes.global)
    return GIFImage(area: covered, palette: palettes.global, data: data, isErasedAfterwards: area != nil)
  }

  /// Around the pixels that are opaque now and clear after `next`. Only disposal can make such a hole.
  private func holesOpened(by next: Bitmap) -> PixelRect {
    guard !next.isOpaque else { return .empty }
    let area: PixelRect = next.bounds
    return area.rows.reduce(.empty) { found, y in
      let now: Row<Pixel> = reference.row(y, area.columns)
      let then: Row<Pixel> = next.row(y)
      func opens(_ x: Int) -> Bool { then[x] == .clear && now[x] != .clear }
      guard let first = now.indices.first(where: opens), let last = now.indices.last(where: opens) else { return found }
      return found.union(PixelRect(columns: area.minX + first..<area.minX + last + 1, rows: y..<y + 1))
    }
  }

  private func forgetColors(inHolesOf area: PixelRect) {
    for y in area.rows {
      let now: Row<Pixel> = reference.row(y, area.columns)
      let seen: Row<Pixel> = shown.row(y, area.columns)
      for x in now.indices where now[x] == .clear { seen[x] = .clear }
    }
  }
}

extension Plane where Element == Pixel {
  /// A bitmap that covers this one's bounds, with the pixels of `patch` where it has any.
  fileprivate func overlaid(with patch: Bitmap) -> Bitmap {
    guard patch.bounds.intersection(bounds) != bounds else { return patch }
    guard !patch.bounds.intersection(bounds).isEmpty else { return self }
    let result: Bitmap = cropped(to: bounds)
    result.copy(from: patch)
    return result
  }
}
