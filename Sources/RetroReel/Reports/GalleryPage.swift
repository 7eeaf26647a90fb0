import ReelGraphics
import ReelSchema
import ReelSystem

/// One static page that shows every output on light and on dark.
enum GalleryPage {
  static func html(for reports: [OutputReport], at path: String) -> String {
    let folder: String = FilePath.folder(of: path)
    let total: Int = reports.reduce(0) { $0 + $1.byteCount }
    return """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Gallery</title>
      <style>
      \(style)
      </style>
      <header><h1>Gallery</h1><p>\(reports.count.counting("output")) · \(total.byteSize)</p></header>
      <main>
      \(reports.map { card(for: $0, from: folder) }.joined(separator: "\n"))
      </main>
      </html>

      """
  }

  private static func card(for report: OutputReport, from folder: String) -> String {
    let source: String = address(of: report.preview, from: folder)
    let size: String = "width=\"\(report.pointSize.width)\" height=\"\(report.pointSize.height)\""
    let picture: String =
      switch report.format {
      case _ where report.status == .failed: "<em>This export failed.</em>"
      case "mp4", "webm": "<video src=\"\(source)\" \(size) autoplay loop muted playsinline></video>"
      case "mov", "raw": "<em>A browser cannot show this format.</em>"
      case "sheet": "<img src=\"\(source)\" alt=\"\" loading=\"lazy\">"
      default: "<img src=\"\(source)\" \(size) alt=\"\" loading=\"lazy\">"
      }
    let isWide: Bool = report.width > 2 * report.height
    return """
      <figure\(isWide ? " class=\"wide\"" : "")>
      <div class="light">\(picture)</div><div class="dark">\(picture)</div>
      <figcaption><a href="\(source)">\(report.path.escapedForHTML)</a><span>\(report.details)</span></figcaption>
      </figure>
      """
  }

  private static func address(of path: String, from folder: String) -> String {
    FilePath.relative(path, toFolder: folder).utf8.map { byte in
      let character = Character(Unicode.Scalar(byte))
      let isPlain: Bool = character.isASCII && (character.isLetter || character.isNumber || "/.-_@".contains(character))
      return isPlain ? String(character) : "%" + Int(byte).digits(atLeast: 2, radix: 16)
    }.joined()
  }

  private static let style: String = """
    :root { color-scheme: light dark; --page: #f4f4f6; --card: #fff; --line: #0002; --soft: #6c6c72 }
    @media (prefers-color-scheme: dark) { :root { --page: #0c0c0e; --card: #222226; --line: #fff2; --soft: #a0a0a8 } }
    body { margin: 0 auto; max-width: 1400px; padding: 24px 16px; background: var(--page) }
    body { font: 15px/1.4 Inter, system-ui, sans-serif }
    h1 { margin: 0; font-size: 28px }
    header p { margin: 2px 0 20px; color: var(--soft) }
    main { display: grid; gap: 16px; grid-template-columns: repeat(auto-fill, minmax(min(100%, 420px), 1fr)) }
    figure { display: grid; grid-template: 1fr auto / 1fr 1fr; margin: 0; overflow: hidden; background: var(--card) }
    figure { border-radius: 12px; box-shadow: 0 0 0 1px var(--line) }
    figure.wide { grid-template: 1fr 1fr auto / 1fr }
    figure div { display: flex; align-items: center; justify-content: center; min-width: 0; padding: 16px }
    .light { background: #fff; color: #555 }
    .dark { background: #161618; color: #aaa }
    img, video { max-width: 100%; height: auto }
    figcaption { grid-column: 1 / -1; padding: 10px 14px; border-top: 1px solid var(--line); overflow-wrap: anywhere }
    figcaption a { color: inherit; font-weight: 600; text-decoration: none }
    figcaption span { display: block; color: var(--soft); font-size: 13px }
    """
}

extension String {
  var escapedForHTML: String {
    printable.unicodeScalars.map { "&<>\"'".unicodeScalars.contains($0) ? "&#\($0.value);" : String($0) }.joined()
  }
}
