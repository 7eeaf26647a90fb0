import ReelLibc

/// A failed call to the system, with the file that it was about.
package struct SystemError: Error, CustomStringConvertible {
  package let action: String
  package let path: String
  private let code: Int32

  package init(_ action: String, _ path: String, code: Int32? = nil) {
    self.action = action
    self.path = path
    self.code = code ?? errno
  }

  package var isAboutMissingFile: Bool { code == ENOENT }

  /// Such as "No space left on device".
  package var cause: String { String(cString: strerror(code)) }

  package var description: String { "cannot \(action) '\(path)': \(cause)" }
}
