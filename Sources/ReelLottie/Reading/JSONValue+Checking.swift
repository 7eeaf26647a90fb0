import ReelAssets
import ReelGraphics

extension JSONValue {
  /// Far beyond any real value, and small enough that products of a few stay finite.
  private static let numbers: ClosedRange<Double> = -1e9...1e9

  var name: String { self["nm"]?.text ?? "" }

  func failure(_ cause: String) -> AssetError { AssetError("is broken at \(place): \(cause)") }

  /// Exporters write both `true` and 1.
  func flag(_ key: String) -> Bool { self[key]?.number.map { $0 != 0 } ?? false }

  /// A list of one number counts as that number.
  func checkedNumber() throws -> Double {
    guard let value = number ?? items?.first?.number ?? text.flatMap(Double.init), value.isFinite else {
      throw failure("expected a number")
    }
    return value.clamped(to: Self.numbers)
  }

  func number(_ key: String, or fallback: Double) throws -> Double { try self[key]?.checkedNumber() ?? fallback }

  func integer(_ key: String) throws -> Int? { try self[key].map { Int(saturating: try $0.checkedNumber()) } }

  /// A number counts as a list of one.
  func numbers() throws -> [Double] {
    try items?.map {
      $0.number == nil && $0.items == nil && $0.text == nil && !$0.isObject ? 0 : try $0.checkedNumber()
    } ?? [checkedNumber()]
  }

  /// Empty for a key that is not there.
  func objects(_ key: String) throws -> [JSONValue] {
    guard let value = self[key] else { return [] }
    guard let items = value.items else { throw value.failure("expected a list") }
    if let stray = items.first(where: { !$0.isObject }) { throw stray.failure("expected an object") }
    return items
  }

  func required(_ key: String) throws -> JSONValue {
    guard let value = self[key] else { throw failure("the key '\(key)' is missing") }
    return value
  }
}
