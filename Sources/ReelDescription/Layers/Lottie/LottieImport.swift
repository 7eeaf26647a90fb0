import ReelAssets
import ReelGraphics
import ReelInputs
import ReelKeys
import ReelLottie
import ReelScene
import ReelSchema
import ReelSystem

/// Lowers one Lottie file for one layer, gives it its images, and reports what it leaves out.
struct LottieImport: LottieHost {
  private struct Lowered {
    let layer: Layer
    let count: Int
  }

  private let reference: FileReference
  private let context: Lowering

  /// The context is the layer's.
  init(named name: String, _ context: Lowering) {
    self.context = context
    reference = context["file"].file(named: name)
  }

  var typesetter: Typesetter { context.load.files.typesetter }

  /// `variant` tells apart the choices that were made within the file.
  func canvas(of file: LottieFile, variant: [String?], colors: [(key: String, color: Color)]) throws -> Layer {
    var isNew: Bool = false
    func lower() throws -> Lowered {
      isNew = true
      let recoloring = Recoloring(colors)
      return try context["file"].reading(reference.name.quoted) {
        let lowering = try LottieLowering(file, recoloring: recoloring, host: self)
        let (layer, count): (Layer, Int) = try lowering.canvas()
        report(lowering.omissions, recoloring)
        return Lowered(layer: layer, count: count)
      }
    }
    let lowered: Lowered =
      try colors.isEmpty ? context.load.once(for: reference, variant: variant, read: lower) : lower()
    if !isNew { try count(layers: lowered.count) }
    return lowered.layer
  }

  func image(from bytes: [UInt8], named place: String) throws -> any ImageSource {
    let name: String = "\(reference.path ?? reference.name), at \(place)"
    let image: ImageFile = try context["file"].reading(name.quoted) {
      try ImageFile(
        bytes, FileContents(bytes, name: name, isKept: true), name: name, path: nil, library: context.load.files.library
      )
    }
    return try context["file"].source(of: image, named: name, path: nil)
  }

  /// Exporters begin a relative path with a slash too.
  func image(at written: String) throws -> (any ImageSource)? {
    guard let own = reference.path, !written.contains("://"), !written.contains("\0") else { return nil }
    let path: String = FilePath.resolving(String(written.drop { $0 == "/" }), beside: own)
    guard FileSystem.isInside(FilePath.folder(of: own), path) else { return nil }
    context.load.files.remember(path)
    guard FileSystem.kind(of: path) == .regular else { return nil }
    let image: ImageFile = try context["file"].reading(path.quoted) {
      try context.load.files.image(FileReference(name: path, location: nil))
    }
    return try context["file"].source(of: image, named: path, path: path)
  }

  func count(layers: Int) throws { try context["file"].count(layers: layers) }

  private func report(_ omissions: [LottieLowering.Omission], _ recoloring: Recoloring) {
    for omission in omissions {
      let others: String = omission.otherLayers.isEmpty ? "" : " and \(omission.otherLayers.count.counting("other"))"
      context["file"].report(
        .warning,
        "in \(reference.name.quoted), \(omission.feature) is left out of the layer \(omission.layer.quoted)\(others)")
    }
    for key in recoloring.unusedKeys {
      let choices: [String] = recoloring.choices.filter { $0.hasPrefix("#") == key.hasPrefix("#") }.sorted().map(
        \.printable)
      context["colors"][key].report(
        .warning, Spelling.unknown(key.hasPrefix("#") ? "color" : "path", key, among: choices, maxListed: 8))
    }
  }
}

extension ValueType<String, LottieFile> {
  static let lottieFile: Self = ValueType<String, String>.fileName.then { name, context in
    try context.reading(name.quoted) { try context.load.files.lottie(context.file(named: name)) }
  }
}
