import ReelSystem

extension Soundtrack {
  /// The whole of a file's first sound track. In a recording, its time counts from where the picture's does.
  package init(readingFileAt path: String) throws {
    let probe = try MediaProbe(of: path)
    guard let whole = Soundtrack(of: path, probe, origin: VideoIndex(probe)?.origin) else {
      throw AssetError("has no sound")
    }
    self = whole
  }

  init?(of path: String, _ probe: MediaProbe, origin: Double?) {
    guard let span = probe.soundSpan else { return nil }
    self.init()
    self.path = path
    self.origin = origin ?? span.lowerBound
    part = 0..<max(0, span.upperBound - self.origin)
  }
}
