/// The blurred alpha of a node, in one colour.
package struct Shadow: Hashable, Sendable {
  /// Past this many sigmas, less than a third of a level is left.
  package static let reachInSigmas: Double = 3

  package let caster: DisplayNode
  package let color: Color
  package let sigma: Double
  package let offset: Point

  package init(caster: DisplayNode, color: Color, sigma: Double, offset: Point) {
    self.caster = caster
    self.color = color
    self.sigma = max(0, sigma)
    self.offset = offset
  }

  package var bounds: Rect { caster.bounds.moved(by: offset).grown(by: sigma * Self.reachInSigmas) }
}
