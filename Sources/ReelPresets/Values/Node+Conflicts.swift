import ReelGraphics
import ReelScene
import ReelSchema

extension Node {
  /// Throws if this map has both keys.
  package func refuse(_ name: String, beside other: String) throws {
    guard let value = self[name], self[other] != nil else { return }
    throw value.problem("\(name.quoted) does not go with \(other.quoted); remove one of them")
  }
}
