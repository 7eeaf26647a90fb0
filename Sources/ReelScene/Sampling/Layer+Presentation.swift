extension Layer {
  /// The whole tree with the values that it shows at a time of its parent's. A replicator's copies are left out.
  package func presentation(at parentTime: Time) -> Layer {
    let (layer, time): (Layer, Time) = advanced(by: Timeline(of: self), to: parentTime)
    return layer.with {
      $0.sublayers = sublayers.map { $0.presentation(at: time) }
      $0.mask = mask?.presentation(at: time)
    }
  }

  /// The layer's own values at a time of its parent's, and its own time then.
  func advanced(by timeline: Timeline, to parentTime: Time) -> (layer: Layer, time: Time) {
    let time: Time = clock.map { Time(approximating: $0.value(at: parentTime)) } ?? timing.localTime(at: parentTime)
    var layer: Layer = self
    for driver in drivers { driver.apply(to: &layer, at: time) }
    timeline.apply(to: &layer, at: time)
    return (layer, time)
  }
}
