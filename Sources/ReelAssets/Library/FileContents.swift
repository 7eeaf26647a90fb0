import ReelGraphics
import ReelSystem

/// The bytes of an input that are needed again after loading.
package struct FileContents: Sendable {
  /// As errors call it.
  let name: String
  private let byteCount: Int

  /// Nil where they are read again from the path `name`.
  private let kept: [UInt8]?

  package init(_ bytes: [UInt8], name: String, isKept: Bool) {
    self.name = name
    byteCount = bytes.count
    kept = isKept ? bytes : nil
  }

  func read() throws -> [UInt8] { try kept ?? Descriptor(reading: name).read(upTo: byteCount) }

  /// Runs `work`, and gives its failure this file's name.
  func naming<Value>(_ work: () throws -> Value) throws -> Value { try UnreadableInput.naming(name, work) }
}

extension UnreadableInput {
  static func naming<Value>(_ name: String, _ work: () throws -> Value) throws -> Value {
    do {
      return try work()
    } catch let error as AssetError {
      throw UnreadableInput(name: name, cause: error.cause)
    } catch let error as OperationError {
      throw UnreadableInput(name: name, cause: "cannot be read: \(error)")
    } catch let error as SystemError where error.path == name {
      throw UnreadableInput(name: name, cause: "can no longer be read: \(error.cause)")
    }
  }
}
