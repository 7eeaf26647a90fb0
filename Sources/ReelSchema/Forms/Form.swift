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

  /// Whether any text is a value of it.
  package var takesText: Bool {
    switch self {
    case .text: true
    case .oneOf(let forms): forms.contains(where: \.takesText)
    default: false
    }
  }
}

/// A key, as its documentation shows it.
package struct KeyDescription: Sendable {
  package let name: String
  package let form: Form
  package let isRequired: Bool

  /// The property of the description that holds its value; nil for a key that edits the document, such as `vars`.
  package let property: (AnyKeyPath & Sendable)?

  /// Few runs need these, so they are worked out on demand.
  private let makeHelp: @Sendable () -> String
  private let makeDefault: @Sendable () -> String?

  package init(
    name: String, form: Form, isRequired: Bool, property: (AnyKeyPath & Sendable)?,
    help: @escaping @Sendable () -> String, defaultValue: @escaping @Sendable () -> String?
  ) {
    self.name = name
    self.form = form
    self.isRequired = isRequired
    self.property = property
    (makeHelp, makeDefault) = (help, defaultValue)
  }

  package var help: String { makeHelp() }

  /// As it would be written in a file.
  package var defaultValue: String? { isRequired ? nil : makeDefault() }
}
