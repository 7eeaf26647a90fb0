/// Why a Lottie file cannot be used, as the rest of a sentence that begins with its name.
package struct LottieError: Error {
  package let cause: String

  init(_ cause: String) {
    self.cause = cause
  }

  static func notLottie(_ reason: String) -> LottieError { LottieError("is not a Lottie animation: \(reason)") }
}
