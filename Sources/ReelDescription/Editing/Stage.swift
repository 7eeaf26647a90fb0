import ReelGraphics
import ReelKeys
import ReelScene
import ReelSchema

/// A layer with `follow`, while its sublayers are lowered. It collects the videos that it will direct.
final class Stage {
  let id: String
  private(set) var isFound: Bool = false
  var cameraWork: [CameraWork] = []

  init(following id: String) { self.id = id }

  /// Hands this layer's stage down, if it is one, and lets one around it know if this is the layer that it follows.
  static func enter(_ written: Reel.Layer, _ context: inout Lowering) -> Stage? {
    if let id = written.id, let stage = context.environment[FootageContext.self]?.stages.last(where: { $0.id == id }) {
      (stage.isFound, context.footage.follower) = (true, stage)
    }
    guard let stage = written.followedID.map(Stage.init) else { return nil }
    context.footage.stages.append(stage)
    return stage
  }

  func direct(_ layer: inout Layer, _ context: Lowering) throws {
    guard isFound else {
      throw context["follow"].problem(Spelling.unknown("sublayer", id, among: Set(layer.descendantNames).sorted()))
    }
    for work in cameraWork { try work.apply(to: &layer, within: layer.bounds) }
  }
}

/// The zooms and the captions of one video, which its own layer or a stage carries out.
struct CameraWork {
  let list: EditList
  let source: any ImageSource

  /// From the file's pixels to the video layer's points.
  let placement: Transform

  /// The camera keeps inside `limits`, and so do the captions.
  func apply(to layer: inout Layer, within limits: Rect) throws {
    let area: Rect = limits.intersection(layer.bounds)
    guard !area.isEmpty else { return }
    let captions: [Layer] = try list.captions(in: area)
    for video in layer.videos where video.content.image.source === source {
      let zooms: [(during: Range<Time>, target: Rect)] = list.zooms.map { during, target in
        // By the middle of a zoom, a scene that slides in has come to rest.
        let middle: Time = video.outerTime(of: video.content.timing.begin + (during.lowerBound + during.upperBound) / 2)
        return (during, placement.followed(by: video.transform(at: middle)).bounds(of: target))
      }.filter { !$0.target.isEmpty }
      layer.direct(
        video, camera: zooms.isEmpty ? nil : Camera(zooms: zooms, size: layer.size, within: limits), captions: captions)
    }
  }
}
