import RetroReel
import Testing

/// Built-in presets, said again in Swift by a client that sees only what is public.
@Suite(.timeLimit(.minutes(10))) struct RebuiltPresetTests {
  private func expect(_ description: Reel.Description, toBe name: String) async throws {
    let (rebuilt, builtIn) = (try Reel(description), try Reel(builtIn: name))
    #expect(try await rebuilt.bytes(as: .gif) == builtIn.bytes(as: .gif))
    #expect(try await rebuilt.bytes(as: .apng) == builtIn.bytes(as: .apng))
  }

  @Test func classic() async throws {
    let steps = [(0, 0.2), (2.5, 0.4), (5, 0.6), (7.5, 1)].map { time, value in
      Reel.Step(to: value).with { $0.at = .seconds(time) }
    }
    let bar = Reel.RetroBar(color: .systemBlue, progress: steps).with {
      $0.trackColor = Reel.Color(light: "#D9D9D9", dark: "#3A3A3C")
      $0.borderColors = [Reel.Color(light: "gray", dark: .black), Reel.Color(light: .white, dark: "#636366")]
    }
    var description = Reel.Description(width: 400, height: 48) {
      Reel.Layer(bar, frame: Reel.Frame(x: 20, y: 14, width: .percent(100) - 40, height: .percent(100) - 28)).with {
        $0.cornerRadius = 10
        $0.borderWidth = 2
      }
    }
    description.scale = 2
    description.duration = 9
    description.background = Reel.Color(light: "#D9D9D9", dark: "#1C1C1E")
    try await expect(description, toBe: "classic")
  }

  @Test func ring() async throws {
    func stroke(_ path: Reel.Path, _ color: Reel.Color, width: Double) -> Reel.Shape {
      Reel.Shape(path, fillColor: .clear, strokeColor: color, lineWidth: width)
    }
    let circle = Reel.Path.arc(center: (.percent(50), .percent(50)), radius: .percent(37), start: -90, end: 270)
    let sweep = Reel.Layer(stroke(circle, .black, width: 16).with { ($0.lineCap, $0.strokeEnd) = (.round, 0) })
      .animated(
        Reel.Animation(\Reel.Shape.strokeEnd, to: 1, duration: 1.8, timing: .easeInEaseOut).with { $0.at = 0.1 },
        Reel.Animation(\Reel.Shape.strokeStart, to: 1, duration: 0.7, timing: .easeIn).with { $0.at = 3.1 },
        Reel.Animation(\Reel.Shape.lineWidth, values: [0, 16, 16, 0], duration: 4).with {
          $0.keyTimes = [0, 0.08, 0.92, 0.95]
        })
    let tick = stroke("M58 82 L74 98 L103 65", .systemIndigo, width: 11).with {
      ($0.lineCap, $0.lineJoin, $0.strokeEnd) = (.round, .round, 0)
    }
    var description = Reel.Description(width: 160, height: 160) {
      Reel.Layer(stroke(circle, "systemGray5", width: 16))
      Reel.Layer(
        Reel.Gradient(
          colors: [.systemCyan, .systemIndigo, .systemPink], startPoint: .init(x: 1, y: 0), endPoint: .init(x: 0, y: 1))
      ).with { $0.mask = sweep }
      Reel.Layer(tick).animated(
        Reel.Animation(\Reel.Shape.strokeEnd, to: 1, duration: 0.35, timing: .easeOut).with { $0.at = 1.8 },
        Reel.Animation(\.transform.scale, from: 0.6, to: 1, duration: 0.7, timing: .spring(dampingRatio: 0.45)).with {
          $0.at = 1.8
        },
        Reel.Animation(\.opacity, to: 0, duration: 0.3).with { $0.at = 3.1 })
    }
    description.scale = 2
    description.duration = 4
    description.background = .systemBackground
    try await expect(description, toBe: "ring")
  }

  @Test func spinner() async throws {
    let fade = Reel.Animation(\.opacity, from: 0.8, to: 0.12, duration: 0.96).with { $0.repeats = .forever }
    var description = Reel.Description(width: 64, height: 64) {
      Reel.Layer(Reel.Replicator(count: 12, transform: Reel.Transform(rotate: 30), delay: 0.08)) {
        Reel.Layer(frame: Reel.Frame(x: 29.75, y: 8, width: 4.5, height: 14), backgroundColor: .label)
          .with { $0.cornerRadius = 2.25 }
          .animated(fade)
      }
    }
    description.scale = 2
    description.background = .systemBackground
    try await expect(description, toBe: "spinner")
  }
}
