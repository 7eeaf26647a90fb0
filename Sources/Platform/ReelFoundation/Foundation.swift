// The small part of Foundation, where there is one: linked statically, the whole adds 44 MB.
#if canImport(FoundationEssentials)
  @_exported import FoundationEssentials
#else
  @_exported import Foundation
#endif
