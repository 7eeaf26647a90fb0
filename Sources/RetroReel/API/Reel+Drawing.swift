import ReelDescription
import ReelEncoders
import ReelGraphics
import ReelScene
import ReelSystem

extension Reel {
  /// The pixels of one frame.
  public struct Picture: Hashable, Sendable {
    /// In pixels.
    public let width: Int

    /// In pixels.
    public let height: Int

    /// Four bytes for each pixel, row by row from the top: sRGB red, green and blue, and straight alpha.
    public let rgba: [UInt8]

    fileprivate init(_ bitmap: Bitmap) {
      let straight: Bitmap = bitmap.straightened
      width = bitmap.bounds.width
      height = bitmap.bounds.height
      rgba = straight.elements.withUnsafeMutableBytes { Array($0) }
    }
  }

  /// The frames of a reel. Each is drawn when it is asked for, and none is kept.
  public struct Frames: RandomAccessCollection, Sendable {
    fileprivate let scene: Scene
    fileprivate let clock: FrameClock

    /// The first frame's number: 0.
    public var startIndex: Int { 0 }

    /// The number of frames.
    public var endIndex: Int { clock.frameCount }

    /// Draws a frame. It is clear if a file that it shows has broken pixels, where ``Reel/frame(_:)`` throws.
    public subscript(frame: Int) -> Picture {
      let drawn: Bitmap? = try? BlockingThread.runAndWait {
        try scene.picture(at: clock.time(of: frame), isCancellable: false)
      }
      return Picture(drawn ?? Bitmap(scene.canvas, filledWith: .clear))
    }
  }

  /// Every frame, as a PNG sequence would hold it.
  public var frames: Frames {
    let clock: FrameClock? = try? BlockingThread.runAndWait { try preset.resting(preset.clock, isCancellable: false) }
    return Frames(scene: preset.scene, clock: clock ?? preset.clock)
  }

  /// Draws a frame, by its number from 0.
  public func frame(_ number: Int) throws(ReelError) -> Picture {
    let all: Frames = frames
    guard all.indices.contains(number) else {
      throw .invalidInput("there is no frame \(number); the frames are 0..\(all.count - 1)")
    }
    return try picture(at: all.clock.time(of: number))
  }

  /// Draws the scene at a time, in seconds.
  public func picture(at time: Double) throws(ReelError) -> Picture {
    guard time.isFinite else { throw .invalidInput("the time \(time) is not a finite number") }
    return try picture(at: ReelScene.Time(approximating: time))
  }

  private func picture(at time: ReelScene.Time) throws(ReelError) -> Picture {
    do {
      return try BlockingThread.runAndWait { Picture(try preset.scene.picture(at: time, isCancellable: false)) }
    } catch {
      throw .failure(error)
    }
  }
}
