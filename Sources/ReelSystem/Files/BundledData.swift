import ReelFoundation
import ReelLibc
import Synchronization

/// The fonts and the libraries' data that the tarball and the .deb keep beside the program.
package enum BundledData {
  /// These libraries have the builder's paths compiled in, and would otherwise load the system's data and plug-ins,
  /// which are missing or made for other versions. Only the environment can lead them elsewhere.
  private static let variables: [String: String] = [
    "GIO_MODULE_DIR": "gio", "GDK_PIXBUF_MODULE_FILE": "loaders.cache", "XDG_DATA_DIRS": "",
    "LIBTHAI_DICTDIR": "libthai",
  ]

  private static let adopted: Mutex<(folder: String, inherited: [String: String])?> = Mutex(nil)

  /// With a `/` at its end. Nil for a program that was built from a checkout, and for the library's hosts.
  package static var folder: String? { adopted.withLock { $0?.folder } }

  /// The environment as the user gave it, since ffmpeg and a browser bring libraries of their own.
  static var environmentForChildren: [String: String] {
    adopted.withLock { $0?.inherited } ?? ProcessInfo.processInfo.environment
  }

  /// Uses the data, if the program has any. It changes the environment, so it must come before any other thread.
  package static func adopt() {
    let program: String = FileSystem.canonical("/proc/self/exe")
    let folder: String = FileSystem.canonical(FilePath.resolving("../share/retroreel", beside: program)) + "/"
    guard FileSystem.kind(of: folder + "fonts.conf") == .regular else { return }
    let inherited: [String: String] = ProcessInfo.processInfo.environment
    adopted.withLock { $0 = (folder, inherited) }
    for (name, path) in variables { setenv(name, folder + path, 1) }
    if access(inherited["HOME"] ?? "", W_OK) != 0, let cache = privateFolder() { setenv("XDG_CACHE_HOME", cache, 0) }
  }

  /// For a user without a home, as under `docker run --user`. With nowhere to keep its cache, Fontconfig prints an error,
  /// and reads every font on every run. It trusts that cache, so the folder must be no one else's.
  private static func privateFolder() -> String? {
    let path: String = "/tmp/retroreel-cache-\(getuid())"
    var status = stat()
    mkdir(path, 0o700)
    return lstat(path, &status) == 0 && status.st_uid == getuid() && status.st_mode & S_IFMT == S_IFDIR ? path : nil
  }
}
