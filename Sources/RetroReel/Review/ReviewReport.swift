import ReelSchema
import ReelSystem

/// A folder that stands alone, and shows each output that a check found stale or missing.
package struct ReviewReport {
  package static let summaryName: String = "summary.md"
  private static let pageName: String = "index.html"
  private static let mark: String = #"<meta name="generator" content="retroreel report">"#
  private static let pictureNames: Set<Substring> = [
    "before.png", "after.png", "difference.png", "before.svg", "after.svg", "motion.gif",
  ]

  /// Of the lines that say when and where an output differs.
  private static let maxLines: Int = 4

  private let items: [(review: ReviewItem, bytes: String)]
  private let headline: String

  init(of reports: [OutputReport]) {
    items = reports.compactMap { report in
      report.review.map { review in
        let change: String? = review.oldByteCount.map {
          "\($0.byteSize) → \(report.byteCount.byteSize) (\(report.byteCount < $0 ? "−" : "+")\(abs(report.byteCount - $0).byteSize))"
        }
        return (review, change ?? report.byteCount.byteSize)
      }
    }
    let failed: Int = reports.count { $0.status == .failed }
    headline =
      "\(items.count) of \(reports.count.counting("output")) out of date"
      + (failed > 0 ? ", and \(failed) could not be drawn" : "")
  }

  /// Throws unless the folder is missing, empty or an earlier report, and no output lies in it.
  static func check(_ folder: String, onlyChecks: Bool, outputs: [String]) throws {
    guard onlyChecks else { throw Diagnostic("\(option: "report") needs \(option: "check")") }
    let names: [String] = names(in: folder)
    let page: [UInt8] =
      names.contains(pageName)
      ? (try? Descriptor(reading: FilePath.asFolder(folder) + pageName).read(upTo: 1024)) ?? [] : []
    let isReport: Bool = page.firstRange(of: mark.utf8) != nil
    let stray: String? = names.first { name in
      !isReport
        || ![pageName, summaryName].contains(name)
          && !(name.first?.isNumber == true && pictureNames.contains(name.drop(while: \.isNumber).dropFirst()))
    }
    let other: String? =
      [.missing, .folder].contains(FileSystem.kind(of: folder))
      ? stray ?? outputs.first { FileSystem.isInside(folder, $0) } : folder
    if let other {
      throw Diagnostic("the report would replace \(folder.quoted), which holds \(other.quoted); name an empty folder")
    }
  }

  func write(to folder: String) throws {
    let pictures: [(name: String, bytes: [UInt8])] = items.indices.flatMap { index in
      items[index].review.pictures.map { ("\(index + 1)-\($0.name)", $0.bytes) }
    }
    let files: [(name: String, bytes: [UInt8])] =
      [(Self.pageName, Array(page.utf8)), (Self.summaryName, Array(summary.utf8))] + pictures
    let base: String = FilePath.asFolder(folder)
    let output = StagedOutput(policy: .replace) { base + files[$0].name }
    let obsolete: Set<String> = Set(Self.names(in: folder)).subtracting(files.map(\.name))
    for (number, file) in files.enumerated() { try output.write(file.bytes, asFile: number) }
    try output.commit { obsolete.map { base + $0 } }
  }

  /// The Finder leaves a file of its own in any folder that it has shown.
  private static func names(in folder: String) -> [String] {
    var names: [String] = []
    FileSystem.forEachName(in: folder) { if ![".", "..", ".DS_Store"].contains($0) { names.append($0) } }
    return names.sorted()
  }

  private var summary: String {
    func escaped(_ text: String) -> String {
      text.printable.map { "\\`*_[]<>|&~$#!@:".contains($0) ? "\\\($0)" : String($0) }.joined()
    }
    let rows: [String] = items.map { "| \(escaped($0.review.path)) | \(escaped($0.review.cause)) | \($0.bytes) |\n" }
    return "### retroreel: \(headline)\n\n"
      + (rows.isEmpty ? "" : "| Output | Cause | Bytes |\n|---|---|---|\n" + rows.joined() + "\n")
  }

  private var page: String {
    let sections: [String] = items.enumerated().map { index, item in
      let lines: [Substring] = item.review.changes?.split(separator: "\n") ?? []
      let details: String =
        lines.prefix(Self.maxLines).joined(separator: "; ")
        + (lines.count > Self.maxLines ? "; and \(lines.count - Self.maxLines) more" : "")
      let figures: [String] = item.review.pictures.map {
        let title: String = FilePath.title(of: $0.name)
        return
          #"<figure class="\#(title)"><figcaption>\#(title)</figcaption><img src="\#(index + 1)-\#($0.name)" alt=""></figure>"#
      }
      return """
        <section>
        <h2>\(item.review.path.escapedForHTML)</h2>
        <p>\(item.review.cause.escapedForHTML) · \(item.bytes)</p>
        <p>\(details.escapedForHTML)</p>
        <div>\(figures.joined())</div>
        </section>
        """
    }
    return """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      \(Self.mark)
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>\(headline)</title>
      <style>
      :root { color-scheme: light dark }
      body { margin: 0 auto; max-width: 1280px; padding: 24px 16px; font: 15px/1.4 Inter, system-ui, sans-serif }
      section { margin-top: 20px; padding: 16px; border: 1px solid #8884; border-radius: 12px }
      h1, h2, p, figure { margin: 0; overflow-wrap: anywhere }
      h2 { font-size: 17px }
      p, figcaption { color: #808088 }
      div { display: grid; grid-template-columns: repeat(3, 1fr); gap: 12px; margin-top: 10px }
      figcaption { font-size: 13px; text-transform: capitalize }
      img { display: block; max-width: 100%; max-height: 70vh; box-shadow: 0 0 0 1px #8884 }
      .motion { grid-column: 1 / -1 }
      </style>
      <h1>\(headline)</h1>
      \(sections.joined(separator: "\n"))
      </html>

      """
  }
}
