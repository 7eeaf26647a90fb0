/// A BCP 47 tag, such as `de`, `pt-BR` or `zh-Hans`.
package struct Language: Hashable, Sendable {
  private static let rightToLeftLanguages: Set<String> = [
    "ar", "he", "iw", "fa", "ur", "ps", "sd", "ug", "yi", "dv", "ckb",
  ]
  private static let rightToLeftScripts: Set<String> = ["arab", "hebr", "thaa", "syrc", "nkoo", "adlm"]
  private static let traditionalChineseRegions: Set<String> = ["tw", "hk", "mo"]

  /// Codes that name one language, of which Xcode and Android each use another.
  private static let synonyms: [String: String] = ["no": "nb", "iw": "he", "in": "id", "tl": "fil"]

  /// In lower case, with the script that Chinese implies.
  private let subtags: [String]

  /// Nil for text that is no tag. `de_CH` is read as `de-CH`.
  package init?(_ tag: String) {
    var parts: [String] = tag.lowercased().split(omittingEmptySubsequences: false) { "-_".contains($0) }.map(
      String.init)
    guard (2...3).contains(parts[0].count), parts[0].allSatisfy(\.isLetter),
      parts.allSatisfy({ (1...8).contains($0.count) && $0.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) } })
    else { return nil }
    parts[0] = Self.synonyms[parts[0]] ?? parts[0]
    if parts[0] == "zh", !parts.contains("hans"), !parts.contains("hant") {
      parts.insert(parts.contains(where: Self.traditionalChineseRegions.contains) ? "hant" : "hans", at: 1)
    }
    subtags = parts
  }

  package var tag: String { subtags.joined(separator: "-") }

  package var isRightToLeft: Bool {
    script.map(Self.rightToLeftScripts.contains) ?? Self.rightToLeftLanguages.contains(subtags[0])
  }

  /// Whether the other is a form of this language, in its script or in none that is named.
  package func canRead(_ other: Language) -> Bool {
    other.subtags[0] == subtags[0] && (script == nil || other.script == nil || other.script == script)
  }

  /// Fontconfig knows Chinese by its regions.
  var fontconfigTag: String {
    guard subtags[0] == "zh" else { return subtags[0] }
    return script == "hans" ? "zh-cn" : subtags.contains("hk") || subtags.contains("mo") ? "zh-hk" : "zh-tw"
  }

  /// The families that have its forms of Han characters. Each of them claims all five languages, so Fontconfig cannot tell.
  var hanFamilies: [String] {
    let regions: [String: String] = ["zh-cn": "SC", "zh-tw": "TC", "zh-hk": "HK", "ja": "JP", "ko": "KR"]
    return regions[fontconfigTag].map { ["Noto Sans CJK \($0)", "Noto Sans \($0)"] } ?? []
  }

  private var script: String? { subtags.dropFirst().first { $0.count == 4 && $0.allSatisfy(\.isLetter) } }
}
