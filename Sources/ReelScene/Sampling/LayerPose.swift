import ReelGraphics

/// Where a layer lies in its parent's space at one instant.
package struct LayerPose: Sendable {
  /// Depths are rounded to this part of a point, so that rounding errors cannot reorder layers at one depth.
  private static let depthStepsPerPoint: Double = 1024

  static let identity: LayerPose = LayerPose(of: Layer(frame: Rect(size: .zero)))

  private var matrix: Matrix3D
  private let center: Point

  /// The sign of the transform's determinant while the front shows, which a mirroring scale turns round; 0 if the back shows too.
  private let frontSign: Double

  package init(of layer: Layer) {
    matrix = layer.matrix
    center = layer.bounds.center
    frontSign = layer.isDoubleSided ? 0 : layer.transform.scale.x * layer.transform.scale.y
  }

  /// Siblings are drawn in the order of this.
  package var depth: Double { (matrix.depth(of: center) * Self.depthStepsPerPoint).rounded() }

  package func followed(by next: Matrix3D) -> LayerPose {
    var pose: LayerPose = self
    pose.matrix = matrix.followed(by: next)
    return pose
  }

  /// Nil while it shows a back that is not drawn.
  package func transform(under view: Matrix3D?) -> Transform? {
    let transform: Transform = (view.map(matrix.followed) ?? matrix).flattened
    return frontSign != 0 && transform.determinant * frontSign < 0 ? nil : transform
  }
}

extension Layer {

  /// What its scrolling, its camera, its sublayer transform and its perspective do to its sublayers; nil for nothing.
  package var sublayerView: Matrix3D? {
    let scroll: Matrix3D? = scrollOffset == .zero && camera == nil ? nil : Matrix3D(view)
    guard hasDepth else { return scroll }
    let eye: Matrix3D = perspective > 0 ? Matrix3D(eyeDistance: perspective) : .identity
    let depth: Matrix3D = sublayerTransform.matrix.followed(by: eye).about(size.point(at: anchorPoint))
    return scroll?.followed(by: depth) ?? depth
  }

  /// From one of a replicator's copies to the next.
  package var copyStep: Matrix3D { replication.transform.matrix.about(bounds.center) }

  /// Whether it has any part in the picture.
  package var isDrawn: Bool { !isHidden && (opacity > 0 || effects.blendMode.erasesWhereClear) }
}
