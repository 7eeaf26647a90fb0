/// Work that failed for a cause other than a system call's: in an encoder, in ffmpeg, or at a format's limit.
package struct OperationError: Error, CustomStringConvertible {
  package let description: String

  package init(_ description: String) {
    self.description = description
  }
}
