import ReelSchema

extension Reel {
  /// The choices of an export. Each format takes those that apply to it.
  public struct ExportOptions: Sendable {
    /// Exports one still, at this time in seconds.
    public var time: Double?

    /// From 1 to 100; nil for the format's default.
    public var quality: Int?

    /// Lowers the quality, and then the frame rate, until the file has at most this many bytes.
    public var maxBytes: Int?

    /// What soft edges blend to where the format has no alpha for them.
    public var matte: Color?

    /// Dithers a GIF.
    public var dithers: Bool

    /// Creates options; what is left out is as on the command line.
    public init(
      time: Double? = nil, quality: Int? = nil, maxBytes: Int? = nil, matte: Color? = nil, dithers: Bool = false
    ) {
      self.time = time
      self.quality = quality
      self.maxBytes = maxBytes
      self.matte = matte
      self.dithers = dithers
    }

    /// Under the keys of `ExportSettings`.
    func json(format: Format?) -> JSON {
      [
        "format": format.map { .text($0.name) }, "at": time?.json, "quality": quality.map { "\($0)" },
        "maxBytes": maxBytes.map { "\($0)" }, "matte": matte?.json, "dither": .boolean(dithers),
      ]
    }
  }
}
