/// Pixels for an image paint, at about the resolution at which they are drawn.
package protocol ImageSource: AnyObject, Sendable {
  /// The natural size, in pixels.
  var size: Size { get }
  var isOpaque: Bool { get }

  /// A frame with less than twice the `wanted` pixels along each axis, and the part of the bitmap that it fills.
  func bitmap(ofFrame frame: Int, wanted: Size) -> (bitmap: Bitmap, extent: Size)
}

/// One frame of a source. Images compare by source and frame number, never by pixels.
package struct Image: Hashable, Sendable {
  package let source: any ImageSource
  package let frame: Int

  package init(_ source: any ImageSource, frame: Int = 0) {
    self.source = source
    self.frame = frame
  }

  package static func == (a: Image, b: Image) -> Bool { a.source === b.source && a.frame == b.frame }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(ObjectIdentifier(source))
    hasher.combine(frame)
  }
}
