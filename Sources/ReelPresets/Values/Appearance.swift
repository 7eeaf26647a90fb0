/// Which of a colour's two forms is shown.
package enum Appearance: String, CaseIterable, Sendable {
  case light
  case dark
}
