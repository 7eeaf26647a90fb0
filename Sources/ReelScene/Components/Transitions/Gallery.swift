import ReelGraphics

/// A strip of thumbnails and a full-screen pager, which stay in step and are joined by a morph's stand-in.
package struct Gallery: Sendable {
  /// The `zPosition` of each part, from back to front.
  private enum Level: Double {
    case strip, backdrop, growingThumbnail, pager, overlay
  }

  /// What drives a thumbnail, at one instant.
  private struct State {
    /// From 0 for closed to 1 for open.
    let openness: Double
    let page: Double
    let stripOffset: Double

    init(_ values: [Double]) { (openness, page, stripOffset) = (values[0], values[1], values[2]) }

    /// Only the current page's thumbnail grows.
    func growth(ofThumbnail index: Int) -> Double { page.rounded() == Double(index) ? openness : 0 }
  }

  /// Behind the strip.
  package var screen: Layer?

  /// Over the pager; it fades in with the backdrop.
  package var overlay: Layer?
  package var pager: Pager = Pager(effect: .parallax)
  package var strip: Rect = .null

  /// Nil for square thumbnails.
  package var thumbnailWidth: Double?
  package var spacing: Double = 8
  package var thumbnailRadius: Double = 12
  package var backdropColor: Color = .black

  /// If not, the strip of thumbnails runs on beyond the bounds.
  package var clips: Bool = true

  package init() {}

  /// `presentation` goes between 0 and 1, and `paging` from page to page.
  package func layer(size: Size, presentation: Script, paging: Script) -> Layer {
    let bounds = Rect(size: size)
    let open: Progress = presentation.progress
    let page: Progress = paging.progress
    let inputs: [Progress] = [open, page, scrolling(with: paging, presentation: presentation)]
    let thumbnails: [Layer] = pager.pages.indices.map { thumbnail($0, in: bounds, inputs: inputs) }
    let backdrop: Layer = Layer(name: "backdrop", frame: bounds).driven(by: open) {
      $0.backgroundColor = backdropColor
      $0.opacity = $1
      $0.zPosition = Level.backdrop.rawValue
    }
    let full: Layer = pager.layer(size: size, progress: page).shown(while: open, in: bounds) { $0 == 1 }.with {
      $0.zPosition = Level.pager.rawValue
    }
    let chrome: Layer = Layer(frame: bounds, parts: [overlay]).driven(by: open) {
      // It fades in during the second half of the opening.
      $0.opacity = 2 * $1 - 1
      $0.zPosition = Level.overlay.rawValue
    }
    let parts: [Layer?] = [screen] + thumbnails + [backdrop, full, chrome]
    return Layer(name: "gallery", frame: bounds, parts: parts).with { $0.masksToBounds = clips }
  }

  private var pitch: Double { (thumbnailWidth ?? strip.height) + spacing }

  private func frame(ofThumbnail index: Int, scrolledBy offset: Double) -> Rect {
    Rect(x: strip.minX + Double(index) * pitch - offset, y: strip.minY, width: pitch - spacing, height: strip.height)
  }

  /// The thumbnail is its own stand-in: when its page is the current one, it rises above the backdrop and grows.
  ///
  /// The inputs are those of a `State`.
  private func thumbnail(_ index: Int, in bounds: Rect, inputs: [Progress]) -> Layer {
    let small: Layer = Layer(frame: bounds).with {
      $0.cornerRadius = thumbnailRadius
      $0.cornerCurve = .continuous
    }
    let contents = Layer(frame: bounds, sublayers: [pager.pages[index]])
    let standIn = StandIn(start: small, end: Layer(frame: bounds), contents: contents, gravity: .resizeAspectFill)
    let growing: Layer = standIn.layer(inputs: inputs, followingTime: false) { values, _ in
      let state = State(values)
      let growth: Double = state.growth(ofThumbnail: index)
      let closed: Rect = frame(ofThumbnail: index, scrolledBy: state.stripOffset)
      return StandIn.Pose(
        frame: closed.blended(with: bounds, by: growth), progress: growth, start: standIn.start,
        end: standIn.end)
    }
    return growing.driven(by: inputs) {
      let growth: Double = State($1).growth(ofThumbnail: index)
      $0.zPosition = (growth == 0 ? Level.strip : Level.growingThumbnail).rawValue
      $0.isHidden = growth == 1
    }
  }

  /// The strip's offset. It moves no further than it must to show the current page's thumbnail.
  private func scrolling(with paging: Script, presentation: Script) -> Progress {
    func offset(showing page: Double, from current: Double) -> Double {
      let start: Double = page * pitch
      return current.clamped(to: min(start, start + pitch - spacing - strip.width)...start)
    }
    let initial: Double = offset(showing: paging.initial, from: 0)
    let opened: [Time: Time] = Dictionary(
      presentation.segments.map { ($0.step.begin, $0.step.duration) }, uniquingKeysWith: { first, _ in first })
    let steps: [ProgressStep] = paging.segments.reduce(into: []) { steps, segment in
      var step: ProgressStep = segment.step(to: offset(showing: segment.value, from: steps.last?.target ?? initial))
      // Opening a thumbnail changes the page at once, but the strip can still be seen, and must glide.
      step.duration = max(step.duration, opened[step.begin] ?? 0)
      steps.append(step)
    }
    return Progress(initial: initial, steps: steps)
  }
}
