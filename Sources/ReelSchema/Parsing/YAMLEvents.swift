import CYAML

/// libyaml's parser, as a stream of events. It reads JSON too.
final class YAMLEvents {
  /// A place in the text, counted from 0.
  struct Mark: Comparable {
    let line: Int
    let column: Int

    static func < (a: Mark, b: Mark) -> Bool { (a.line, a.column) < (b.line, b.column) }
  }

  struct Event {
    enum Content {
      case streamStart
      case documentStart
      case documentEnd
      case scalar(String, isPlain: Bool)
      case alias(String)
      case collectionStart(isMap: Bool, isBracketed: Bool)
      case collectionEnd
    }

    let content: Content
    let start: Mark
    let end: Mark
    var anchor: String?
    var tag: String?
  }

  struct Failure: Error {
    let cause: String

    /// What the parser was in the middle of, and where that began.
    let context: (words: String, mark: Mark)?
    let mark: Mark

    /// Set, in place of the marks, for bytes that are not text.
    let byteOffset: Int?
  }

  private let parser: UnsafeMutablePointer<yaml_parser_t> = .allocate(capacity: 1)
  private let input: UnsafeMutablePointer<UInt8>

  init(_ bytes: some Collection<UInt8>) {
    let buffer = UnsafeMutableBufferPointer<UInt8>(start: .allocate(capacity: bytes.count + 1), count: bytes.count)
    _ = buffer.initialize(fromContentsOf: bytes)
    input = buffer.baseAddress ?? .allocate(capacity: 1)
    yaml_parser_initialize(parser)
    yaml_parser_set_input_string(parser, input, bytes.count)
  }

  deinit {
    yaml_parser_delete(parser)
    parser.deallocate()
    input.deallocate()
  }

  /// Whether a byte order mark announces UTF-16, once the first event has been asked for.
  var isUTF16: Bool { [YAML_UTF16LE_ENCODING, YAML_UTF16BE_ENCODING].contains(parser.pointee.encoding) }

  /// Nil at the end of the text.
  func next() throws(Failure) -> Event? {
    var raw = yaml_event_t()
    guard yaml_parser_parse(parser, &raw) != 0 else { throw failure }
    defer { yaml_event_delete(&raw) }
    func event(_ content: Event.Content, anchor: UnsafePointer<UInt8>? = nil, tag: UnsafePointer<UInt8>? = nil) -> Event
    {
      Event(
        content: content, start: Mark(raw.start_mark), end: Mark(raw.end_mark),
        anchor: anchor.map(String.init(cString:)),
        tag: tag.map(String.init(cString:)))
    }
    switch raw.type {
    case YAML_STREAM_START_EVENT: return event(.streamStart)
    case YAML_DOCUMENT_START_EVENT: return event(.documentStart)
    case YAML_DOCUMENT_END_EVENT: return event(.documentEnd)
    case YAML_ALIAS_EVENT: return event(.alias(String(cString: raw.data.alias.anchor)))
    case YAML_SEQUENCE_END_EVENT, YAML_MAPPING_END_EVENT: return event(.collectionEnd)
    case YAML_SCALAR_EVENT:
      let text = String(
        decoding: UnsafeBufferPointer(start: raw.data.scalar.value, count: raw.data.scalar.length), as: UTF8.self)
      let isPlain: Bool = raw.data.scalar.style == YAML_PLAIN_SCALAR_STYLE
      return event(.scalar(text, isPlain: isPlain), anchor: raw.data.scalar.anchor, tag: raw.data.scalar.tag)
    case YAML_SEQUENCE_START_EVENT:
      let content: Event.Content = .collectionStart(
        isMap: false, isBracketed: raw.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE)
      return event(content, anchor: raw.data.sequence_start.anchor, tag: raw.data.sequence_start.tag)
    case YAML_MAPPING_START_EVENT:
      let content: Event.Content = .collectionStart(
        isMap: true, isBracketed: raw.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE)
      return event(content, anchor: raw.data.mapping_start.anchor, tag: raw.data.mapping_start.tag)
    default: return nil
    }
  }

  private var failure: Failure {
    let state: yaml_parser_t = parser.pointee
    return Failure(
      cause: state.problem.map { String(cString: $0) } ?? "out of memory",
      context: state.context.map { (String(cString: $0), Mark(state.context_mark)) }, mark: Mark(state.problem_mark),
      byteOffset: state.error == YAML_READER_ERROR ? state.problem_offset : nil)
  }
}

extension YAMLEvents.Mark {
  fileprivate init(_ mark: yaml_mark_t) { self.init(line: mark.line, column: mark.column) }

  func location(in source: Source, upTo end: Self? = nil) -> Location {
    Location(
      source, line: line + 1, column: column + 1, length: end.map { $0.line == line ? $0.column - column : 1 } ?? 1)
  }
}
