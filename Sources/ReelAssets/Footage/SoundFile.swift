/// The first sound track of a file.
package struct SoundFile: Sendable {
  /// In seconds.
  package let length: Double

  package init(path: String) throws {
    let probe = try MediaProbe(of: path, stream: "a:0", entries: "stream=time_base")
    guard let tick = probe.ratio("time_base"), let first = probe.packets.first, let last = probe.packets.last else {
      throw AssetError("has no sound")
    }
    let ticks: Int = (last.presentationTime ?? 0) + (last.duration ?? 0) - max(0, first.presentationTime ?? 0)
    length = Double(ticks) * Double(tick.top) / Double(tick.bottom)
  }
}
