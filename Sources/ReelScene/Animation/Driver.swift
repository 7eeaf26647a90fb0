import ReelGraphics

/// Sets some of a layer's properties from progress values, in the way that a paused animation is scrubbed.
///
/// Components use drivers where a property is no straight blend of two values, such as a label's text.
struct Driver: Sendable {
  let inputs: [Progress]
  /// Whether it follows something that moves by reading the time. It is then never still, though it starts nothing.
  let followsTime: Bool
  fileprivate let change: @Sendable (inout Layer, [Double], Time) -> Void

  var activity: Activity { inputs.reduce(.still) { $0.union($1.activity) } }

  func apply(to layer: inout Layer, at time: Time) { change(&layer, inputs.map { $0.value(at: time) }, time) }
}

extension Layer {
  /// The layer as `change` leaves it at first, and in each frame before its own animations.
  func driven(
    by inputs: [Progress], followingTime: Bool, _ change: @escaping @Sendable (inout Layer, [Double], Time) -> Void
  ) -> Layer {
    with {
      change(&$0, inputs.map(\.initial), 0)
      $0.drivers.append(Driver(inputs: inputs, followsTime: followingTime, change: change))
    }
  }

  /// The same, from its time alone. Something around it must state when it moves.
  package func driven(byTime change: @escaping @Sendable (inout Layer, Time) -> Void) -> Layer {
    driven(by: [], followingTime: true) { layer, _, time in change(&layer, time) }
  }

  func driven(by inputs: [Progress], _ change: @escaping @Sendable (inout Layer, [Double]) -> Void) -> Layer {
    driven(by: inputs, followingTime: false) { layer, values, _ in change(&layer, values) }
  }

  func driven(by progress: Progress, _ change: @escaping @Sendable (inout Layer, Double) -> Void) -> Layer {
    driven(by: [progress]) { change(&$0, $1[0]) }
  }

  /// A parent for the layer that leaves it out unless the progress passes the test.
  func shown(while progress: Progress, in bounds: Rect, passes test: @escaping @Sendable (Double) -> Bool) -> Layer {
    Layer(frame: bounds, sublayers: [self]).driven(by: progress) { $0.isHidden = !test($1) }
  }
}
