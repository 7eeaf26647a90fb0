import ReelGraphics

extension RetroBar {
  /// A barber pole that runs along the fill.
  package struct Stripes: Sendable {
    private static let widthPerHeight: Double = 0.75

    /// One that waits to slide in, and one for the part of a pitch that the count's rounding drops.
    private static let spareStripes: Int = 2

    package var color: Color = Color(white: 1, alpha: 0.35)

    /// Of one stripe, and of the gap after it; nil for three quarters of the bar's height.
    package var width: Double?

    /// How long a stripe takes to reach the next one's place.
    package var duration: Time = Time(3, over: 4)

    package init() {}

    func layer(size: Size) -> Layer {
      let stripe: Double = width ?? max(1, size.height * Self.widthPerHeight)
      let lean: Double = size.height
      let pitch: Double = 2 * stripe
      let corners: [Point] = [
        Point(0, 0), Point(stripe, 0), Point(stripe - lean, size.height), Point(-lean, size.height),
      ]
      let first = Layer(
        name: "stripe", frame: Rect(origin: Point(-pitch, 0), size: size),
        content: ShapeContent(path: Path(polygon: corners), fillColor: color))
      var copies = Replication()
      copies.count = Int(saturating: (size.width + lean) / pitch) + Self.spareStripes
      copies.transform.translation.x = pitch
      return Layer(name: "stripes", frame: Rect(size: size), content: copies, sublayers: [first]).with {
        $0.animations = [
          Animation(
            .basic(.translationX, to: pitch.animatedValue), timing: MediaTiming(duration: duration, repeats: .forever))
        ]
      }
    }
  }
}
