import ReelGraphics
import ReelMotion
import ReelRaster

/// One look of something that has no vector form.
struct Snapshot {
  let number: Int
  let part: Part
}

extension Converter {
  /// A player's own smoothing then strays from a Gaussian by under a level.
  private static let pixelsPerSigma: Double = 4

  /// A picture serves for as long as no channel is more levels than this from the truth.
  private static let maxDifference: Int = 2

  func image(_ number: Int, _ precision: Precision) throws -> Part {
    if let known = images[number] { return known }
    let picture: Pictures.Picture = scene.pictures.all[number]
    let pixels: Bitmap = try picture.pixels(perPoint: scene.pixelsPerPoint, enlarges: picture.isBlocky)
    let part: Part = try assets.image(pixels, over: picture.area, precision)
    images[number] = part
    return part
  }

  /// One picture, or if its look changes, several that take turns at frames.
  func pictures(of motion: Motion, _ animator: Animator) throws -> [Part] {
    var turns: [Int: (part: Part, frames: [Range<Int>])] = [:]
    var latest: (snapshot: Snapshot, pixels: Bitmap, area: PixelRect, density: Double)?
    var previous: (node: DisplayNode, snapshot: Snapshot)?

    func snapshot(of node: DisplayNode, sigma: Double) throws -> Snapshot {
      if let known = previous?.node == node ? previous?.snapshot : snapshots[node] { return known }
      // What moves inside an opaque card changes the caster of its shadow, but not the shadow.
      if let latest,
        latest.area.rect.union(Transform(scale: latest.density).bounds(of: node.bounds)) == latest.area.rect,
        try node.pixels(in: latest.area, density: latest.density).isWithin(Self.maxDifference, of: latest.pixels)
      {
        return latest.snapshot
      }
      guard turns.count < Pictures.maxCount else {
        throw motion.limit("a shadow, blur or filter that changes in more than \(Pictures.maxCount) frames")
      }
      let density: Double = min(
        scene.pixelsPerPoint * motion.precision.zoom, Self.pixelsPerSigma / sigma,
        Pictures.longestSide / max(node.bounds.width, node.bounds.height))
      let area: PixelRect = PixelRect(enclosing: Transform(scale: density).bounds(of: node.bounds)).grown(by: 1)
      guard !area.isEmpty, area.excess == nil else { throw motion.limit("an effect of this size") }
      let pixels: Bitmap = try node.pixels(in: area, density: density)
      let part: Part = try assets.image(
        pixels, over: Transform(scale: 1 / density).bounds(of: area.rect), motion.precision)
      try checkLength(adding: 0, in: motion)
      let made = Snapshot(number: snapshots.count, part: part)
      (snapshots[node], latest) = (made, (made, pixels, area, density))
      return made
    }

    for (frame, sample) in animator.frameSamples.enumerated() {
      try Task.checkCancellation()
      let node: DisplayNode = [motion].node(at: sample)
      guard !node.isEmpty else { continue }
      let shown: Snapshot = try snapshot(of: node, sigma: motion.sigmas?[sample] ?? 0)
      previous = (node, shown)
      var frames: [Range<Int>] = turns[shown.number]?.frames ?? []
      let start: Int = frames.last?.upperBound == frame ? frames.removeLast().lowerBound : frame
      turns[shown.number] = (shown.part, frames + [start..<frame + 1])
    }
    return turns.sorted { $0.key < $1.key }.flatMap { showing([$1.part], during: $1.frames, in: motion) }
  }
}

extension DisplayNode {
  /// `area` is in pixels.
  fileprivate func pixels(in area: PixelRect, density: Double) throws -> Bitmap {
    try Compositor(canvas: PixelRect(width: area.width, height: area.height)).picture(
      of: transformed(by: Transform(scale: density, translation: area.rect.origin * -1)))
  }
}

extension Bitmap {
  fileprivate func isWithin(_ levels: Int, of other: Bitmap) -> Bool {
    zip(elements, other.elements).allSatisfy { $0.distance(to: $1) <= levels }
  }
}
