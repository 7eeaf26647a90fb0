/// The optional features of the package.
package enum Traits {
  /// The rest of a sentence about something that needs a trait which is off.
  package static func absence(of trait: String) -> String {
    "needs the package trait '\(trait)', which this build leaves out; build retroreel with its default traits"
  }
}
