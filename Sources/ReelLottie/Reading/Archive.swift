import ReelAssets

#if Lottie
  import CZip
#endif

/// The files of a zip, unpacked as far as a limit allows.
enum Archive {
  /// Those whose names pass the test. `limit` is in MiB.
  static func files(in bytes: [UInt8], limit: Int, where isWanted: (String) -> Bool) throws -> [String: [UInt8]] {
    #if Lottie
      var files: [String: [UInt8]] = [:]
      let damage: AssetError = .notLottie("it is a damaged zip file")
      try bytes.withUnsafeBytes { memory in
        let source: OpaquePointer? = zip_source_buffer_create(memory.baseAddress, UInt64(memory.count), 0, nil)
        guard let archive = zip_open_from_source(source, ZIP_RDONLY, nil) else {
          zip_source_free(source)
          throw damage
        }
        defer { zip_discard(archive) }
        var room: Int = limit << 20
        for index in 0..<UInt64(max(0, zip_get_num_entries(archive, 0))) {
          var entry = zip_stat_t()
          guard zip_stat_index(archive, index, 0, &entry) == 0, let name = entry.name.map(String.init(cString:)),
            isWanted(name)
          else { continue }
          guard entry.size <= room else { throw AssetError(unpacksPast: limit) }
          guard let file = zip_fopen_index(archive, index, 0) else { throw damage }
          defer { zip_fclose(file) }
          // Asking for a byte more makes libzip reach the end, where it compares the checksum.
          var content: [UInt8] = Array(repeating: 0, count: Int(entry.size) + 1)
          guard zip_fread(file, &content, entry.size + 1) == entry.size else { throw damage }
          files[name] = content.dropLast()
          room -= content.count - 1
        }
      }
      return files
    #else
      throw AssetError(missingTrait: "Lottie")
    #endif
  }
}
