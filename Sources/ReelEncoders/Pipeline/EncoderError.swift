/// A failure that is the encoder's own, and not the system's.
package struct EncoderError: Error, CustomStringConvertible {
  package let description: String

  package init(_ description: String) {
    self.description = description
  }
}
