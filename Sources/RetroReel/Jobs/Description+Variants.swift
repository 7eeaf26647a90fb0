import ReelDescription
import ReelGraphics
import ReelInputs
import ReelKeys
import ReelSchema
import ReelTemplates

extension Reel.Description {
  func inAppearance(_ appearance: Reel.Appearance, files: InputFiles, log: DiagnosticLog) throws -> Self {
    try decodedAgain(with: "appearance", Node(appearance.rawValue), files: files, log: log).with {
      $0.appearance = appearance
    }
  }

  /// With exactly so many pixels: laid out again if it is resizable, and else centred on its background.
  func fitted(to pixels: Reel.Size, files: InputFiles, log: DiagnosticLog) throws -> Self {
    guard size.width > 0, size.height > 0 else { return self }
    let scale: Double =
      isResizable
      ? min(pixels.width, pixels.height) / min(size.width, size.height)
      : min(pixels.width / size.width, pixels.height / size.height)
    let canvas = Reel.Size(width: pixels.width / scale, height: pixels.height / scale)
    var fitted: Self = self
    if isResizable {
      let sides: [Node] = [canvas.width, canvas.height].map { Node("\($0)") }
      fitted = try decodedAgain(with: "size", Node(.list(sides), at: sides[0].location), files: files, log: log)
    } else if max(canvas.width - size.width, canvas.height - size.height) * scale > 0.5 {
      let margins: [Double] = [canvas.width - size.width, canvas.height - size.height].map {
        ($0 * scale / 2).rounded() / scale
      }
      let frame = Reel.Frame(x: margins[0], y: margins[1], width: size.width, height: size.height)
      fitted.layers = [Reel.Layer(frame: frame, sublayers: layers).with { $0.masksToBounds = true }]
    }
    (fitted.size, fitted.scale) = (canvas, scale)
    return fitted
  }

  /// Its expressions may name that key's value. One that Swift code has changed has none left, and stays as it is.
  private func decodedAgain(with key: String, _ value: Node, files: InputFiles, log: DiagnosticLog) throws -> Self {
    guard let (document, overrides) = record.document,
      try document.description(with: overrides, files: files, log: DiagnosticLog()).with({ $0.editing = editing })
        == self
    else { return self }
    return try document.description(with: overrides + [Override(key: Node(key), value: value)], files: files, log: log)
      .with { $0.editing = editing }
  }
}
