extension Reel.Video {
  /// One change to a recording. Its times are the file's seconds, and its places the file's pixels or shares of them.
  public struct Edit: Reel.Configurable {
    /// The edge of the picture at which a caption lies.
    public enum Place: String, CaseIterable, Sendable {
      case top, bottom
    }

    /// Leaves this range out.
    public var cut: Reel.TimeRange?
    /// Plays `during` this many times as fast. Its sound keeps its pitch, and is silent above 2.
    public var speed: Reel.ExactNumber?
    /// Shows the frame of `at` for this much longer.
    public var hold: Reel.Time?
    /// A rectangle that is fitted and centred all through `during`. The moves, of 0.8 s, lie before and after.
    public var zoom: Reel.Frame?
    /// Where a finger taps.
    public var tap: Reel.Point?
    /// The two ends of a finger's swipe.
    public var swipe: [Reel.Point]?
    /// Where a pointer glides to and clicks.
    public var click: Reel.Point?
    /// Markdown on a pill, which does not zoom.
    public var caption: String?
    /// The point towards which an arrow draws itself.
    public var arrow: Reel.Point?
    /// A rectangle outside which all is dimmed.
    public var spotlight: Reel.Frame?
    /// A rectangle that is covered, so that no output depends on its pixels.
    public var redact: Reel.Frame?
    /// The moment of a hold, a tap, a swipe or a click.
    public var at: Reel.Time?
    /// The range of any other edit, without its end. By default, the whole file.
    public var during: Reel.TimeRange?
    /// How long a finger stays down. By default an instant, or 0.4 s for a swipe.
    public var duration: Reel.Time?
    /// An arrow's label, in Markdown.
    public var text: String?
    /// Takes a caption or a label for a key of `strings`. By default, as the preset's `localized` says.
    public var isLocalized: Bool?
    /// Fill the specifiers of a caption or a label.
    public var arguments: [Reel.Text.Argument] = []
    /// Of a caption. By default, the bottom.
    public var place: Place?

    var isAutomatic: Bool = false

    /// The cuts and zooms that suit what happens in the recording. Other edits win where they overlap. A preset writes it as `auto`.
    public static let automatic: Edit = Edit(isAutomatic: true)

    /// Leaves a range out.
    public static func cut(_ range: Reel.TimeRange) -> Edit { Edit(cut: range) }

    /// Plays a range faster or slower.
    public static func speed(_ factor: Reel.ExactNumber, during: Reel.TimeRange? = nil) -> Edit {
      Edit(speed: factor, during: during)
    }

    /// Shows one frame for longer.
    public static func hold(_ duration: Reel.Time, at time: Reel.Time) -> Edit { Edit(hold: duration, at: time) }

    /// Moves the camera in on a rectangle.
    public static func zoom(_ rect: Reel.Frame, during: Reel.TimeRange? = nil) -> Edit {
      Edit(zoom: rect, during: during)
    }

    /// Shows a finger's tap.
    public static func tap(_ point: Reel.Point, at time: Reel.Time) -> Edit { Edit(tap: point, at: time) }

    /// Shows a finger's swipe.
    public static func swipe(from start: Reel.Point, to end: Reel.Point, at time: Reel.Time, duration: Reel.Time? = nil)
      -> Edit
    {
      Edit(swipe: [start, end], at: time, duration: duration)
    }

    /// Shows a pointer's click.
    public static func click(_ point: Reel.Point, at time: Reel.Time) -> Edit { Edit(click: point, at: time) }

    /// Shows a caption.
    public static func caption(_ text: String, during: Reel.TimeRange? = nil, place: Place? = nil) -> Edit {
      Edit(caption: text, during: during, place: place)
    }

    /// Points at something.
    public static func arrow(_ point: Reel.Point, during: Reel.TimeRange? = nil, text: String? = nil) -> Edit {
      Edit(arrow: point, during: during, text: text)
    }

    /// Dims all but a rectangle.
    public static func spotlight(_ rect: Reel.Frame, during: Reel.TimeRange? = nil) -> Edit {
      Edit(spotlight: rect, during: during)
    }

    /// Covers a rectangle.
    public static func redact(_ rect: Reel.Frame, during: Reel.TimeRange? = nil) -> Edit {
      Edit(redact: rect, during: during)
    }
  }
}
