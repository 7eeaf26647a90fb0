import ReelGraphics

/// Where in a file its properties are being read, which decides their colours and whom a remark names.
struct Reading {
  let lowering: LottieLowering

  /// The names of the layers, groups and shapes that lead here, cut at their dots as a path to them is.
  private(set) var names: [Substring] = []
  private(set) var layerName: String = ""

  func inside(_ name: String) -> Reading {
    var inner: Reading = self
    if lowering.recoloring.hasPaths { inner.names += name.split(separator: ".") }
    return inner
  }

  func inside(layer name: String) -> Reading {
    var inner: Reading = inside(name)
    inner.layerName = name
    return inner
  }

  func leaveOut(_ feature: String) {
    lowering.leaveOut(feature, in: layerName)
  }

  /// A property is an object with its value under `k`, or the name of a slot that has one. Some exporters give a bare value.
  func track<Value: Keyable>(_ property: JSONValue, or fallback: Value?) throws -> Track<Value> {
    let filled: JSONValue = try lowering.filled(property)
    if filled["x"]?.text?.isEmpty == false { leaveOut("an expression") }
    guard filled.isObject else { return try Track(reading: filled, or: fallback) }
    guard filled["k"] != nil || fallback == nil else { return try Track(fallback ?? Value(filled)) }
    return try Track(reading: filled.required("k"), or: fallback)
  }

  func number(_ property: JSONValue?, or fallback: Double = 0) throws -> Track<Vector> {
    try property.map { try track($0, or: Vector(fallback, fallback)) } ?? Track(Vector(fallback, fallback))
  }

  func color(_ property: JSONValue?) throws -> Track<Vector> {
    let colors: Track<Vector> = try number(property)
    // Before version 4.1.9 channels ran to 255. No later colour goes far above 1.
    let top: Double = colors.stops.reduce(0) { max($0, $1.parts.max()) }
    let unit: Double = top > (lowering.hasByteColors ? 1 : 2) ? 255 : 1
    // A fourth number is no alpha: After Effects leaves anything there, and players ignore it.
    return colors.map { Vector(recolored(Vector($0.parts / unit).color.withAlpha(1))) }
  }

  func recolored(_ color: Color) -> Color { lowering.recoloring.color(for: color, at: names) }
}
