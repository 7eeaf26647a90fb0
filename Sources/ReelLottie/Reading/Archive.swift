import ReelAssets

#if Lottie
  import CZip
#endif

/// Unpacks a zip as far as a limit allows, and packs one.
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

  /// The same files give the same bytes, in any time zone.
  static func packing(_ files: KeyValuePairs<String, [UInt8]>) throws -> [UInt8] {
    #if Lottie
      let failure = AssetError("cannot be packed as a zip file")
      guard let target = zip_source_buffer_create(nil, 0, 0, nil) else { throw failure }
      defer { zip_source_free(target) }
      guard let archive = zip_open_from_source(target, ZIP_TRUNCATE, nil) else { throw failure }
      zip_source_keep(target)
      // A zip holds local times.
      var noon = tm()
      (noon.tm_year, noon.tm_mday, noon.tm_hour, noon.tm_isdst) = (100, 1, 12, -1)
      let stamp: time_t = mktime(&noon)
      // libzip reads the contents only as it closes.
      let isPacked: Bool = files.flatMap(\.value).withUnsafeBytes { memory in
        var offset: Int = 0
        return files.allSatisfy { name, content in
          defer { offset += content.count }
          let source: OpaquePointer? = zip_source_buffer(
            archive, memory.baseAddress?.advanced(by: offset), UInt64(content.count), 0)
          let index: Int64 = zip_file_add(archive, name, source, 0)
          if index < 0 { zip_source_free(source) }
          return index >= 0 && zip_file_set_mtime(archive, UInt64(index), stamp, 0) == 0
        } && zip_close(archive) == 0
      }
      if !isPacked { zip_discard(archive) }
      var entry = zip_stat_t()
      guard isPacked, zip_source_stat(target, &entry) == 0, zip_source_open(target) == 0 else { throw failure }
      defer { zip_source_close(target) }
      var bytes: [UInt8] = Array(repeating: 0, count: Int(entry.size))
      guard zip_source_read(target, &bytes, entry.size) == entry.size else { throw failure }
      return bytes
    #else
      throw AssetError(missingTrait: "Lottie")
    #endif
  }
}
