import ReelDescription
import ReelEncoders
import ReelSchema
import RetroReel
import Synchronization

/// Exports to memory, one at a time, for the page to download.
final class Exporter: Sendable {
  struct Status: Encodable, Sendable {
    let format: String
    var progress: Double = 0
    var byteCount: Int?
    var failure: String?
  }

  private struct Latest {
    var number: Int = 0
    var status: Status?
    var bytes: [UInt8]?
    var task: Task<Void, Never>?
  }

  private let latest: Mutex<Latest> = Mutex(Latest())

  var status: Status? { latest.withLock(\.status) }
  var bytes: [UInt8]? { latest.withLock(\.bytes) }

  /// It takes the place of the one before. A PNG is the still at `stillTime`.
  func start(_ reel: Reel, format name: String, options given: Reel.ExportOptions, stillTime: Double) throws {
    guard let format = Reel.Format.named(name) else {
      throw Diagnostic(Spelling.unknown("format", name, among: Reel.Format.all.map(\.name)))
    }
    let options: Reel.ExportOptions =
      format == .png ? Reel.ExportOptions(at: .seconds(stillTime)).with { $0.width = given.width } : given
    latest.withLock { now in
      now.task?.cancel()
      now = Latest(number: now.number + 1, status: Status(format: name))
      now.task = Task { [number = now.number] in
        @Sendable func update(_ change: (inout Latest) -> Void) {
          latest.withLock { if $0.number == number { change(&$0) } }
        }
        do {
          let bytes: [UInt8] = try await reel.bytes(as: format, options: options) { share in
            update { $0.status?.progress = share }
          }
          update {
            $0.bytes = bytes
            $0.status?.byteCount = bytes.count
          }
        } catch {
          let cause: String = (error as? ReelError)?.diagnostics.first { $0.severity == .error }?.message ?? "\(error)"
          update { $0.status?.failure = cause }
        }
      }
    }
  }
}
