import ReelGraphics

/// What a format that is made from frames can hold, and how its encoder starts.
package struct FrameWriter: Sendable {
  /// The quality of a plain export.
  package var standardQuality: Quality = .level(Quality.levels.upperBound)

  /// Browsers stretch shorter delays, so the clock runs no faster than this.
  package var fastestRate: FrameRate?

  package var usesFFmpeg: Bool = false

  /// Whether it leaves a second core idle, so that two files take hardly longer than one.
  package var isMostlySerial: Bool = false

  /// The choices that make a difference to it.
  package var choices: Set<EncoderSettings.Choice> = []

  /// Throws if the format cannot hold these frames, before anything is drawn.
  package var check: @Sendable (Clip, EncoderSettings) throws -> Void = { _, _ in }

  package let makeEncoder: @Sendable (Encoding) async throws -> any FrameEncoder
}

/// How faithful an output is.
package enum Quality: Hashable, Sendable {
  /// One of `levels`.
  case level(Int)

  /// Better than any level, in a format whose best level still loses something.
  case lossless

  package static let levels: ClosedRange<Int> = 1...100

  /// Its place in the order from worst to best, for a search among the levels below it.
  package var rank: Int {
    switch self {
    case .level(let level): level
    case .lossless: Self.levels.upperBound + 1
    }
  }
}

/// The user's choices for an encoder. Each format takes those that apply to it.
package struct EncoderSettings: Hashable, Sendable {
  /// Each has the name of its key.
  package enum Choice: String, CaseIterable, Sendable {
    case quality, bitrate, dither, matte, columns, padding, plays
  }

  /// One of `Quality.levels`; nil for the format's default.
  package var quality: Int?

  /// Bits a second of a video's picture, in place of the quality.
  package var bitRate: Int?

  /// Ten times the level of H.264's High profile that an MP4 keeps to.
  package var h264Level: Int?
  package var dithers: Bool = false

  /// What soft edges blend to where a format has no alpha for them.
  package var matte: Color?

  /// Of a sprite sheet; nil for as square a sheet as can be.
  package var columns: Int?

  /// The pixels between a sprite sheet's cells.
  package var padding: Int = 2

  package init() {}
}
