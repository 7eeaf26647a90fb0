import ReelAssets
import ReelSchema

extension Node {
  /// Runs `work`, and turns an asset's failure into a problem here whose sentence begins with `subject`.
  func naming<Value>(_ subject: String, _ work: () throws -> Value) throws -> Value {
    do {
      return try work()
    } catch let error as AssetError {
      throw problem("\(subject) \(error.cause)")
    }
  }
}
