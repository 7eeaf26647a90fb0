import ReelFoundation

extension [UInt8] {
  /// The content of a `data:` URL in Base64; nil for any other text.
  package init?(dataURL url: some Collection<UInt8>) {
    guard url.starts(with: "data:".utf8), let comma = url.firstIndex(of: UInt8(ascii: ",")),
      let data = Data(base64Encoded: Data(url[comma...].dropFirst()), options: .ignoreUnknownCharacters)
    else { return nil }
    self.init(data)
  }
}
