import ReelGraphics

/// A picture file whose headers have been read, and whose pixels have not.
protocol PictureFile {
  var header: PictureHeader { get }

  /// The first frame as it is stored, halved so often along both axes.
  func decode(halvings: Int, colors: ColorConversion) throws -> Bitmap

  /// A decoder that starts at the first frame; nil for a still picture.
  func animation() throws -> (any AnimationDecoder)?
}

/// Builds the frames of an animated picture, each upon the one before.
protocol AnimationDecoder: AnyObject {
  /// The whole canvas, with straight alpha. It is valid until the next call.
  func nextFrame() throws -> Bitmap
}

/// What a picture file says of itself.
struct PictureHeader: Hashable, Sendable {
  /// A phone's largest photos have 200 million.
  private static let maxPixels: Int = 250_000_000

  /// As it is stored.
  let bounds: PixelRect
  var orientation: Orientation = Orientation()
  var colorSpace: ColorSpace = .sRGB
  var layout: SampleLayout = .rgba8

  /// How many seconds each frame of an animation lasts.
  var delays: [Double] = []
  var plays: Plays = .forever

  /// What is wrong with the file after its first frame.
  var laterDamage: AssetError?

  init(width: some BinaryInteger, height: some BinaryInteger) throws(AssetError) {
    guard width > 0, height > 0 else { throw AssetError("is a broken image: it has no pixels") }
    guard Double(width) * Double(height) <= Double(Self.maxPixels) else {
      throw AssetError("is \(width) x \(height) pixels, more than the limit of 250 million pixels")
    }
    bounds = PixelRect(width: Int(width), height: Int(height))
  }
}

extension Plays {
  /// As APNG and WebP count them, with 0 for ever.
  init(stored count: Int) { self = count == 0 ? .forever : .times(count) }
}

extension PictureFile {
  /// The first frame of an animation.
  func decodeFirst(of animation: any AnimationDecoder, halvings: Int, colors: ColorConversion) throws -> Bitmap {
    try PictureBuilder.picture(of: animation.nextFrame(), halvings: halvings, colors: colors)
  }
}
