import CMachine
import ReelKernels
import ReelKernelsAVX2

enum KernelChoice {
  /// The vector kernels that this processor can run, from the narrowest.
  static let available: [any PixelKernels.Type] =
    [ReelKernels.VectorKernels.self] + (reel_has_avx2() ? [ReelKernelsAVX2.VectorKernels.self] : [])
}
