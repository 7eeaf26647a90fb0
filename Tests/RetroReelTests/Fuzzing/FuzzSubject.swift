import Foundation
import ReelInputs
import ReelSchema

/// A kind of text that one of our own parsers reads, with samples of it and a preset that leads there.
enum FuzzSubject: UInt8, CaseIterable {
  case preset, lottie, strings, stringsDictionary, catalog, specifiers, table, json, expression, edits, lock

  /// Three seconds of a bar that moves over 16 x 16 pixels.
  private static let footage = Array(
    Data(
      base64Encoded: """
        R0lGODlhEAAQAPECAAAAAP///wD/AAAAACH/C05FVFNDQVBFMi4wAwEAAAAh+QQFZAACACwAAAAAEAAQAAACHowDqZuHDB2MZzJp
        Fc5gZ2+Bk0gZXFOd5JVy6/IqBQAh+QQFZAACACwAAAAACAAQAAACGIQRGYfKug58TlYzbaJbR3w1HTiKn8kFBQAh+QQFZAACACwE
        AAAACAAQAAACGIQRGYfKug58TlYzbaJbR3w1HTiKn8kFBQA7
        """, options: .ignoreUnknownCharacters) ?? Data())

  private static let plural = """
    <?xml version="1.0" encoding="UTF-8"?><!DOCTYPE plist><plist version="1.0"><dict><key>a</key><dict>
    <key>NSStringLocalizedFormatKey</key><string>%1$#@days@ &amp; %2$@ <![CDATA[<b>]]>&#233;</string><!-- why -->
    <key>days</key><dict><key>NSStringFormatSpecTypeKey</key><string>NSStringPluralRuleType</string>
    <key>NSStringFormatValueTypeKey</key><string>d</string><key>one</key><string>%d day</string>
    <key>other</key><string>%d days</string></dict></dict></dict></plist>
    """

  private static let catalogText = """
    {"sourceLanguage": "en", "strings": {"a": {"localizations": {"en": {"stringUnit": {"value": "%#@n@ of %2$@"},
    "substitutions": {"n": {"argNum": 1, "formatSpecifier": "lld", "variations": {"plural": {
    "one": {"stringUnit": {"value": "%arg day"}}, "other": {"stringUnit": {"value": "%arg days"}}}}}}}}}}}
    """

  private static let lockText = """
    {"version": 1, "outputs": {"f_%03d.png": {"digest": "a", "job": "b", "inputs": {"../a.gif": "c"}, "warnings": ["d"],
    "retroreel": "2.0.0", "format": "png", "width": 1, "height": 1, "scale": 1.5, "frames": 1, "bytes": 0}}}
    """

  var samples: [String] {
    switch self {
    case .preset: Self.examples + BuiltIns.names.compactMap { BuiltIns.source(named: $0)?.text }
    case .lottie:
      LottieSamples.all.map(\.json) + [String(decoding: BuiltIns.files["assets/tab-icons.json"] ?? [], as: UTF8.self)]
    case .strings: [#"/* A */ "a" = "b\n\U00e9\" %d";\#n// C\#nc = d; "e";"#]
    case .stringsDictionary: [Self.plural]
    case .catalog: [Self.catalogText]
    case .specifiers:
      ["%lld of %2$@: %3$08.2f%%", "%-5d %@ %+.3g", "%1$x %1$'5u ^[%1$d day](inflect: true)", "%.2e %#@a@ %*d"]
    case .table:
      ["title,n\n\"a, \"\"b\"\"\",1.5\nc,2\n", "Report\n\ntitle;n\r\na;1 200,5\r\n", "\u{FEFF}n\ttitle\n3\t\n"]
    case .json: [#"[{"title": "a", "n": 1.5}, {"n": 2, "more": [null, true]}]"#]
    case .expression:
      [
        "${(index + 1) * 100 / max(1, rows.1.n) % 7}%", "$rows.0.title: ${min(rows.0.n, -2.5)} $${kept}",
        "${item.title}${item.n - index}",
        #"${if(not item["n"] >= 1 and count(rows) != 2 or item.title == "a", sum(rows.n), 3)}"#,
        "${rows[index].n * round(sin(width / 3)) + random(height)}",
      ]
    case .edits:
      [
        "{cut: 0.5..1}, {speed: 4, during: 2..}, {hold: 0.5, at: 1.2}, {zoom: [2, 2, 50%, 8], during: 1..2}",
        "{tap: [3, 4], at: 1}, {swipe: [[1, 2], [9, 9]], at: 2, duration: 0.3}, {click: [50%, 5], at: 0.5}",
        "auto, {caption: a, during: 1..2}, {arrow: [9, 9], text: b}, {spotlight: [1, 1, 9, 9]}, {redact: [0, 0, 9, 9]}",
      ]
    case .lock: [Self.lockText]
    }
  }

  private static let examples: [String] = {
    let folder = projectFolder.appending(path: "docs")
    let pages = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).filter {
      $0.hasSuffix(".md")
    }
    return pages.sorted().compactMap { try? String(contentsOf: folder.appending(path: $0), encoding: .utf8) }
      .flatMap { $0.matches(of: /```yaml\n((?s).*?)```/).map { String($0.output.1) } }
  }()

  /// `p.yaml` and the files that it names; for a lock, that alone.
  func files(holding bytes: [UInt8]) -> [String: [UInt8]] {
    let text = String(decoding: bytes, as: UTF8.self)
    let quoted = "'\(text.replacing("'", with: "''"))'"
    func files(_ layer: String, _ keys: String = "", beside name: String? = nil, _ content: [UInt8]? = nil) -> [String:
      [UInt8]]
    {
      var files = ["p.yaml": Array(RetroReelTests.preset(layer, keys).utf8)]
      if let name { files[name] = content ?? bytes }
      return files
    }
    func translated(by name: String) -> [String: [UInt8]] {
      files("{type: text, text: a, localized: true, arguments: [3, b]}", "strings: \(name)", beside: name)
    }
    func rows(in name: String) -> [String: [UInt8]] {
      files("{forEach: $rows, cornerRadius: $item.n}", "data: {rows: \(name)}", beside: name)
    }
    let expressionKey = ["type: text, text", "cornerRadius", "if"][bytes.count % 3]
    return switch self {
    case .preset: ["p.yaml": bytes]
    case .lottie: files("{type: lottie, file: a.json}", beside: "a.json")
    case .strings: translated(by: "a.strings")
    case .stringsDictionary: translated(by: "a.stringsdict")
    case .catalog: translated(by: "a.xcstrings")
    case .specifiers: files("{type: text, text: \(quoted), arguments: [3, b, -1.5]}")
    case .table: rows(in: "a.csv")
    case .json: rows(in: "a.json")
    case .expression:
      files("{forEach: $rows, \(expressionKey): \(quoted)}", "vars: {rows: [{title: a, n: 1}, {title: b, n: 0}]}")
    case .edits: files("{type: video, file: a.gif, edits: [\(text)]}", beside: "a.gif", Self.footage)
    case .lock: ["m.lock": bytes]
    }
  }
}
