import ReelGraphics

/// Pages side by side, as in a paging scroll view. The scroll offset alone decides the picture.
package struct Pager: Sendable {
  package enum Effect: String, CaseIterable, Sendable {
    case slide
    case parallax
    case cube
  }

  /// Neighbouring faces of a cube meet at a right angle.
  private static let degreesPerPage: Double = 90

  /// The eye's distance from the cube, in widths of a page. Nearer exaggerates the turn, and further flattens it.
  private static let eyeDistanceInWidths: Double = 2

  /// In points. It settles a seam that falls on the very middle of a pixel.
  private static let tieBreak: Double = 1e-7

  package var pages: [Layer] = []
  package var effect: Effect

  /// The share of its page's motion that the content does not follow.
  package var parallax: Double = 0.5

  /// How dark a face of the cube is when it has turned away.
  package var shade: Double = 0.6

  /// If not, the neighbouring pages show beside it, as in a scroll view that does not clip.
  package var clips: Bool = true

  package init(effect: Effect = .slide) {
    self.effect = effect
  }

  /// The progress counts pages from 0.
  package func layer(size: Size, progress: Progress) -> Layer {
    let faces: [Layer] = pages.indices.map { index in
      face(pages[index], size: size, distance: progress.map { Double(index) - $0 })
    }
    let strip: Layer = Layer(frame: Rect(size: size), sublayers: faces).driven(by: progress) { layer, value in
      let turned: Double = value - value.rounded(.down)
      let turn: Point = Maths.direction(degrees: Self.degreesPerPage * turned)
      let share: Double = effect == .cube ? (1 + turn.x - turn.y) / 2 : 1 - turned
      layer.seam = turned == 0 ? nil : .upright(x: size.width * share)
      layer.perspective = effect == .cube ? Self.eyeDistanceInWidths * size.width : 0
    }
    return Layer(name: "pager", frame: Rect(size: size), sublayers: [strip]).with { $0.masksToBounds = clips }
  }

  /// One page, `distance` pages to the right of the one in view.
  func face(_ page: Layer, size: Size, distance: Progress) -> Layer {
    var parts: [Layer] = [page]
    if effect == .parallax {
      parts = [
        Layer(frame: Rect(size: size), sublayers: parts).driven(by: distance) {
          $0.transform.translation.x = -$1.clamped(to: -1...1) * size.width * parallax
          // Where its outer edge has hardly left the view, the strip's own shift could bring that edge back in.
          let isAtEdge: Bool = $1 != 0 && abs($1) * size.width * (1 - parallax) < Layer.bleed
          $0.seam = isAtEdge ? .upright(x: $1 < 0 ? -Self.tieBreak : size.width + Self.tieBreak) : nil
        }
      ]
    } else if effect == .cube {
      parts.append(
        Layer(name: "shade", frame: Rect(size: size).grown(by: Layer.bleed)).driven(by: distance) {
          $0.backgroundColor = Color(white: 0, alpha: shade * abs($1))
        })
    }
    return Layer(name: "page", frame: Rect(size: size), sublayers: parts).driven(by: distance) { layer, distance in
      layer.isHidden = abs(distance) >= 1 && (clips || effect == .cube)
      layer.masksToBounds = true
      layer.isDoubleSided = false
      guard effect == .cube else { return layer.transform.translation.x = distance * size.width }
      // The cube draws back as it turns, so that its nearest edge stays on the screen's plane.
      let turn: Point = Maths.direction(degrees: Self.degreesPerPage * distance)
      layer.transform.rotationY = Self.degreesPerPage * distance
      layer.transform.translation.x = size.width / 2 * turn.y
      layer.transform.depth = -size.width / 2 * abs(turn.y)
    }
  }
}
