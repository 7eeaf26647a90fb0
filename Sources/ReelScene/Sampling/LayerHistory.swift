/// One layer at many instants, without the layers below it: what a back end needs to write keyframes.
package struct LayerHistory {
  /// Its own time at each instant, and its values then. There is just one state if they never change.
  package let times: [Time?]
  package let states: [Layer?]

  /// An instant that is nil is skipped.
  package init(of layer: Layer, at parentTimes: [Time?]) {
    let timeline = Timeline(of: layer)
    let bare: Layer = layer.with { ($0.sublayers, $0.mask, $0.animations) = ([], nil, []) }
    let isSteady: Bool =
      layer.animations.isEmpty && layer.drivers.isEmpty && layer.presence == nil
      && layer.content?.activity.isStill != false
    if isSteady {
      states = [bare]
      times =
        layer.clock == nil && layer.timing == LayerTiming() ? parentTimes : parentTimes.map { $0.map(layer.ownTime) }
    } else {
      let samples: [(layer: Layer, time: Time)?] = parentTimes.map { $0.map { bare.advanced(by: timeline, to: $0) } }
      (states, times) = (samples.map { $0?.layer }, samples.map { $0?.time })
    }
  }
}

extension Layer {
  /// The curves of its own animations.
  package var easings: [Easing] {
    animations.flatMap(\.easings) + drivers.flatMap(\.inputs).flatMap(\.steps).map(\.easing)
  }
}

extension Animation {
  fileprivate var easings: [Easing] {
    switch effect {
    case .basic: [easing]
    case .keyframes(_, let keyframes): [easing] + keyframes.easings
    case .group(let children): [easing] + children.flatMap(\.easings)
    }
  }
}
