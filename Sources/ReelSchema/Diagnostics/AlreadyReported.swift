/// Thrown to give up on a value whose problems are in the log already.
package struct AlreadyReported: Error {
  package init() {}
}
