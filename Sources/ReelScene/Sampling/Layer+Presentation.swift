extension Layer {
  /// When it and all below it move, in its parent's time.
  package var activity: Activity { LayerSampler(self, takesShortcuts: false).activity }

  /// The whole tree with the values that it shows at a time of its parent's. A replicator's copies are left out.
  package func presentation(at parentTime: Time) -> Layer {
    let (layer, time): (Layer, Time) = advanced(by: Timeline(of: self), to: parentTime)
    return layer.with {
      $0.sampledTime = time
      $0.sublayers = sublayers.map { $0.presentation(at: sublayerTime?(time) ?? time) }
      $0.mask = mask?.presentation(at: time)
    }
  }

  func ownTime(at parentTime: Time) -> Time {
    clock.map { Time(approximating: $0.value(at: parentTime)) } ?? timing.localTime(at: parentTime)
  }

  /// The layer's own values at a time of its parent's, and its own time then.
  func advanced(by timeline: Timeline, to parentTime: Time) -> (layer: Layer, time: Time) {
    let time: Time = ownTime(at: parentTime)
    var layer: Layer = self
    for driver in drivers { driver.apply(to: &layer, at: time) }
    timeline.apply(to: &layer, at: time)
    presence?.apply(to: &layer, at: parentTime)
    return (layer, time)
  }
}
