import ReelAssets
import ReelDescription
import ReelGraphics
import ReelScene

extension Reel.Comparison {
  enum Panel: String, CaseIterable {
    case before, after, difference
  }

  /// A shift of 6 levels must be plain to see.
  private static let gain: Double = 10
  private static let maxOutlines: Int = 500

  /// The old one, the new one and their difference, with each change outlined. Wide ones lie under one another.
  public var sideBySide: Reel.Description {
    let (size, isColumn): (Size, Bool) = (panelSize, panelSize.width > 2 * panelSize.height)
    let gap: Double = max(8, (max(size.width, size.height) / 40).rounded())
    let caption: Double = Typesetter.isAvailable ? 2 * gap : 0
    let step: Point = isColumn ? Point(0, size.height + caption + gap) : Point(size.width + gap, 0)
    let layers: [Reel.Layer] = Panel.allCases.enumerated().flatMap { index, panel in
      let corner: Point = Point(gap, gap) + step * Double(index)
      let label = Reel.Layer(
        Reel.Text(
          panel.rawValue.prefix(1).uppercased() + panel.rawValue.dropFirst(), fontSize: 1.3 * gap,
          foregroundColor: .white),
        frame: Reel.Frame(x: corner.x, y: corner.y, width: 0, height: 0))
      let frame = Reel.Frame(x: corner.x, y: corner.y + caption, width: size.width, height: size.height)
      return (caption > 0 ? [label] : []) + [layer(of: panel).with { $0.frame = frame }]
    }
    let far: Point = step * 2 + Point(size.width + 2 * gap, size.height + caption + 2 * gap)
    return scene(of: layers, size: Size(far.x, far.y)).with { $0.background = "#3A3A40" }
  }

  /// The time to show where there is only a still.
  package var stillTime: Reel.Time { .seconds(clearestTime) }

  func scene(of panel: Panel) -> Reel.Description { scene(of: [layer(of: panel)], size: panelSize) }

  private var panelSize: Size { old.canvas.union(new.canvas).rect.size }

  private func scene(of layers: [Reel.Layer], size: Size) -> Reel.Description {
    Reel.Description(width: size.width, height: size.height, layers: layers).with {
      $0.framesPerSecond = Reel.ExactNumber(max(old.preset.clock.rate, new.preset.clock.rate).perSecond)
      ($0.start, $0.duration) = (0, .seconds(max(before.duration, after.duration)))
    }
  }

  /// On grey, so that both white and black show where there is alpha.
  private func layer(of panel: Panel) -> Reel.Layer {
    let pictures: [Reel.Layer] = [old, new].map { side in
      let frame = Reel.Frame(x: 0, y: 0, width: Double(side.canvas.width), height: Double(side.canvas.height))
      let ground: Reel.Color = old.loss.union(new.loss).contains(.noAlpha) ? .white : "#A0A0A8"
      return Reel.Layer(backgroundColor: ground, sublayers: [side.layer.with { $0.frame = frame }]).with {
        $0.isIsolated = true
      }
    }
    guard panel == .difference else { return pictures[panel == .before ? 0 : 1] }
    // The contrast turns about mid grey, and the brightness brings black back.
    let difference: Reel.Layer = Reel.Layer(sublayers: [pictures[0], pictures[1].with { $0.blendMode = .difference }])
      .with {
        ($0.isIsolated, $0.contrast, $0.brightness) = (true, Self.gain, (Self.gain - 1) / 2)
      }
    let width: Double = max(2, (max(panelSize.width, panelSize.height) / 250).rounded())
    let outlines: [Reel.Layer] = changes.prefix(Self.maxOutlines).map { change in
      let rect: Rect = Rect(numbers: change.rect.map(Double.init)).grown(by: 2 * width).intersection(
        Rect(size: panelSize))
      return Reel.Layer(frame: Reel.Frame(rect)).with {
        ($0.borderColor, $0.borderWidth) = ("#FF2D87", width)
        ($0.appear, $0.disappear) = (
          Reel.Cue(at: .seconds(change.during[0]), effect: .none, duration: 0),
          Reel.Cue(at: .seconds(change.during[1]), effect: .none, duration: 0)
        )
      }
    }
    // The new picture shows faintly through, so that the change can be placed.
    return Reel.Layer(sublayers: [difference, pictures[1].with { $0.opacity = 0.16 }] + outlines)
  }
}
