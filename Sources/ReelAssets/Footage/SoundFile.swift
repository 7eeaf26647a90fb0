/// The first sound track of a file.
package struct SoundFile: Sendable {
  /// The time stamp, in seconds, from which its time counts. A recording's picture counts from the same one.
  package let origin: Double

  /// In seconds from the origin.
  package let length: Double

  package init(path: String) throws {
    let probe = try MediaProbe(of: path)
    guard let span = probe.soundSpan else { throw AssetError("has no sound") }
    origin = VideoIndex(probe)?.origin ?? span.lowerBound
    length = span.upperBound - origin
  }
}
