/// The exit statuses. They are promised to stay.
enum ExitStatus: Int32 {
  case done = 0
  case exportFailed = 1
  case badInput = 2
  case outOfDate = 3
}
