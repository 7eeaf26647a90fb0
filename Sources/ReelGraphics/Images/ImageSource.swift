/// Pixels for an image paint, at about the resolution at which they are drawn.
package protocol ImageSource: AnyObject, Sendable {
  /// The natural size, in pixels.
  var size: Size { get }

  /// Less than twice the pixels asked for along each axis, unless it has no fewer. They depend on the request alone.
  func pixels(for request: ImageRequest) throws -> ImagePixels

  /// The part of the unit square outside which the pixels for a request are as for `frame`; nil if that is not known.
  func changes(since frame: Int, for request: ImageRequest) -> Rect?
}

extension ImageSource {
  package func changes(since frame: Int, for request: ImageRequest) -> Rect? { nil }
}

/// A source whose frames are decoded in order, and which gains by knowing what will be asked of it.
package protocol StreamedSource: ImageSource {
  /// The largest size at which a scene shows it. It is told once, before any request.
  func prepare(forSizesUpTo size: Size)

  /// An export is about to ask for these frames, in any order and as often as it likes.
  func expect(_ frames: Set<Int>)

  /// That export is over.
  func finishExpecting()
}

/// What a compositor is about to draw of an image.
package struct ImageRequest: Sendable {
  package let frame: Int

  /// The pixels of the canvas that the whole image would cover.
  package let size: Size

  /// The part of the image's unit square that lies on the canvas.
  package let visible: Rect

  package init(frame: Int, size: Size, visible: Rect = Rect(size: Size(1, 1))) {
    self.frame = frame
    self.size = size
    self.visible = visible
  }
}

/// A bitmap whose bounds start at the origin, and where an image lies in it.
package struct ImagePixels: Sendable {
  package private(set) var bitmap: Bitmap
  package let isOpaque: Bool

  /// From the image's unit square to the bitmap.
  package var placement: Transform

  /// Without an extent, the image fills the bitmap.
  package init(_ bitmap: Bitmap, extent: Size? = nil, isOpaque: Bool? = nil) {
    self.bitmap = bitmap
    self.isOpaque = isOpaque ?? bitmap.elements.isOpaque
    placement = Transform(unitSquareTo: Rect(size: extent ?? bitmap.bounds.rect.size))
  }

  /// Whether anything else holds the bitmap.
  package mutating func isHeldElsewhere() -> Bool { !isKnownUniquelyReferenced(&bitmap) }
}

/// A file that seemed sound on loading, and whose pixels turn out not to be.
package struct UnreadableInput: Error, CustomStringConvertible {
  package let description: String

  /// `cause` is the rest of a sentence that begins with the file's name.
  package init(name: String, cause: String) {
    description = "'\(name)' \(cause)"
  }
}

/// One frame of a source. Images compare by source and frame number, never by pixels.
package struct Image: Hashable, Sendable {
  /// How it is drawn larger than it is.
  package enum Filter: String, CaseIterable, Sendable {
    case linear
    case nearest
  }

  package let source: any ImageSource
  package let frame: Int
  package let magnificationFilter: Filter

  package init(_ source: any ImageSource, frame: Int = 0, magnificationFilter: Filter = .linear) {
    self.source = source
    self.frame = frame
    self.magnificationFilter = magnificationFilter
  }

  package static func == (a: Image, b: Image) -> Bool {
    a.source === b.source && a.frame == b.frame && a.magnificationFilter == b.magnificationFilter
  }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(ObjectIdentifier(source))
    hasher.combine(frame)
  }
}
