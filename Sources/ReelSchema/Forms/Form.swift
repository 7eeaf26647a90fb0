/// What may be written for a key; the source of the JSON Schema and of the reference.
package indirect enum Form: Sendable {
  case number(ClosedRange<Double>)
  case integer(ClosedRange<Int>)
  case boolean
  case text
  case choice([String])
  case list(Form, count: ClosedRange<Int>)
  case record([KeyDescription])

  /// A map whose keys the user chooses.
  case dictionary(Form)
  case oneOf([Form])

  /// A form that is described once under this name, such as "color".
  case named(String)
  case anything
}

/// A key, as its documentation shows it.
package struct KeyDescription: Sendable {
  package let name: String
  package let form: Form
  package let help: String

  /// As it would be written in a file.
  package let defaultValue: String?
  package let isRequired: Bool

  /// The property of the description that holds its value; nil for a key that edits the document, such as `vars`.
  package let property: (AnyKeyPath & Sendable)?

  package init(
    name: String, form: Form, help: String, defaultValue: String?, isRequired: Bool, property: (AnyKeyPath & Sendable)?
  ) {
    self.name = name
    self.form = form
    self.help = help
    self.defaultValue = defaultValue
    self.isRequired = isRequired
    self.property = property
  }
}
