import ReelScene

extension LayerType {
  /// The numbers of each key in which a layer differs from a new one.
  package static func changedValues(of layer: Layer) -> [(name: String, numbers: [Double])] {
    let fresh = Layer(frame: layer.frame)
    return named(layer.content?.typeName).properties.compactMap { property in
      let numbers: [Double] = property.read(layer).numbers
      return numbers == property.read(fresh).numbers ? nil : (property.name, numbers)
    }
  }
}
