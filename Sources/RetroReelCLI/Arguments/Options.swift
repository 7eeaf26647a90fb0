import RetroReel

/// The options that only the program has; the others come from the keys that they set.
extension Option {
  static let help: Option = Option("help", letter: "h", "Shows this help.")
  static let quiet: Option = Option("quiet", letter: "q", "Shows only errors and warnings.")
  static let json: Option = Option("json", "Prints a report as JSON on standard output.")
  static let watch: Option = Option(
    "watch", "Exports again whenever a preset, a parent, an image or a font file changes.")
  static let depfile: Option = Option(
    "depfile", value: "FILE", "Writes Make rules that name every file that was read.")
  static let gallery: Option = Option(
    "gallery", value: "FILE", "Writes one HTML page that shows every output.")
}
