import Foundation
import ReelDescription
import ReelGraphics
import ReelScene
import ReelSchema
import Testing

@Suite(.timeLimit(.minutes(10))) struct ParticleTests {
  private func emitter(_ cell: String, _ keys: String = "", top: String = "") -> String {
    preset(
      "{type: emitter, cells: [{content: {size: [2, 2], backgroundColor: black}, \(cell)}], \(keys)}", size: (200, 200),
      "background: white\n\(top)")
  }

  /// Where the particles are, from the oldest, about the canvas's centre.
  private func places(_ text: String, at time: Double) throws -> [Point] {
    func centers(_ node: DisplayNode, under transform: Transform) -> [Point] {
      switch node.content {
      case .group(let parts): parts.flatMap { centers($0, under: transform) }
      case .transformed(let part, let inner): centers(part, under: inner.followed(by: transform))
      default: [transform.apply(to: node.bounds.center) - Point(100, 100)]
      }
    }
    return Array(centers(try load(text).scene.displayList(at: Time(approximating: time)), under: .identity).dropFirst())
  }

  @Test(arguments: [0, 0.01, 2]) func aFlightIsItsClosedForm(drag: Double) throws {
    let text = emitter("burst: 1, lifetime: 2, velocity: 40, emissionLongitude: -90, xAcceleration: 20, drag: \(drag)")
    let glide = drag == 0 ? 1.5 : (1 - exp(-1.5 * drag)) / drag
    let expected = Point(drag == 0 ? 22.5 : 20 * (1.5 - glide) / drag, -40 * glide)
    #expect(try (places(text, at: 1.5)[0] - expected).length < 1e-3)
    #expect(try places(text, at: 2).isEmpty)
    #expect(try load(text).clock.length == 2)
  }

  @Test func rangesAreUniformAroundTheirMeans() throws {
    let spray = try places(
      emitter("burst: 2000, velocity: 100, velocityRange: 40, emissionLongitude: 90, emissionRange: 30"), at: 0.5)
    let (distances, angles) = (spray.map(\.length).sorted(), spray.map(Maths.degrees).sorted())
    for share in [0, 0.25, 0.5, 0.9995] {
      #expect(
        near(distances[Int(share * 2000)], 40 + 20 * share, within: 0.7)
          && near(angles[Int(share * 2000)], 60 + 60 * share, within: 2))
    }
    let disc = try places(emitter("burst: 2000", "emitterShape: circle, emitterSize: [50%, 50%]"), at: 0).map(\.length)
    #expect(disc.allSatisfy { $0 <= 50.001 })
    #expect(abs(disc.count { $0 < 25 } - 500) < 60)
  }

  @Test(arguments: [
    ("", 20), ("birthRate: 0.5", 10), ("animations: [{keyPath: birthRate, from: 0, to: 1, duration: 2}]", 10),
    ("birthRate: 0, animations: [{keyPath: birthRate, to: 1, at: 1.5, duration: 0}]", 5),
    (
      "animations: [{keyPath: cells.0.birthRate, values: [0, 30], calculationMode: discrete, duration: 0.4, repeatCount: forever}]",
      30
    ),
  ])
  func birthsFollowTheIntegralOfTheRate(keys: String, count: Int) throws {
    #expect(try places(emitter("birthRate: 10, lifetime: 9", keys), at: 2).count == count)
  }

  @Test func aParticleStaysWhereTheEmitterWas() throws {
    let trail = try places(
      emitter("birthRate: 2, lifetime: 9", "animations: [{keyPath: emitterPosition.x, by: 80, duration: 2}]"), at: 1)
    #expect(trail.map { $0.x.rounded() } == [10, 30])
  }

  @Test func aSeamlessLoopEndsAsItBegins() throws {
    let cell = "birthRate: 7.3, burst: 2, lifetime: 2.5, lifetimeRange: 1, velocity: 30, emissionRange: 180"
    for text in [
      emitter(cell, top: "duration: 2\nseamless: true"), emitter(cell, "seamless: true", top: "duration: 2"),
    ] {
      let (first, last) = (try places(text, at: 0), try places(text, at: 2))
      #expect(first.count > 15)
      #expect(first.count == last.count)
      #expect(zip(first, last).allSatisfy { ($0 - $1).length < 1e-6 })
    }
    #expect(try places(emitter(cell), at: 1) != places(emitter(cell, "seed: 1"), at: 1))
  }

  @Test(arguments: [
    ("birthRate: 60000, lifetime: 2", "", "limit"), ("burst: 100001", "", "limit"),
    ("burst: 1", "seamless: true", "'duration'"),
    ("burst: 1", "animations: [{keyPath: cells.1.spin, to: 9}]", "names no cell"), ("spin: 9", "", "ever born"),
  ])
  func aMistakeIsNamed(cell: String, keys: String, words: String) {
    #expect(problems(emitter(cell, keys)).map { $0.message.contains(words) } == [true])
  }
}
