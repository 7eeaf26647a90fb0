import ReelAssets
import ReelSystem
import ReelWording

#if Lottie
  import CJSON
#endif

/// A JSON text, as cJSON has parsed it.
final class JSONDocument: @unchecked Sendable {
  // Safe because the tree is only read after `init`.
  #if Lottie
    private let tree: UnsafeMutablePointer<cJSON>

    init(_ bytes: [UInt8]) throws {
      let (tree, offset): (UnsafeMutablePointer<cJSON>?, Int) = (bytes + [0]).withUnsafeBytes { text in
        let start: UnsafePointer<CChar>? = text.baseAddress?.assumingMemoryBound(to: CChar.self)
        var end: UnsafePointer<CChar>? = start
        let tree: UnsafeMutablePointer<cJSON>? = cJSON_ParseWithLengthOpts(start, text.count, &end, 1)
        return (tree, start.flatMap { start in end.map { $0 - start } } ?? 0)
      }
      guard let tree else {
        let before: ArraySlice<UInt8> = bytes.prefix(offset)
        let (line, column): (Int, Int) = (
          before.count { $0 == 10 } + 1, before.reversed().prefix { $0 != 10 }.count + 1
        )
        throw AssetError.notLottie("its JSON breaks off or is broken at line \(line), column \(column)")
      }
      self.tree = tree
    }

    deinit { cJSON_Delete(tree) }

    var root: JSONValue { JSONValue(item: tree, document: self) }

    /// The keys and indices that lead to an item. They are searched for, since only an error needs them.
    fileprivate func path(to wanted: UnsafeMutablePointer<cJSON>) -> String {
      var steps: [(item: UnsafeMutablePointer<cJSON>, index: Int)] = [(tree, 0)]
      while let current = steps.last?.item, current != wanted {
        if let child = current.pointee.child {
          steps.append((child, 0))
          continue
        }
        while let last = steps.popLast() {
          guard let next = last.item.pointee.next else { continue }
          steps.append((next, last.index + 1))
          break
        }
      }
      let names: [String] = steps.dropFirst().map { item, index in
        item.pointee.string.map { "." + String(cString: $0) } ?? "[\(index)]"
      }
      return names.isEmpty ? "its top" : String(names.joined().drop { $0 == "." }).printable
    }
  #else
    init(_ bytes: [UInt8]) throws { throw AssetError(missingTrait: "Lottie") }

    var root: JSONValue { JSONValue() }
  #endif
}

/// A value in a document. `null` counts as a key that is not there.
struct JSONValue {
  #if Lottie
    fileprivate let item: UnsafeMutablePointer<cJSON>
    fileprivate let document: JSONDocument

    var place: String { document.path(to: item) }
    var isObject: Bool { cJSON_IsObject(item) != 0 }
    var text: String? { cJSON_GetStringValue(item).map { String(cString: $0) } }

    /// As JSON.
    var source: String {
      guard let printed = cJSON_PrintUnformatted(item) else { return "null" }
      defer { cJSON_free(printed) }
      return String(cString: printed)
    }

    /// `true` is 1.
    var number: Double? {
      cJSON_IsNumber(item) != 0 ? item.pointee.valuedouble : cJSON_IsBool(item) != 0 ? Double(cJSON_IsTrue(item)) : nil
    }

    var items: [JSONValue]? {
      guard cJSON_IsArray(item) != 0 else { return nil }
      return sequence(state: item.pointee.child) { next in
        defer { next = next?.pointee.next }
        return next
      }.map { JSONValue(item: $0, document: document) }
    }

    subscript(key: String) -> JSONValue? {
      guard let found = cJSON_GetObjectItemCaseSensitive(item, key), cJSON_IsNull(found) == 0 else { return nil }
      return JSONValue(item: found, document: document)
    }
  #else
    var place: String { "" }
    var source: String { "" }
    var isObject: Bool { false }
    var text: String? { nil }
    var number: Double? { nil }
    var items: [JSONValue]? { nil }

    subscript(key: String) -> JSONValue? { nil }
  #endif
}
