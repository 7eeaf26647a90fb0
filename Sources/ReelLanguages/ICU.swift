import ReelSchema
import ReelSystem

#if Text
  import CICU
#endif

/// The Unicode Consortium's rules for numbers, plurals and languages.
package enum ICU {
  /// Whole numbers are exact up to here.
  package static let numbers: ClosedRange<Double> = -1e15...1e15

  #if Text
    private static let isLoaded: Bool = reel_icu_load()
  #endif

  /// A number in a language's own way but with Latin digits, and the plural category of it as it is shown.
  ///
  /// Halves round away from zero. `options` are further words of an ICU number skeleton.
  package static func format(_ number: Double, decimals: Int, options: String = "", in language: String) throws -> (
    text: String, category: String
  ) {
    #if Text
      try load()
      let precision: String = decimals == 0 ? "precision-integer" : "." + String(repeating: "0", count: decimals)
      let sign: String = options.contains("sign-") ? "" : "sign-negative"
      var text: [CChar] = Array(repeating: 0, count: Int(reel_icu_text_capacity))
      var category: [CChar] = text
      guard
        reel_icu_format(
          number, "\(precision) rounding-mode-half-up latin \(sign) \(options)", language, &text, &category)
      else { throw Diagnostic("\(number.plain) cannot be written in \(language.quoted)") }
      func string(_ characters: [CChar]) -> String {
        String(decoding: characters.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
      }
      return (string(text), string(category))
    #else
      throw Diagnostic("a number in a language \(Traits.absence(of: "Text"))")
    #endif
  }

  /// The index of the tag that suits a reader of `language` best; nil if none does.
  package static func bestMatch(for language: String, among tags: [String]) throws -> Int? {
    #if Text
      try load()
      let index = Int(reel_icu_match(language, tags.joined(separator: "\0"), Int32(tags.count)))
      return index < 0 ? nil : index
    #else
      throw Diagnostic("the choice of a translation \(Traits.absence(of: "Text"))")
    #endif
  }

  #if Text
    private static func load() throws {
      guard !isLoaded else { return }
      throw Diagnostic("the ICU library that retroreel was built with is missing; install it, or build retroreel again")
    }
  #endif
}
