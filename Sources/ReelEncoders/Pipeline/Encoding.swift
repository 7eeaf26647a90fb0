import ReelSystem

/// All that an encoder starts from.
package struct Encoding {
  package let source: any FrameSource
  package let settings: EncoderSettings
  package let destination: any Destination

  /// Of the file, without its folder; nil for a stream.
  package let name: String?
  package let workers: Workers

  package init(
    source: any FrameSource, settings: EncoderSettings, destination: any Destination, name: String?, workers: Workers
  ) {
    self.source = source
    self.settings = settings
    self.destination = destination
    self.workers = workers
    self.name = name
  }
}
