import ReelGraphics
import ReelSystem
import Synchronization

/// Lays text out, once for each distinct text and box. Any thread may ask: each gets Pango's objects to itself.
package final class Typesetter: Sendable {
  #if Text
    package static let isAvailable: Bool = true

    private struct Request: Hashable {
      let runs: [StyledRun]
      let box: TextBox
    }

    /// In glyphs, of about 100 bytes each.
    private static let cacheBudget: Int = 400_000

    /// A map for each set of font files, so that a text's fallbacks never depend on the other texts of a batch.
    private let maps: Mutex<[[FontFace]: Pool<FontMap>]> = Mutex([:])
    private let layouts: Mutex<BoundedCache<Request, TextLayout>> = Mutex(BoundedCache(budget: cacheBudget))

    /// There is at least one run.
    package func layout(_ runs: [StyledRun], in box: TextBox) throws -> TextLayout {
      let request = Request(runs: runs, box: box)
      if let known = layouts.withLock({ $0[request] }) { return known }
      let layout: TextLayout = try pool(for: runs.map(\.style.font)).withTool { fonts in
        let paragraphs: [MeasuredParagraph] = try Self.paragraphs(of: runs).map {
          MeasuredParagraph(try Paragraph($0, fonts: fonts))
        }
        return try LineSetter(LinePlan(paragraphs, in: box), of: paragraphs, fonts: fonts).layout
      }
      layouts.withLock { $0.insert(layout, for: request, cost: layout.lines.reduce(0) { $0 + 1 + $1.glyphs.count }) }
      return layout
    }

    /// Throws if the font cannot be used. If another stands in, the result is the rest of a sentence that says why.
    package func substitution(for font: FontRequest) throws -> String? {
      try pool(for: [font]).withTool { try $0.substitution(for: font) }
    }

    private func pool(for fonts: [FontRequest]) -> Pool<FontMap> {
      let faces: [FontFace] = fonts.compactMap(\.face).reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
      return maps.withLock { maps in
        let pool: Pool<FontMap> = maps[faces] ?? Pool { FontMap(adding: faces) }
        maps[faces] = pool
        return pool
      }
    }

    private static func paragraphs(of runs: [StyledRun]) -> [[StyledRun]] {
      var paragraphs: [[StyledRun]] = [[]]
      for run in runs {
        for (index, part) in run.text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).enumerated()
        {
          if index > 0 { paragraphs.append([]) }
          paragraphs[paragraphs.count - 1].append(StyledRun(String(part), style: run.style))
        }
      }
      return paragraphs
    }
  #else
    package static let isAvailable: Bool = false

    package func layout(_ runs: [StyledRun], in box: TextBox) throws -> TextLayout {
      throw AssetError(missingTrait: "Text")
    }

    package func substitution(for font: FontRequest) throws -> String? { throw AssetError(missingTrait: "Text") }
  #endif

  package init() {}
}
