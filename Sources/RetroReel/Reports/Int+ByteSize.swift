import ReelSchema

extension Int {
  /// In units of 1,000, to a tenth.
  var byteSize: String {
    guard self >= 1000 else { return counting("byte") }
    let (unit, name): (Int, String) =
      switch self {
      case ..<999_950: (1000, "KB")
      case ..<999_950_000: (1_000_000, "MB")
      default: (1_000_000_000, "GB")
      }
    let tenths: Int = (self + unit / 20) / (unit / 10)
    return "\(tenths / 10).\(tenths % 10) \(name)"
  }
}
