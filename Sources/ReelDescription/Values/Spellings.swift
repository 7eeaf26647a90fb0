import ReelKeys
import ReelSchema

// How the reference shows the defaults of these types.

extension Reel.Length: Spellable {
  package var spelling: String? { percent.map { "\($0.plain)%" } ?? points.plain }
}

extension Reel.Point: Spellable {
  package var spelling: String? { [x, y].spelling }
}

extension Reel.Vector: Spellable {
  package var spelling: String? { [x, y].spelling }
}

extension Reel.Extent: Spellable {
  package var spelling: String? { [width, height].spelling }
}

extension Reel.Frame: Spellable {
  package var spelling: String? { sides.spelling }
}

extension Reel.UnitRect: Spellable {
  package var spelling: String? { [x, y, width, height].spelling }
}

extension Reel.Scale: Spellable {
  package var spelling: String? { x == y ? x.plain : [x, y].spelling }
}

extension Reel.ExactNumber: Spellable {
  package var spelling: String? { value.plain }
}
